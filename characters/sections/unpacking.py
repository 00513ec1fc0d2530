"""What sections share in building a character from a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from rest_framework import serializers

from campaigns.models import Seat
from characters.access import character_for
from characters.models import Character
from characters.sheets import ComputedSheet, load_sheet
from libraries.access import library_for
from rules.refusal import Refusal
from rules.three_d6.library import Library
from web.text import LONGEST_NAME

LONGEST_LIST = 200


def list_field(serializer: Any, most: int = LONGEST_LIST) -> Any:
    return serializer(many=True, max_length=most, required=False)


def name_field() -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_NAME)


def store_in_order(model: Any, rows: list[Any]) -> None:
    """Rows that are made in one tick of the clock are listed by their ids."""
    for row, row_id in zip(rows, sorted(row.pk for row in rows), strict=True):
        row.pk = row_id
    model.objects.bulk_create(rows)


@dataclass
class Unpacking:
    """The lock is held meanwhile, so long lists go in bulk. What does not fit is left out, and noted."""

    gm: Seat
    character_id: str = ""
    notes: list[str] = field(default_factory=list)
    player: Seat | None = None
    """Who brought the file, and reads the notes."""

    @property
    def library(self) -> Library:
        """Without what is secret from the player, or a file could guess at it."""
        return library_for(self.player or self.gm)

    @contextmanager
    def trying(self, what: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.notes.append(f"{what} is left out. {refusal.message}")

    def character(self) -> Character:
        return character_for(self.gm, self.character_id)

    def sheet(self) -> ComputedSheet:
        return load_sheet(self.character(), self.library)
