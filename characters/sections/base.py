"""All that shared code asks of a section of the sheet. Each answers in the `section.py` of its own package.

Its templates are in `templates/sections/KEY/`: `builder.html` and `play.html`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from rest_framework.fields import Field

from campaigns.games import parts_of_games
from campaigns.models import Campaign, Entry, Seat
from characters.models import Character
from libraries.contents import Contents
from rules.feats import Feat, Means, Meter, SectionSheet, Worth
from rules.systems import Section, what_is_picked
from rules.three_d6.library import Library
from web import rows

if TYPE_CHECKING:  # These ask for sections in their turn.
    from characters.actions.editing import Editing
    from characters.ready_made.stock import Stock
    from characters.sections.unpacking import Unpacking
    from characters.sheets import ComputedSheet


class SheetSection(ABC):
    """Wherever a method takes a `part`, that is what `read` gave."""

    key: str
    related: tuple[str, ...] = ()
    """The relations of a character in which it is stored."""
    draft_introduction = ""
    is_rolled = True
    can_surprise = False
    """Its player chooses what is in it, and it has a `surprise`."""
    step_label = ""
    """What its step of the builder is called, if not by its key."""

    # Addresses under a character, and under a campaign.
    pages: Sequence[URLPattern] = ()
    api: Sequence[URLPattern] = ()
    party_pages: Sequence[URLPattern] = ()
    party_api: Sequence[URLPattern] = ()

    @property
    def label(self) -> str:
        """As it reads in a sentence."""
        return Section(self.key).label

    @property
    def picked(self) -> str:
        """What a player picks from it for a roll."""
        return what_is_picked(Section(self.key))

    # The sheet and its builder

    def prefetch(self, sheets: Sequence[ComputedSheet]) -> None:
        prefetch_related_objects([sheet.character for sheet in sheets], *self.related)

    @abstractmethod
    def read(self, sheet: ComputedSheet) -> SectionSheet: ...

    def tools(self, part: Any, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
        """What its part of the builder needs."""
        return {}

    @property
    def steps(self) -> list[tuple[str, str]]:
        """Those that it adds to the builder: the key and the label of each."""
        return [(self.key, self.step_label or self.key.capitalize())]

    def surprise(self, actor: Seat, character_id: str, random: Random) -> None:
        """Fills in what is left of it, in a draft."""
        return

    def title(self, part: Any) -> str:
        """Under the name, on the roster."""
        return ""

    def remark(self, part: Any) -> str:
        """What is no fault, and yet keeps a sheet from being called in order."""
        return ""

    def settle(self, character: Character) -> None:
        """As the character enters play: writes down what no longer follows the settings."""
        return

    def quick_start(self, request: HttpRequest, seat: Seat) -> HttpResponse | None:
        """A page that makes a whole character at once, in place of the builder."""
        return None

    def api_fields(self, sheet: ComputedSheet) -> dict[str, Any]:
        """What it adds to a whole character in the API."""
        return {}

    def require_free_to_drop(self, campaign: Campaign) -> None:
        """Refuses a change of game that would set it aside too soon."""
        return

    # The library

    def library_pages(self, viewer: Seat) -> list[tuple[str, str]]:
        """The name of each one's URL, and its label."""
        return []

    def effects_of_import(
        self, was: ComputedSheet, sheet: ComputedSheet, after: Contents, touched: set[str]
    ) -> list[str]:
        """For the preview of a library's file. `touched` has the ids of the entries that it changes."""
        return []

    # Ready-made characters

    def suits(self, stock: Stock, viewer: Seat) -> bool:
        return True

    @abstractmethod
    def gist(self, stock: Stock, viewer: Seat) -> list[str]:
        """What they are good at."""

    @abstractmethod
    def take_stock(self, actor: Seat, character_id: str, stock: Stock) -> None: ...

    # A character's file

    @abstractmethod
    def file_field(self) -> Field[Any, Any, Any, Any]: ...

    @abstractmethod
    def pack(self, sheet: ComputedSheet, part: Any) -> Any: ...

    def left_behind(self, sheet: ComputedSheet) -> list[str]:
        """What is on the sheet, and not in the file."""
        return []

    @abstractmethod
    def unpack(self, unpacking: Unpacking, given: Any) -> None: ...

    # Rolling a feat

    def first_pick(self, campaign: Campaign) -> str:
        return self.pick_of("")

    def pick_of(self, rating: str) -> str:
        """How the roll panel names a rating."""
        return f"{self.key}:{rating}"

    def asked_for(self, campaign: Campaign, library: Library) -> list[tuple[str, str]]:
        """What the GM can call for: each pick, and its words."""
        return [(self.pick_of(""), f"Whichever {self.picked} applies")]

    def means(self, part: Any, feat: Feat) -> list[Means]:
        """What a card offers, besides the rating. `panel_terms` is the same for the roll panel."""
        return []

    def gauges(self, part: Any) -> list[Meter]:
        return []

    def panel_terms(self, part: Any, feat: Feat, bare: Feat) -> dict[str, Any]:
        """What its own fields on the roll panel need. `bare` is the pick alone."""
        return {}

    def at_any_roll(self, edit: Editing) -> None:
        """Whichever section the roll is on."""
        return

    def before_roll(self, edit: Editing, worth: Worth) -> str:
        """Gives what `undo` takes as `turned`."""
        return ""

    def charge(self, edit: Editing, worth: Worth, entry: Entry, *, repeat: bool) -> None:
        """As the first die falls."""
        return

    def mend(self, edit: Editing, gauge: str) -> bool:
        """After a success. Whether there was anything to mend."""
        return False

    def undo(self, edit: Editing, entry: Entry, *, burned: str, mended: str, turned: str) -> None:
        return None


@cache
def all_sections() -> Mapping[str, SheetSection]:
    return {section.key: section for section in parts_of_games("SECTIONS")}


def sections_of(campaign: Campaign) -> list[SheetSection]:
    return [all_sections()[key] for key in campaign.systems]


def set_aside(character: Character) -> list[SheetSection]:
    """Sections that were filled in, and that the campaign no longer uses."""
    unused = [section for section in all_sections().values() if section.key not in character.campaign.systems]
    stored = [(section, _table_of(path)) for section in unused for path in section.related]
    if not stored:
        return []
    tests = ", ".join(f"EXISTS (SELECT 1 FROM {table} WHERE character_id = %s)" for _, table in stored)
    (found,) = rows.tuples(f"SELECT {tests}", *[character.pk] * len(stored))
    return list(dict.fromkeys(section for (section, _), has_rows in zip(stored, found, strict=True) if has_rows))


def _table_of(path: str) -> str:
    model: Any = Character._meta.get_field(path.partition("__")[0]).related_model
    return model._meta.db_table
