"""What was bought, set and rolled in some campaigns. The database groups the rolls, from its indexes alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Count, Q, QuerySet

from campaigns.models import Seat
from characters.models import Character, Holding, Purchase
from characters.sections.basic_edges.models import BasicEdge
from characters.sections.timeline.models import Chapter, Grant
from libraries.access import edges_for, library_for
from play.models import Ask, Game, Plea, Roll
from play.models.rolls import PLAYED, TALLIED
from rules.systems import Section

THE_GMS_OWN = "The GM’s characters"
GONE = "Players who have left"


@dataclass(frozen=True)
class Use:
    name: str
    holders: int
    rolls: int


@dataclass(frozen=True)
class PlaytestCounts:
    """Rolls that were struck out are left out."""

    gms: Sequence[Seat]
    """The viewer's seat in each campaign."""

    @cached_property
    def _campaigns(self) -> list[str]:
        return [gm.campaign_id for gm in self.gms]

    def _grouped(self, columns: Sequence[str]) -> list[Any]:
        groups: list[Any] = []
        for campaign_id in self._campaigns:  # One at a time, each is read in the order of its index.
            rolls = Roll.objects.filter(campaign=campaign_id, struck=False)
            groups += rolls.values(*columns).annotate(times=Count("*")).values_list(*columns, "times", named=True)
        return groups

    @cached_property
    def by_terms(self) -> list[Any]:
        """Each has the columns of `PLAYED`, and `times`. What has been renamed has the name that it has now."""
        libraries = [library_for(gm) for gm in self.gms]
        names = {skill.id: skill.name for library in libraries for skill in library.skills.values()}
        names |= {move.id: move.name for library in libraries for move in library.moves.values()}
        return [
            group._replace(
                rating_name=names.get(group.skill or group.rating, group.rating_name),
                move_name=names.get(group.move, group.move_name),
            )
            for group in self._grouped(PLAYED)
        ]

    @cached_property
    def by_chance(self) -> list[Any]:
        """Each has the columns of `TALLIED`, `careful` and `times`."""
        return self._grouped((*TALLIED, "struck", "careful"))

    @cached_property
    def rolls(self) -> int:
        return sum(group.times for group in self.by_terms)

    def times_by(self, column: str, groups: Sequence[Any] | None = None) -> Counter[Any]:
        times: Counter[Any] = Counter()
        for group in self.by_terms if groups is None else groups:
            times[getattr(group, column)] += group.times
        return times

    @cached_property
    def ratings(self) -> list[Use]:
        """Whatever has been rolled: skills, traits, Edges, attributes and sides."""
        return [Use(name, 0, times) for name, times in self.times_by("rating_name").most_common() if name]

    @property
    def _party(self) -> QuerySet[Character]:
        played = Character.objects.filter(campaign__in=self._campaigns, is_npc=False, on_offer=False)
        return played.exclude(state=Character.State.DRAFT)

    def _holders(self, model: Any, *columns: str) -> Counter[str]:
        rows = model.objects.filter(character__in=self._party)
        pairs = {pair for column in columns for pair in rows.values_list(column, "character")}
        return Counter(name for name, _ in pairs if name)

    def _uses(self, listed: set[str], holders: Counter[str], column: str) -> list[Use]:
        rolls = self.times_by(column)
        uses = [Use(name, holders[name], rolls[name]) for name in listed]
        return sorted(uses, key=lambda use: (-use.rolls, -use.holders, use.name))

    @cached_property
    def skills(self) -> list[Use]:
        libraries = [library_for(gm) for gm in self.gms if Section.SKILLS in gm.campaign.systems]
        listed = {skill.name for library in libraries for skill, _ in library.on_offer}
        return self._uses(listed, self._holders(Purchase, "skill__name"), "rating_name")

    @cached_property
    def moves(self) -> list[Use]:
        libraries = [library_for(gm) for gm in self.gms if gm.campaign.plays_3d6]
        listed = {move.name for library in libraries for move in library.moves.values() if not move.retired}
        return self._uses(listed, self._holders(Purchase, "move__name"), "move_name")

    @cached_property
    def edges(self) -> list[Use]:
        offered = [edge for gm in self.gms if gm.campaign.has_edges for edge in edges_for(gm).values()]
        holders = self._holders(BasicEdge, "name") + self._holders(Chapter, "name", "core_name")
        holders += self._holders(Grant, "name")
        return self._uses({edge.name for edge in offered if not edge.retired} | set(holders), holders, "rating_name")

    @cached_property
    def by_player(self) -> Counter[str]:
        """A character's rolls count for whoever plays it now."""
        characters = Character.objects.filter(campaign__in=self._campaigns).select_related("seat__user")
        players = {one.pk: one.seat.name if one.seat else THE_GMS_OWN if one.is_npc else GONE for one in characters}
        times: Counter[str] = Counter()
        for character_id, count in self.times_by("character", self.by_chance).items():
            times[players.get(character_id, "Deleted characters")] += count
        return times

    @cached_property
    def requests(self) -> tuple[int, int]:
        """How many 3d6 rolls the GM asked for and got, and how many of those a player talked down first."""
        characters = Character.objects.filter(campaign__in=self._campaigns)
        asks = Ask.objects.filter(character__in=characters, state=Ask.State.ROLLED, attempt__isnull=False)
        standing = asks.filter(roll__struck=False)
        return standing.count(), standing.filter(pleas__state=Plea.State.ACCEPTED).distinct().count()

    @cached_property
    def tokens(self) -> dict[str, list[int]]:
        """By name: what was left of each hand of tokens or points that is over."""
        hands = Holding.objects.filter(Q(ended=True) | Q(left=0), character__in=self._party, left__isnull=False)
        left = defaultdict(list)
        for name, count in hands.exclude(source__roll__struck=True).values_list("name", "left"):
            left[name].append(count or 0)
        return left

    @cached_property
    def endings(self) -> Counter[str]:
        games = Game.objects.filter(campaign__in=self._campaigns, ending__isnull=False)
        return Counter(games.values_list("ending__text", flat=True))
