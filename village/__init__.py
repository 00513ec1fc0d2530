"""After Dark's pages, API and projection. Its models and actions are in `play`."""
