"""The lines of `urls.EXPECTED` for posts, the story, feedback and the playtest report."""

from tests.thrice.who import ANYONE, GM, IN, MEMBERS, OK

MESSAGE, NOTE = {"entry_id": "{message}"}, {"text": "Too easy"}
ITS_AUTHOR = (IN, 404, OK, 403, 403)
DISCORD_ID = {"discord_id": "123456789012345678"}

OF_PLAYTESTS = {
    **{name: [ITS_AUTHOR, NOTE, MESSAGE] for name in ("edit-post POST", "api:message PUT")},
    "edit-post GET": [ITS_AUTHOR, {}, MESSAGE],
    **{f"{name} POST": [MEMBERS, {}, MESSAGE] for name in ("keep-post", "api:keep-post")},
    "follow-link GET": [MEMBERS],
    **{f"{name} GET": [MEMBERS] for name in ("story-so-far", "api:story-so-far", "download-story", "api:story-file")},
    **{name: [MEMBERS, {"entry": "{message}"}] for name in ("keep-place POST", "api:story-so-far PUT")},
    **{f"{name} GET": [MEMBERS] for name in ("mentions", "api:discord-id")},
    **{name: [MEMBERS, DISCORD_ID] for name in ("mentions POST", "api:discord-id PUT")},
    **{f"{name} GET": [MEMBERS] for name in ("feedback", "api:feedback", "questions", "api:questions")},
    **{f"{name} POST": [MEMBERS, NOTE] for name in ("feedback", "api:feedback")},
    "questions POST": [MEMBERS, {"asked": ["Fun?"], "answer0": "Yes"}],
    "api:questions POST": [MEMBERS, {"answers": {"Fun?": "Yes"}}],
    "api:questions PUT": [GM],
    **{f"{name} GET": [GM] for name in ("playtest", "api:playtest", "download-playtest", "api:playtest-file")},
    **{f"{name} GET": [ANYONE] for name in ("what-if", "api:what-if")},
    "table-what-if GET": [MEMBERS],
}
