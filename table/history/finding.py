"""Filters on the log. Each goes only by what the viewer can read, so no search tells of anything hidden."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Any

from django import forms
from django.db.models import Q, QuerySet

from campaigns.access import entries_for
from campaigns.models import Audience, Entry, Seat
from play.access import periods_for
from play.models import Ask, Contest, Fight, GroupRoll, Message, Period, Roll, Side
from rules.refusal import Refusal
from table.history.searching import holding
from table.own_tables import own_table_of
from web.forms import ZoneField
from web.text import LONGEST_LINE

KINDS = {"rolls": "Rolls", "chat": "Chat", "all": "Everything"}
EARLIEST, LATEST = date(1970, 1, 2), date(9000, 1, 1)


class Filters(forms.Form):
    """The query of the history's page, its API and its files alike."""

    q = forms.CharField(label="Search", max_length=LONGEST_LINE, help_text="Every word must be there.")
    kind = forms.ChoiceField(choices=KINDS, help_text="Rolls, unless there is a search or this says otherwise.")
    character = forms.CharField(help_text="An id.")
    player = forms.CharField(help_text="A seat's id.")
    rolled = forms.CharField(label="Skill or move", help_text="A skill, move or other rating, by name.")
    outcome = forms.CharField()
    session = forms.IntegerField(min_value=1, max_value=10**6, help_text="A game session's number.")
    since = forms.DateField(label="From", help_text="The first day.")
    until = forms.DateField(label="To", help_text="The last day.")
    zone = ZoneField(max_length=64, help_text="Of those days, such as Europe/Oslo. UTC unless given.")
    struck = forms.ChoiceField(label="Struck out", choices={"shown": "Shown", "hidden": "Hidden"})

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for field in self.fields.values():
            field.required = False

    @property
    def uses_more_filters(self) -> bool:
        return any(self.data.get(name) for name in ("rolled", "player", "since", "until", "struck"))

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if given.get("since") and given.get("until") and given["until"] < given["since"]:
            self.add_error("until", "That is before the first day.")
        return given | {"kind": given.get("kind") or ("all" if given.get("q") else "rolls")}


@dataclass(frozen=True)
class Stretch:
    """A game session's part of the log."""

    session: Period

    def of(self, entry: str = "") -> Q:
        opened, closed = self.session.opened, self.session.closed
        return Q(**{f"{entry}position__gte": opened.position}) & (
            Q(**{f"{entry}position__lte": closed.position}) if closed else Q()
        )


def sessions_for(viewer: Seat) -> QuerySet[Period]:
    return periods_for(viewer).filter(kind=Period.Kind.SESSION).select_related("opened", "closed").order_by("-number")


def outcome_seen(viewer: Seat) -> Q:
    return Q() if viewer.is_gm else ~Q(audience=Audience.GM)


def _midnight(day: date, zone: tzinfo, days_on: int = 0) -> datetime:
    return datetime.combine(min(max(day, EARLIEST), LATEST) + timedelta(days_on), time(), zone)


def _contests(**side: str) -> Q:
    return Q(pk__in=Side.objects.filter(**side).values("contest"))


def _groups(character: str) -> Q:
    return Q(pk__in=Ask.objects.filter(character=character, group__isnull=False).values("group"))


def found(viewer: Seat, given: dict[str, Any]) -> QuerySet[Entry]:
    """`given` is what `Filters` cleaned."""
    entries, zone = entries_for(viewer), given.get("zone", UTC)
    if own_table := own_table_of(viewer.campaign):
        entries = own_table.in_the_history(viewer, entries)
    free_roll = Q(message__free_roll__isnull=False)
    tests = [holding(given.get("q", ""), viewer)]
    if given.get("kind") == "rolls":
        tests.append(Q(kind__in=(Roll.KIND, Fight.KIND, Contest.KIND, GroupRoll.KIND)) | free_roll)
    elif given.get("kind") == "chat":
        tests.append(Q(kind=Message.KIND) & ~free_roll)
    if character := given.get("character"):
        about = Q(subject=character) | _contests(character=character) | _groups(character=character)
        tests.append(about | own_table.about(character) if own_table else about)
    if player := given.get("player"):
        tests.append(Q(author=player) | Q(roll__player=player) | _contests(player=player))
    if rolled := given.get("rolled"):
        tests.append(Q(roll__rating_name=rolled) | Q(roll__move_name=rolled) | _contests(rating_name=rolled))
    if outcome := given.get("outcome"):
        tests.append(Q(roll__outcome=outcome) & outcome_seen(viewer))
    if number := given.get("session"):
        session = sessions_for(viewer).filter(number=number).first()
        if session is None:
            raise Refusal(f"There has been no session {number}.", "session")
        tests.append(Stretch(session).of())
    if since := given.get("since"):
        tests.append(Q(created_at__gte=_midnight(since, zone)))
    if until := given.get("until"):
        tests.append(Q(created_at__lt=_midnight(until, zone, 1)))
    if given.get("struck") == "hidden":
        tests.append(~Q(roll__struck=True) & ~Q(contest__struck=True) & ~Q(fight__state=Fight.State.STRUCK))
    return entries.filter(*tests)
