"""All that stands on a page of the journal, and beside it, for one reader."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from campaigns.models import Seat
from characters.access import playable_list
from journal import access
from journal.drawing import Reader, drawn
from journal.forms import audiences_for, players_at
from journal.knowledge import Lore, lore_of
from journal.links import MENTIONS_SHOWN, MOST_MENTIONS, Mention, mentions_of
from journal.models import Page, Passage
from journal.reading import EVERYONE, GM, SeenPage, audience_of, read
from rules.words import listed


@dataclass(frozen=True)
class Part:
    html: Markup
    passage: Passage | None = None
    label: str = ""
    readers: tuple[str, ...] = ()
    """For a GM: the seats that it is revealed to."""
    again: tuple[str, ...] = ()
    """For a GM: those that it was revealed to before it was reworded."""
    again_words: str = ""

    @property
    def is_told(self) -> bool:
        return bool(self.passage and (self.passage.for_everyone or self.readers))


@dataclass(frozen=True)
class Folio:
    reader: Reader
    page: Page
    all_mentions: bool = False

    @property
    def _seat(self) -> Seat:
        return self.reader.seat

    @cached_property
    def seen(self) -> SeenPage:
        return read(self._seat, self.page)

    @cached_property
    def parts(self) -> list[Part]:
        runs = drawn(self.reader, self.seen.blocks, self.page.pk, is_plain=self.page.is_plain)
        return [self._part(run.html, self.seen.passages.get(run.key)) for run in runs]

    def _part(self, html: Markup, passage: Passage | None) -> Part:
        if passage is None:
            return Part(html)
        if passage.for_everyone:
            return Part(html, passage, "Revealed to everyone")
        if not self._seat.is_gm:
            words = "Your secret, and the GM’s" if passage.player_id == self._seat.pk else "A secret, revealed to you"
            return Part(html, passage, words, (self._seat.pk,))
        readers = tuple(self._told.get(passage.pk, ()))
        if readers:
            return Part(html, passage, f"Revealed to {self._names(readers)} only", readers)
        again = tuple(pk for pk in passage.told_before if pk == EVERYONE or self._names((pk,)))
        label = "Only GMs, since it was reworded" if again else "Only GMs"
        return Part(html, passage, label, again=again, again_words=self._names(again) or EVERYONE)

    @cached_property
    def _told(self) -> dict[str, list[str]]:
        told: dict[str, list[str]] = {}
        rows = Passage.seats.through.objects.filter(passage__page=self.page.pk).values_list("passage", "seat")
        for passage_id, seat_id in rows:
            told.setdefault(passage_id, []).append(seat_id)
        return told

    def _names(self, seat_ids: tuple[str, ...]) -> str:
        return listed(seat.name for seat in self.players if seat.pk in seat_ids)

    @cached_property
    def players(self) -> list[Seat]:
        return players_at(self._seat)

    @cached_property
    def reader_ids(self) -> set[str]:
        return set(self.page.seats.values_list("pk", flat=True))

    @property
    def readers(self) -> list[Seat]:
        """The players who can read it."""
        return [seat for seat in self.players if self.page.for_everyone or seat.pk in self.reader_ids]

    @property
    def audience(self) -> str:
        return EVERYONE if self.page.for_everyone else audience_of(self.page, self.reader_ids)

    @property
    def audiences(self) -> list[tuple[str, str]]:
        writer = next((seat for seat in self.players if seat.pk == self.page.player_id), None)
        labels = dict(audiences_for(self._seat))
        return list((labels | {GM: f"GMs and {writer.name}"} if writer and self._seat.is_gm else labels).items())

    @property
    def is_keeper(self) -> bool:
        return access.is_keeper(self._seat, self.page)

    @property
    def may_edit(self) -> bool:
        return access.may_edit(self._seat, self.page)

    @cached_property
    def is_news(self) -> bool:
        return not self.reader.is_viewed_as and self.page.news.filter(seat=self._seat).exists()

    @cached_property
    def mentions(self) -> tuple[list[Mention], bool]:
        return mentions_of(self._seat, self.page, MOST_MENTIONS if self.all_mentions else MENTIONS_SHOWN)

    @cached_property
    def lore(self) -> Lore:
        return lore_of(self._seat, self.page)

    @property
    def consulters(self) -> list[tuple[str, str]]:
        """The reader's characters who could consult their knowledge of it, whether or not a subject is prepared."""
        if self._seat.is_gm or not self._seat.campaign.plays_3d6 or self.page.kind == Page.Kind.SESSION:
            return []
        return [(character.pk, character.name) for character in playable_list(self._seat) if character.in_play]
