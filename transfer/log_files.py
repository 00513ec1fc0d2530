"""The history as CSV, JSON and Markdown, and a whole campaign as JSON. Each is written a batch of entries at a time."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.http import Http404
from django.utils import timezone
from rest_framework.utils.encoders import JSONEncoder

from campaigns.access import entries_for, require_gm, seats_around
from campaigns.api import SeatSerializer, SettingsSerializer
from campaigns.models import Seat
from characters.access import characters_for
from characters.api.serializers import CharacterSerializer, as_seen
from characters.sheets import load_sheets
from libraries.contents import contents_for
from play.access import handouts_for, periods_for
from play.village.access import games_at
from table.access import cards_in_order
from table.api.playtest import FeedbackSerializer
from table.history.finding import found
from table.history.markdown import in_markdown, plain_in_markdown
from table.kinds.base import Card, Line
from table.playtest.feedback import feedback_for
from table.projection import line_of, serialized
from transfer.characters.exports import character_file
from transfer.journal.campaign_file import home_of, pages_of, pictures_of
from village.api.state import StorySerializer
from village.story import story_of

Batches = Iterable[list[Card]]
COLUMNS = (
    "id",
    "time",
    "kind",
    "player",
    "who",
    "what",
    "note",
    "modifiers",
    "dice",
    "result",
    "outcome",
    "chance",
    "struck",
    "public",
    "remarks",
)


def _cell(value: Any) -> Any:
    """A spreadsheet runs text that starts like a formula, so an apostrophe goes first."""
    if isinstance(value, str):
        value = re.sub(r"(?<=[;\n\r\t])(?=[=+@-])", "'", value)  # Where Excel parts cells at semicolons.
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else value
    return "" if value is None else value


def _row(line: Line) -> list[Any]:
    card, chance = line.card, getattr(line.card, "chance", None)
    first = (card.id, card.created_at.strftime("%Y-%m-%d %H:%M:%S"), card.kind, card.author, line.who, line.what)
    rolled = (line.note, line.modifiers, line.dice, line.result, line.outcome, chance and round(chance, 4))
    return [
        _cell(value)
        for value in (*first, *rolled, "yes" if line.struck else "", "yes" if card.public else "", line.remarks)
    ]


def _csv(title: str, batches: Batches) -> Iterator[str]:
    yield "\ufeff" + ",".join(COLUMNS) + "\r\n"  # Without the mark, Excel does not read UTF-8.
    for cards in batches:
        rows = io.StringIO()
        csv.writer(rows, quoting=csv.QUOTE_NONNUMERIC).writerows(_row(line_of(card)) for card in cards)
        yield rows.getvalue()


def _markdown(title: str, batches: Batches) -> Iterator[str]:
    yield f"# {plain_in_markdown(title)}\n\nTimes are in UTC.\n"
    day = None
    for cards in batches:
        parts = []
        for card in cards:
            if card.created_at.date() != day:
                parts.append(f"\n## {(day := card.created_at.date())}\n\n")
            parts.append(f"- {card.created_at:%H:%M} {in_markdown(line_of(card))}\n")
        yield "".join(parts)


def _dumped(value: Any) -> str:
    return json.dumps(value, cls=JSONEncoder, ensure_ascii=False)


def _json(head: dict[str, Any], batches: Batches, **long_lists: Iterable[Any]) -> Iterator[str]:
    """`head`, any lists that are too long to hold at once, and the entries as its last key."""
    yield "{" + "".join(f"{_dumped(key)}: {_dumped(value)},\n" for key, value in head.items())
    for key, items in long_lists.items():
        yield from _json_list(key, ([item] for item in items), ",")
    yield from _json_list("entries", (list(map(serialized, cards)) for cards in batches), "}")


def _json_list(key: str, batches: Iterable[list[Any]], ending: str) -> Iterator[str]:
    yield f"{_dumped(key)}: ["
    comma = "\n"
    for items in filter(None, batches):
        yield comma + ",\n".join(map(_dumped, items))
        comma = ",\n"
    yield f"\n]{ending}\n"


_WRITERS: dict[str, Callable[[str, Batches], Iterator[str]]] = {
    "csv": _csv,
    "md": _markdown,
    "json": lambda title, batches: _json({"thrice_history": 1, "campaign": title}, batches),
}


def history_file(viewer: Seat, given: dict[str, Any], ending: str) -> Iterator[str]:
    if ending not in _WRITERS:
        raise Http404
    return _WRITERS[ending](viewer.campaign.name, cards_in_order(viewer, found(viewer, given)))


def campaign_file(gm: Seat) -> Iterator[str]:
    """With every secret of the game, and no password, token, invitation or webhook."""
    require_gm(gm)
    campaign, contents = gm.campaign, contents_for(gm)
    head = {
        "thrice_campaign": 1,
        "exported_at": timezone.now(),
        "name": campaign.name,
        "preset": campaign.preset,
        "settings": SettingsSerializer(campaign).data,
        "seats": SeatSerializer(seats_around(gm), many=True).data,
        "library": contents.written(campaign.name),
        "characters": [
            {**CharacterSerializer(as_seen(sheet, gm)).data, "file": character_file(sheet)}
            for sheet in load_sheets(characters_for(gm), contents.offers)
        ],
        "handouts": [
            {
                "title": handout.title,
                "text": handout.text,
                "for_everyone": handout.for_everyone,
                "seats": [s.pk for s in handout.seats.all()],
            }
            for handout in handouts_for(gm)
        ],
        "periods": [
            {
                "kind": period.kind,
                "number": period.number,
                "title": period.title,
                "opened": period.opened_id,
                "closed": period.closed_id,
            }
            for period in periods_for(gm).order_by("opened__position")
        ],
        "games": [StorySerializer(story_of(gm, game.pk)).data for game in games_at(gm)],
        "home": home_of(gm),
        "feedback": FeedbackSerializer(feedback_for(gm), many=True).data,
    }
    return _json(head, cards_in_order(gm, entries_for(gm)), pages=pages_of(gm), pictures=pictures_of(gm))
