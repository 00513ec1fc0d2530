from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from libraries.contents import Contents
from libraries.kinds import KINDS
from libraries.merging import merged
from rules.refusal import Refusal
from rules.words import listed

STARTER, EMPTY = "starter", "empty"


@dataclass(frozen=True)
class Kit:
    label: str
    about: str
    counters: tuple[tuple[str, int | None], ...] = ()
    """Those that its moves change, each with its maximum. Every character gets them."""


KITS = {
    STARTER: Kit("The starter library", "Crafts, learning and a little that is uncanny"),
    "swashbuckling": Kit("Swashbuckling", "Swords, ships and reputations", (("Wounds", 4), ("Renown", None))),
    "investigation": Kit("Modern investigation and horror", "Clues, nerves and worse", (("Wounds", 4), ("Stress", 5))),
    "far_future": Kit("Far future", "A ship, a crew and the law behind you", (("Wounds", 4), ("Heat", 5))),
    EMPTY: Kit("Empty", "Write your own, or import it"),
}
"""Each but the first and the last has a file in `kits/`, and one in `characters/ready_made/kits/`."""


def kit_file(kit: str) -> dict[str, Any] | None:
    """None for the starter library."""
    if kit not in KITS:
        raise Refusal(f"There is no such kit. Give {listed(KITS, 'or')}.", "kit")
    return None if kit == STARTER else {"edges": []} if kit == EMPTY else _file(f"kits/{kit}.yaml")


@cache
def _file(name: str) -> dict[str, Any]:
    written: dict[str, Any] = yaml.safe_load(files("libraries").joinpath(name).read_text(encoding="utf-8"))
    return written


@cache
def starter_file() -> dict[str, Any]:
    """What a campaign starts with, for every game, so that the GM can change the game later."""
    names = [*(kind.starter for kind in KINDS if kind.starter), "starter.yaml"]
    return {key: value for name in names for key, value in _file(name).items()}


def first_contents(own: dict[str, Any] | None = None) -> Contents:
    """The starter library, or a GM's own. One that has no Edges, roles or catches gets the starter ones."""
    starter = starter_file()
    if own is None:
        return merged(Contents(), starter)
    return merged(Contents(), {kind.section: starter[kind.section] for kind in KINDS if kind.starter} | own)
