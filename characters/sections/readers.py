"""The table of sections: how each is read from what is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from campaigns.models import Seat
from characters.models import Character
from characters.sections.basic_edges import reading as basic_edges
from characters.sections.grid import reading as grid
from characters.sections.hexagram import reading as hexagram
from characters.sections.timeline import reading as timeline
from characters.sections.villager import reading as villager
from rules.feats import Sheet
from rules.systems import Section


@dataclass(frozen=True)
class Reader:
    related: tuple[str, ...]
    """What it reads from a character, to be fetched for many at once."""
    read: Callable[[Character], Sheet]
    page: Callable[[Any, Character, Seat, dict[str, str]], dict[str, Any]]
    """What its part of the builder needs, given what was read, the viewer and the page's query."""


READERS = {
    Section.BASIC_EDGES: Reader(("basic_edges",), basic_edges.read, basic_edges.page),
    Section.TIMELINE: Reader(("lives", "chapters", "grants"), timeline.read, timeline.page),
    Section.GRID: Reader(("attributes", "descriptors", "second_winds"), grid.read, grid.page),
    Section.HEXAGRAM: Reader(("tosses",), hexagram.read, hexagram.page),
    Section.VILLAGER: Reader(("villagers__role",), villager.read, villager.page),
}


def set_aside(character: Character) -> list[Section]:
    """Sections that were filled in, and that the campaign no longer uses."""
    stored = {Section.SKILLS: ("purchases",)} | {section: reader.related for section, reader in READERS.items()}
    unused = [section for section in stored if section not in character.campaign.systems]
    own = {section: [getattr(character, path.partition("__")[0]) for path in stored[section]] for section in unused}
    return [section for section in unused if any(rows.exists() for rows in own[section])]
