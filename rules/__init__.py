"""The games as pure Python. Only `api`, `views` and `urls` know of the web."""
