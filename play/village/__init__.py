"""Playing After Dark. `access` reads a game, `records` holds what is stored as JSON, and the rest write."""
