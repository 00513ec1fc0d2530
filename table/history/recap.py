"""One game session, as far as the viewer could see it."""

from dataclasses import dataclass

from django.db.models import Q
from django.shortcuts import get_object_or_404

from campaigns.access import entries_for
from campaigns.models import Seat
from characters.access import Sight, characters_for, sight_of
from characters.models import Award, Purchase
from libraries.access import library_for
from play.access import findings_for
from play.models import Contest, Finding, GroupRoll, Period
from rules.three_d6.explain import rank_name
from table.access import cards_of
from table.history.counting import Counts, counted_rolls, counts_for
from table.history.finding import Stretch, sessions_for
from table.kinds.base import Card

MOST_EXTREMES = 50


@dataclass(frozen=True)
class Gain:
    name: str
    what: str
    xp: int | None = None


@dataclass(frozen=True)
class Recap:
    session: Period
    rolls: int
    """Those that succeeded or failed. A coin, a move with no dice and a roll that was stopped do neither."""
    successes: int
    extremes: list[Card]
    """Fates and Devils, and in a one-shot criticals and fumbles."""
    contests: list[Card]
    """Those that were settled."""
    groups: list[Card]
    awards: list[Gain]
    learned: list[Gain]
    findings: list[Finding]
    counts: Counts


def recap_of(viewer: Seat, number: int) -> Recap:
    session = get_object_or_404(sessions_for(viewer), number=number)
    entries = entries_for(viewer).filter(Stretch(session).of())
    rolls = counted_rolls(viewer, entries)
    extremes = rolls.filter(roll__outcome__in=("fates", "devils", "critical", "fumble")).order_by("position")
    awards = Award.objects.filter(entry__in=entries).select_related("character").order_by("entry__position")
    settled = entries.filter(contest__state=Contest.State.SETTLED, contest__struck=False)
    during = set(Finding.objects.filter(Stretch(session).of("entry__"), entry__campaign=viewer.campaign_id))
    return Recap(
        session=session,
        rolls=rolls.filter(roll__succeeded__isnull=False).count(),
        successes=rolls.filter(roll__succeeded=True).count(),
        extremes=cards_of(extremes[:MOST_EXTREMES], viewer),
        contests=cards_of(settled.order_by("position")[:MOST_EXTREMES], viewer),
        groups=cards_of(entries.filter(kind=GroupRoll.KIND).order_by("position")[:MOST_EXTREMES], viewer),
        awards=[Gain(award.character.name, award.reason, award.xp) for award in awards],
        learned=_learned(viewer, session),
        findings=[finding for finding in findings_for(viewer) if finding in during],
        counts=counts_for(viewer, {"session": number}),
    )


def _learned(viewer: Seat, session: Period) -> list[Gain]:
    """Ranks and moves gained in play, on sheets that the viewer can read."""
    library = library_for(viewer)
    readable = {
        character.pk: character
        for character in characters_for(viewer)
        if sight_of(character, viewer) >= Sight.RATINGS and not character.is_draft
    }
    during = Q(created_at__gte=session.opened.created_at)
    during &= Q(created_at__lte=session.closed.created_at) if session.closed else Q()
    gains = []
    for bought in Purchase.objects.filter(during, character__in=readable).order_by("created_at", "rank"):
        character, skill = readable[bought.character_id], library.skills.get(bought.skill_id or "")
        if library.hides(bought.key[0]):
            continue
        if character.entered_play_at and bought.created_at > character.entered_play_at:
            gains.append(
                Gain(character.name, rank_name(skill, bought.rank) if skill else library.name_of(bought.key[0]))
            )
    return gains
