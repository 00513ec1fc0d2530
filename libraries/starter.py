from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from libraries.contents import Contents
from libraries.kinds import KINDS
from libraries.merging import merged


@cache
def starter_file() -> dict[str, Any]:
    """What a campaign starts with, for every game, so that the GM can change the game later."""
    names = [*(kind.starter for kind in KINDS if kind.starter), "starter.yaml"]
    parts = [yaml.safe_load(files("libraries").joinpath(name).read_text(encoding="utf-8")) for name in names]
    return {key: value for part in parts for key, value in part.items()}


def first_contents(own: dict[str, Any] | None = None) -> Contents:
    """The starter library, or a GM's own. One that has no Edges, roles or catches gets the starter ones."""
    starter = starter_file()
    if own is None:
        return merged(Contents(), starter)
    return merged(Contents(), {kind.section: starter[kind.section] for kind in KINDS if kind.starter} | own)
