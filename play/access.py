from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.models import Entry, Seat
from characters.models import Character
from libraries.access import prepared_subject, subject_of
from play.models import Clock, Consultation, Finding, Handout, Period, Roll
from play.models.handouts import title_key
from rules.three_d6.knowledge import Subject, better, guess_key, subject_key, subject_name_key
from web import rows

PAUSE = "pause"
"""A kind of log entry."""


def best_try(character: Character, name: str, prepared: Subject | None = None) -> Consultation | None:
    """A prepared subject is the same subject under any name that it has had."""
    tries = character.consultations.filter(roll__struck=False, roll__unannounced=False)
    same = [
        roll_id
        for roll_id, tried_name, subject_id in tries.values_list("roll", "name", "subject")
        if _is_the_same_subject(tried_name, subject_id, name, prepared)
    ]
    best = None
    for other in tries.filter(roll__in=same).select_related("roll__entry"):
        if best is None or better(best.resolution, other.resolution) != best.resolution:
            best = other
    return best


def _is_the_same_subject(tried_name: str, tried_id: str | None, name: str, prepared: Subject | None) -> bool:
    if prepared and tried_id:
        return tried_id == prepared.id or subject_key(tried_name) == subject_key(name)
    return guess_key(tried_name) == guess_key(name)


def findings_for(viewer: Seat) -> list[Finding]:
    """The journals of the viewer's characters, and what others have shared. Oldest first, and each fact once."""
    findings = Finding.objects.filter(character__campaign=viewer.campaign_id).select_related("character__campaign")
    if not viewer.is_gm:
        findings = findings.filter(Q(character__seat=viewer, gm_only=False) | Q(shared=True))
    once: dict[tuple[str, str, str], Finding] = {}
    for finding in findings.order_by("entry__position", "place"):
        key = (finding.character_id, subject_name_key(finding.subject), finding.text)
        if key not in once or finding.shared > once[key].shared:
            once[key] = finding
    return list(once.values())


def finding_for(viewer: Seat, finding_id: str) -> Finding:
    """One that the viewer may share."""
    findings = Finding.objects.filter(character__campaign=viewer.campaign_id).select_related("character__campaign")
    return get_object_or_404(
        findings if viewer.is_gm else findings.filter(character__seat=viewer, gm_only=False), pk=finding_id
    )


def handouts_for(viewer: Seat) -> QuerySet[Handout]:
    """Their `text` is as it is stored. `journal.reading.read` leaves out the secret passages."""
    handouts = Handout.objects.filter(campaign=viewer.campaign_id)
    if viewer.is_gm:
        return handouts.prefetch_related("seats__user")
    return handouts.filter(readable_by(viewer))


def readable_by(player: Seat, path: str = "") -> Q:
    """Of a handout, or of whatever has one at the end of that path."""
    theirs = Handout.seats.through.objects.filter(seat=player.pk).values("handout")
    return Q(**{f"{path}for_everyone": True}) | Q(**{f"{path}pk__in": theirs})


def newest_handouts(player: Seat, count: int) -> list[Handout]:
    """The first of `handouts_for`."""
    pinned = "EXISTS (SELECT 1 FROM play_handout_seats WHERE handout_id = play_handout.id AND seat_id = %s)"
    where = f"campaign_id = %s AND NOT deleted AND (for_everyone OR {pinned}) ORDER BY created_at DESC, id LIMIT %s"
    return rows.select(Handout, where, player.campaign_id, player.pk, count)


def handout_for(viewer: Seat, handout_id: str) -> Handout:
    return get_object_or_404(handouts_for(viewer), pk=handout_id)


def periods_for(viewer: Seat) -> QuerySet[Period]:
    return Period.objects.filter(campaign=viewer.campaign_id)


def under_way(viewer: Seat) -> dict[str, Period]:
    """The session and the scene that are open, by kind."""
    periods = rows.select(Period, "campaign_id = %s AND closed_id IS NULL", viewer.campaign_id)
    return {period.kind: period for period in periods}


def game_sessions(viewer: Seat) -> list[Period]:
    """Newest first."""
    where = "campaign_id = %s AND kind = %s ORDER BY number DESC"
    return rows.select(Period, where, viewer.campaign_id, Period.Kind.SESSION.value)


def clocks_for(viewer: Seat) -> list[Clock]:
    return rows.select_in(Clock, "campaign_id", [viewer.campaign_id], "TRUE" if viewer.is_gm else "NOT secret")


def clock_for(viewer: Seat, clock_id: str) -> Clock:
    return rows.one([clock for clock in clocks_for(viewer) if clock.pk == clock_id])


def pause_at(viewer: Seat) -> Entry | None:
    pauses = rows.select(Entry, "campaign_id = %s AND waits_for_gm AND kind = %s", viewer.campaign_id, PAUSE)
    return pauses[0] if pauses else None


def open_roll_of(character: Character) -> Roll | None:
    return next(iter(rows.select(Roll, 'character_id = %s AND "open"', character.pk)), None)


def subject_meant(character: Character, name: str) -> Subject | None:
    """The title of a page that the character's player can read stands for the subject that belongs to it."""
    pages = Handout.objects.filter(campaign=character.campaign_id, title_key=title_key(name), subject__retired=False)
    if character.seat and not character.seat.is_gm:
        pages = pages.filter(readable_by(character.seat))
    return subject_of(pages.values_list("subject", flat=True).first()) or prepared_subject(character.campaign_id, name)
