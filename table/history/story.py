"""The log as a story: oldest first, with posts, pictures and outcomes, and no bookkeeping."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import indent

from django.db.models import Q, QuerySet

from campaigns.access import entries_for
from campaigns.models import Entry, Seat
from journal.models import Showing
from play.access import periods_for
from play.models import Contest, Fight, Game, GroupRoll, Message, Morning, Period, Roll, Vote
from rules.refusal import Refusal
from rules.three_d6.moves import CoreMove
from table.access import cards_in_order, cards_of
from table.history.finding import Stretch
from table.history.markdown import plain_in_markdown
from table.kinds.base import Card
from table.kinds.contest.card import ContestCard
from table.kinds.group import GroupCard
from table.kinds.message import MessageCard
from table.kinds.roll.card import RollCard
from table.kinds.showing import ShowingCard
from table.posts import post_in_markdown
from table.projection import line_of
from web.transactions import write_transaction

AT_A_TIME = 300
_KINDS = (
    *(Message.KIND, Roll.KIND, Contest.KIND, GroupRoll.KIND, Showing.KIND),
    *(Fight.KIND, Vote.KIND, Game.NIGHTFALL, Morning.KIND, Game.ENDING),
)


def has_come_out(card: Card) -> bool:
    """It is neither undecided nor struck out."""
    if isinstance(card, RollCard):
        return bool(card.outcome) and not card.struck
    if isinstance(card, ContestCard):
        return card.verdict is not None and not card.struck
    return not isinstance(card, GroupCard) or card.tally.succeeded is not None


def _is_told(card: Card) -> bool:
    if isinstance(card, MessageCard):
        return not (card.removed or card.covered or card.channel)
    if isinstance(card, ShowingCard):
        return bool(card.page or card.picture)
    if card.kind in (Fight.KIND, Vote.KIND):
        return card.state in (Fight.State.FOUGHT, Vote.State.CLOSED)  # type: ignore[attr-defined]
    return has_come_out(card) and not (isinstance(card, RollCard) and card.in_group)


def what_came_of(card: Card) -> str:
    """A move's own words for its outcome, and any catch that the GM named."""
    if not isinstance(card, RollCard):
        return ""
    own_words = [] if card.move in list(CoreMove) or not card.move else [card.outcome_text]
    return " ".join([*own_words, *(catch.text for catch in card.catches)]).strip()


def chapters_for(viewer: Seat) -> list[Period]:
    """The sessions and scenes, oldest first."""
    return list(periods_for(viewer).select_related("opened", "closed").order_by("opened__position"))


def chapter_for(viewer: Seat, period_id: str) -> Period | None:
    """With no id there is none, and the story is the whole campaign's."""
    found = next((period for period in chapters_for(viewer) if period.pk == period_id), None) if period_id else None
    if period_id and found is None:
        raise Refusal("That is no session or scene of this campaign.", "period")
    return found


def _entries(viewer: Seat, chapter: Period | None) -> QuerySet[Entry]:
    periods = periods_for(viewer)  # Other dividers only count the rounds.
    begins_or_ends = Q(pk__in=periods.values("opened")) | Q(pk__in=periods.exclude(closed=None).values("closed"))
    entries = entries_for(viewer).filter(Q(kind__in=_KINDS) | begins_or_ends).order_by("position")
    return entries.filter(Stretch(chapter).of()) if chapter else entries


def _position(viewer: Seat, entry_id: str, field: str) -> int:
    entry = entries_for(viewer).filter(pk=entry_id).first() if entry_id.isalnum() else None
    if entry is None:
        raise Refusal("That is no entry of this log.", field)
    return entry.position


@dataclass(frozen=True)
class Instalment:
    cards: list[Card]
    goes_on_after: str
    """The id of its last entry, if there are more."""
    is_resumed: bool
    """It begins where the reader stopped."""


def instalment(viewer: Seat, chapter: Period | None, after: str = "", from_the_start: bool = False) -> Instalment:
    """A reader who has finished it is given its beginning."""
    entries, is_resumed = _entries(viewer, chapter), False
    if after:
        entries = entries.filter(position__gt=_position(viewer, after, "after"))
    elif (stopped := _place_in(viewer, chapter)) and not from_the_start:
        unread = entries.filter(position__gt=stopped)
        if entries.filter(position__lte=stopped).exists() and any(map(_is_told, cards_of(unread[:AT_A_TIME], viewer))):
            entries, is_resumed = unread, True
    cards = cards_of(entries[: AT_A_TIME + 1], viewer)
    goes_on_after = cards[AT_A_TIME - 1].id if len(cards) > AT_A_TIME else ""
    return Instalment(list(filter(_is_told, cards[:AT_A_TIME])), goes_on_after, is_resumed)


def _place_in(reader: Seat, chapter: Period | None) -> int:
    """What was read in the whole story was read in its chapters too."""
    return max(reader.story_places.get(key, 0) for key in ("", chapter.pk if chapter else ""))


def keep_the_place(reader: Seat, entry: str, period: str = "") -> None:
    """It only moves forward, and nobody else hears of it."""
    chapter_for(reader, period)
    position = _position(reader, entry, "entry")
    with write_transaction():
        for seat in Seat.objects.select_for_update().filter(pk=reader.pk):
            seat.story_places[period] = max(position, seat.story_places.get(period, 0))
            seat.save(update_fields=["story_places"])


def story_in_markdown(viewer: Seat, chapter: Period | None) -> Iterator[str]:
    yield f"# {plain_in_markdown(chapter.name if chapter else viewer.campaign.name)}\n"
    for cards in cards_in_order(viewer, _entries(viewer, chapter)):
        yield "".join(f"\n{_in_markdown(card)}\n" for card in cards if _is_told(card))


def _in_markdown(card: Card) -> str:
    line = line_of(card)
    who = f"**{plain_in_markdown(line.who)}**" if line.who else ""
    if card.kind == Period.DIVIDER:
        return f"## {plain_in_markdown(card.text)}"
    if isinstance(card, MessageCard) and not card.free_roll:
        words = post_in_markdown(card.text) if card.is_post else plain_in_markdown(card.text)
        whispered = " (whispered)" if card.whispered_to else ""
        # Within a quotation, nothing that a post leaves open runs on into the rest.
        return f"{who}{whispered}\n\n" + indent(words, "> ", lambda line: True)
    outcome = line.outcome or ("" if line.result is None else str(line.result))
    return " · ".join(filter(None, (who, *map(plain_in_markdown, (line.what, line.note, outcome, what_came_of(card))))))
