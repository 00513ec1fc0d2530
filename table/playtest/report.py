"""The playtest report, over one or several of a GM's campaigns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from campaigns.access import require_gm, seats_around
from campaigns.models import Entry, Seat
from rules.refusal import Refusal
from table.models import Feedback
from table.playtest.charts import Chart, charts_of
from table.playtest.counting import PlaytestCounts, Use

MOST_NOTES = 2_000
NO_NAMES = ("the", "and", "gm", "the gm")


@dataclass(frozen=True)
class Note:
    author_name: str
    about: str
    question: str
    text: str
    created_at: datetime


@dataclass(frozen=True)
class Report:
    campaigns: list[str]
    games: list[str]
    rolls: int
    ratings: list[Use]
    charts: list[Chart]
    feedback: list[Note]


def other_campaigns_of(gm: Seat) -> list[Seat]:
    seats = Seat.objects.filter(user=gm.user_id, is_gm=True, campaign__deleted=False).exclude(pk=gm.pk)
    return list(seats.select_related("campaign", "user").order_by("-created_at"))


def report_for(gm: Seat, also: Sequence[str] = (), names: bool = True) -> Report:
    """`also` are the ids of more campaigns that the GM runs. Without `names`, no person or campaign is named."""
    require_gm(gm)
    gms = [gm, *(seat for seat in other_campaigns_of(gm) if seat.campaign_id in also)] if also else [gm]
    if set(also) - {seat.campaign_id for seat in gms}:
        raise Refusal("A report covers only campaigns in which you are a GM.", "also")
    rows = Feedback.objects.filter(campaign__in=[seat.campaign_id for seat in gms])[:MOST_NOTES]
    notes = [Note(row.author_name, row.about, row.question, row.text, row.created_at) for row in rows]
    play, aliases = PlaytestCounts(gms), {} if names else _aliases(gms, notes)
    return Report(
        campaigns=[seat.campaign.name for seat in gms] if names else [],
        games=sorted({seat.campaign.game for seat in gms}),
        rolls=play.rolls,
        ratings=play.ratings,
        charts=charts_of(play, aliases),
        feedback=notes if names else _without_names(notes, aliases, gms),
    )


def _aliases(gms: list[Seat], notes: list[Note]) -> dict[str, str]:
    """Numbered by their seats' ids, which tell nothing of who is who."""
    seats = sorted((seat for gm in gms for seat in seats_around(gm)), key=lambda seat: seat.pk)
    leaders = dict.fromkeys((seat.name for seat in seats if seat.is_gm), "A GM")
    logs = Entry.objects.filter(campaign__in=[gm.campaign_id for gm in gms]).exclude(author_name="").order_by()
    signed = logs.values_list("author_name", flat=True).distinct() if notes else ()  # With those who have left.
    everyone = dict.fromkeys([*(seat.name for seat in seats), *(note.author_name for note in notes), *signed])
    players = [name for name in everyone if name not in leaders]
    return leaders | {name: f"Player {number}" for number, name in enumerate(players, start=1)}


def _without_names(notes: list[Note], aliases: dict[str, str], gms: list[Seat]) -> list[Note]:
    """Within the notes too: a campaign's name, and a person's or any word of it, in any letter case."""
    words = {
        word: alias
        for name, alias in aliases.items()
        for place, word in enumerate(name.split())
        if place == 0 or len(word) > 2  # Not an initial, or the "de" of a surname.
    }
    spellings = words | aliases | {gm.campaign.name: "the campaign" for gm in gms}
    longest_first = sorted((name for name in spellings if name.lower() not in NO_NAMES), key=len, reverse=True)
    anybody = re.compile(rf"(?i)(?<!\w)(?:{'|'.join(f'({re.escape(name)})' for name in longest_first)})(?!\w)")

    def veiled(text: str) -> str:
        return anybody.sub(lambda found: spellings[longest_first[found.lastindex - 1]] if found.lastindex else "", text)

    return [
        replace(note, author_name=aliases[note.author_name], question=veiled(note.question), text=veiled(note.text))
        for note in notes
    ]
