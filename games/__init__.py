"""A module for each game, which lists its parts. `settings.THRICE_GAMES` names those that are played."""
