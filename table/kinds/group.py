"""A group roll. Its tally is worked out on reading, from its members' requests and rolls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from django.db.models import prefetch_related_objects
from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from characters.sheets import ComputedSheet
from play.contest_plans import shows_numbers
from play.group_plans import is_open, plan_for
from play.models import Ask, GroupRoll, Roll
from play.records import Record, attempt_from, double_of, feat_from
from play.systems.base import all_systems
from play.terms import terms_of
from rules.dice import Throw
from rules.groups import Need, group_chance, group_succeeds
from rules.refusal import Refusal
from table.avatars import Avatar, avatar_of
from table.kinds import loading
from table.kinds.base import Card, CardSerializer, Common, EntryKind, Line


@dataclass(frozen=True)
class Member:
    request: str
    character: str | None
    character_name: str
    avatar: Avatar
    succeeded: bool | None = None
    roll: str | None = None
    dice: Throw = ()
    counts: int | None = None
    outcome_name: str = ""
    # For those who may see their numbers.
    net: int | None = None
    result: int | None = None
    chance: Fraction | None = None
    terms: str = ""
    """For the GM, who can roll for them."""


@dataclass(frozen=True)
class Tally:
    need: Need
    members: tuple[Member, ...]

    @property
    def needed(self) -> int:
        return self.need.of(len(self.members))

    @property
    def successes(self) -> int:
        return sum(bool(member.succeeded) for member in self.members)

    @property
    def succeeded(self) -> bool | None:
        return group_succeeds(self.need, [member.succeeded for member in self.members])

    @property
    def is_open(self) -> bool:
        return any(member.succeeded is None for member in self.members)

    @property
    def chance(self) -> Fraction | None:
        """Once every member's terms are known, and until the verdict is."""
        chances = [member.chance if member.succeeded is None else Fraction(member.succeeded) for member in self.members]
        known = [chance for chance in chances if chance is not None]
        return group_chance(self.need, known) if known and known == chances and self.succeeded is None else None

    @property
    def heading(self) -> str:
        if not self.members:
            return "Called off: nobody is left to roll"
        if self.succeeded is None:
            return f"{self.need.capitalize()} must succeed"
        return "The group succeeds" if self.succeeded else "The group fails"


@dataclass(frozen=True)
class GroupCard(Card):
    title: str
    hardness: str
    tally: Tally


def load_groups(groups: Sequence[GroupRoll]) -> None:
    asks = list(Ask.objects.filter(group__in=groups).select_related("character").order_by("entry__position"))
    rolls = Roll.objects.filter(member__in=asks, struck=False).order_by("entry__position")
    last = {roll.member_id: roll for roll in rolls}
    sheets = loading.sheets_of(ask.character for ask in asks if ask.state == Ask.State.OPEN)
    for group in groups:
        group.rows = [  # type: ignore[attr-defined]
            (ask, last.get(ask.pk), sheets.get(ask.character_id or "")) for ask in asks if ask.group_id == group.pk
        ]


def _load(entries: Sequence[Entry]) -> None:
    loading.own_row(GroupRoll)(entries)
    load_groups([entry.group for entry in entries])


def load_the_groups_of(asks: Sequence[Ask]) -> None:
    if members := [ask for ask in asks if ask.group_id]:
        prefetch_related_objects(members, "group")
        load_groups([ask.group for ask in members if ask.group])


def tally_of(group: GroupRoll, role: ViewerRole, own: str = "") -> Tally:
    """`own` is the request that the viewer answers, if they see it there."""
    members = [
        _member(ask, roll, sheet, role, ask.pk == own)
        for ask, roll, sheet in group.rows  # type: ignore[attr-defined]
        if ask.state != Ask.State.WITHDRAWN
    ]
    return Tally(Need(group.need), tuple(members))


def _member(ask: Ask, roll: Roll | None, sheet: ComputedSheet | None, role: ViewerRole, is_own: bool) -> Member:
    member = Member(ask.pk, ask.character_id, ask.character_name, avatar_of(ask.character, ask.character_name))
    if roll:
        return _having_rolled(member, roll, sees_numbers=role is ViewerRole.GM or not roll.numbers_hidden)
    if sheet is None or not (role is ViewerRole.GM or is_own or shows_numbers(sheet)):
        return member
    try:
        plan = plan_for(sheet, ask)
    except Refusal:
        return member
    if plan is None or plan.odds is None:
        return member
    terms = terms_of(sheet.character.pk, plan) if role is ViewerRole.GM else ""
    return replace(member, net=plan.net, chance=plan.odds.success, terms=terms)


def _having_rolled(member: Member, roll: Roll, sees_numbers: bool) -> Member:
    record = Record.from_stored(roll.record)
    member = replace(
        member,
        succeeded=None if is_open(roll) else bool(roll.succeeded),
        roll=roll.pk,
        dice=record.dice,
        counts=all_systems()[roll.system].counted_face(roll.rating),
        outcome_name=record.outcome_name or "Stop, or go on?",
    )
    if not sees_numbers:
        return member
    if is_open(roll) and record.feat:
        chance = double_of(roll, record.feat).odds_after(record.dice if roll.open else ()).success
        member = replace(member, chance=chance)
    return replace(member, net=roll.net, result=roll.result)


def group_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    first = entry.group.rows[0][0]  # type: ignore[attr-defined]
    return GroupCard(**common, title=first.title, hardness=_hardness(first), tally=tally_of(entry.group, role))


def _hardness(ask: Ask) -> str:
    if ask.feat:
        target = feat_from(ask.feat).target
        return f"Against {target}" if target else ""
    return "".join(
        f"Difficulty {-part.value}: {part.detail}" for part in attempt_from(ask.attempt).difficulty.modifiers()
    )


class MemberSerializer(serializers.Serializer):
    request = serializers.CharField(help_text="It is answered as any other.")
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    roll = serializers.CharField(allow_null=True)
    succeeded = serializers.BooleanField(allow_null=True, help_text="Null while they are still open.")
    chance = serializers.FloatField(allow_null=True, help_text="While they are open, if you may know it.")


class GroupSerializer(CardSerializer):
    title = serializers.CharField()
    note = serializers.CharField(source="text")
    need = serializers.CharField(source="tally.need", help_text="one, half or all.")
    members = MemberSerializer(many=True, source="tally.members", help_text="Without those who are left out.")
    needed = serializers.IntegerField(source="tally.needed")
    successes = serializers.IntegerField(source="tally.successes")
    succeeded = serializers.BooleanField(source="tally.succeeded", allow_null=True, help_text="Null until certain.")
    chance = serializers.FloatField(source="tally.chance", allow_null=True, help_text="What is left, once known.")


def _line(card: GroupCard) -> Line:
    tally = card.tally
    return Line(
        card,
        ", ".join(member.character_name for member in tally.members),
        f"Together: {card.title}",
        card.text,
        outcome=tally.heading,
        remarks=f"{tally.successes} succeeded, and {tally.needed} had to" if tally.members else "",
    )


KIND = EntryKind(GroupRoll.KIND, GroupSerializer, group_card, _load, _line)
