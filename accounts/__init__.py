"""People, signing in, one-use links and API tokens."""
