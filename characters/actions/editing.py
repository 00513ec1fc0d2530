"""The frame of every write to a character."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Once, Writing, writing
from characters.access import Sight, character_played_by, group_sight
from characters.models import Character
from characters.sections.base import all_sections
from characters.sections.villager.games import require_voice
from characters.sheets import ComputedSheet, load_sheet
from libraries.access import library_for
from rules.refusal import NotYours, Refusal
from rules.three_d6.library import Skill
from rules.three_d6.moves import Move
from web.hooks import call_each


@dataclass(frozen=True)
class Part:
    seat_id: str | None
    in_play: bool
    sight: Sight


@dataclass(frozen=True)
class Editing:
    write: Writing
    character: Character

    def load_sheet(self) -> ComputedSheet:
        return load_sheet(self.character, library_for(self.write.seat))

    reckon = load_sheet
    """Its name in 0.1.0."""

    def require(self, section: str) -> None:
        if section not in self.write.campaign.systems:
            label = all_sections()[section].label
            raise Refusal(f"This campaign does not use {label}. The GM can change the game in its settings.")

    def require_draft_or_gm(self, otherwise: str) -> None:
        if not (self.character.is_draft or self.write.seat.is_gm):
            raise NotYours(otherwise)

    def touch(self, seen_with: Sight = Sight.RATINGS) -> None:
        """Refresh the open pages of all who see this much of the character."""
        if (audience := self._audience(seen_with)) is Audience.EVERYONE:
            require_voice(self.write.seat)  # A new name or description would be a message.
        self.write.touch(self.character.pk, audience, self.character.seat)

    def report(self, news: str, seen_with: Sight = Sight.RATINGS, once: Once | None = None) -> Entry | None:
        """Tell the log, unless the character is a draft: nobody needs to hear of every click."""
        self.touch(min(seen_with, Sight.RATINGS))
        if self.character.is_draft:
            return None
        return self.write.append(
            Entry.NOTICE, news, self._audience(seen_with), self.character.seat, once=once, subject=self.character.pk
        )

    @contextmanager
    def changing_its_part(self) -> Iterator[None]:
        """Contests, group rolls and the turns follow who plays it, whether it is in play, and who sees it."""
        before = self._part
        yield
        if self._part != before:
            self.character.save()
            call_each("THRICE_AFTER_A_CHANGE_OF_PART", self, before)

    @property
    def _part(self) -> Part:
        return Part(self.character.seat_id, self.character.in_play, group_sight(self.character))

    def _audience(self, seen_with: Sight) -> Audience:
        return Audience.EVERYONE if group_sight(self.character) >= seen_with else Audience.PRIVATE


@contextmanager
def editing(actor: Seat, character_id: str, *, gm: bool = False, section: str | None = None) -> Iterator[Editing]:
    with writing(actor, gm=gm) as write:
        edit = Editing(write, character_played_by(write.seat, character_id))
        if section:
            edit.require(section)
        yield edit


def sight_for(entry: Skill | Move) -> Sight:
    """Who may hear that a character gains it, or loses it."""
    return Sight.WHOLE if entry.secret else Sight.RATINGS
