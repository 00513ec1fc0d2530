"""The games that this server plays. `settings.THRICE_GAMES` names a module for each, which lists its parts.

The parts belong to apps above this one, so they are fetched by name, as Django fetches middleware.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, Literal

from django.conf import settings

from rules.systems import CUSTOM, Preset, built_in


def parts_of_games(part: Literal["SECTIONS", "SYSTEMS", "ENTRY_KINDS", "TABLES"]) -> list[Any]:
    return [listed for game in settings.THRICE_GAMES for listed in getattr(import_module(game), part, ())]


@cache
def presets() -> Mapping[str, Preset]:
    offered = {key: preset for game in settings.THRICE_GAMES for key, preset in import_module(game).PRESETS.items()}
    return offered | built_in(CUSTOM)
