"""The games as pure Python. Only `api` and `urls` know of the web."""
