from tests.settings import *  # noqa: F403
from tests.settings import THRICE_GAMES

THRICE_GAMES = [*THRICE_GAMES, "tests.games.toy"]
