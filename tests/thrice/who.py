"""Who may use a URL."""

# What anonymous, the outsider, the player, the other player and the GM get. The GM owns the server; characters,
# entries and tokens in a URL are the player's. OK is any success, and IN is being asked to sign in.
OK, IN = "ok", "sign in"
ANYONE = (OK, OK, OK, OK, OK)
SIGNED_IN = (IN, OK, OK, OK, OK)
SERVER_OWNER = (IN, 403, 403, 403, OK)
THEIRS_ALONE = (IN, 404, OK, 404, 404)
MEMBERS = (IN, 404, OK, OK, OK)
GM = (IN, 404, 403, 403, OK)
PLAYER_AND_GM = (IN, 404, OK, 403, OK)
PLAYER_AND_GM_UNSEEN = (IN, 404, OK, 404, OK)
GM_UNSEEN = (IN, 404, 403, 404, OK)
