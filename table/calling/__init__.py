"""The form with which the GM calls for a roll: its `menus`, the `call` that it makes, and its `forecast`."""
