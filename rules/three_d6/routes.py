"""The way from a sheet to any rank or move, step by step."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from graphlib import TopologicalSorter

from rules.refusal import Refusal
from rules.three_d6.building import Budget, change_to_reach, lock_on
from rules.three_d6.explain import described, imposed
from rules.three_d6.library import Library, SkillRank
from rules.three_d6.requirements import (
    Degree,
    Group,
    Mode,
    Need,
    NeedsInsanity,
    NeedsMove,
    NeedsSkill,
    NeedsTrait,
    Requirement,
    path_in_use,
)
from rules.three_d6.route_search import MOST_STEPS, Choice, Favour, Search
from rules.three_d6.sheet import Insanity, Sheet
from rules.words import first_few, listed, one


class State(StrEnum):
    HELD = "held"
    OPEN = "open"
    """It can be bought now, given the XP."""
    LOCKED = "locked"
    FREE = "free"
    """It comes by itself, or wakes, once the steps before it are taken."""
    GM = "gm"


@dataclass(frozen=True)
class Step:
    need: Need
    name: str
    state: State
    xp: int = 0
    imposes: str = ""
    after: tuple[str, ...] = ()
    """The keys of the steps that lead to it."""

    @property
    def key(self) -> str:
        return key_of(self.need)

    @property
    def kind(self) -> str:
        kinds = {NeedsSkill: "rank", NeedsMove: "move", NeedsTrait: "trait", NeedsInsanity: "insanity"}
        return kinds[type(self.need)]


@dataclass(frozen=True)
class Way:
    steps: tuple[Step, ...]
    """In an order in which they can be taken."""
    held: tuple[Step, ...]
    """What those rest on, and is on the sheet already."""

    @property
    def xp(self) -> int:
        return sum(step.xp for step in self.steps)

    @property
    def favours(self) -> list[Step]:
        return [step for step in self.steps if step.state is State.GM]

    @property
    def through(self) -> frozenset[str]:
        """The kinds of thing that it needs from the GM."""
        return frozenset(step.kind for step in self.favours)

    @property
    def through_in_words(self) -> str:
        return listed(one(kind) for kind in sorted(self.through, reverse=True))

    @property
    def next_purchase(self) -> Step | None:
        return min((step for step in self.steps if step.state is State.OPEN), key=lambda step: step.xp, default=None)


@dataclass(frozen=True)
class Route:
    goal: Step
    ways: tuple[Way, ...]
    """The cheapest, and then any that need another kind of thing from the GM, or nothing."""
    is_cheapest: bool
    """False if the search gave up."""

    @property
    def is_reached(self) -> bool:
        return not self.ways[0].steps


def key_of(need: Need) -> str:
    return f"{need.subject}-{int(need.at_least)}"


def need_for(library: Library, rank: SkillRank) -> NeedsSkill | NeedsMove:
    return NeedsMove(rank[0]) if rank[0] in library.whole.moves else NeedsSkill(*rank)


def name_of(need: Need, library: Library) -> str:
    if isinstance(need, NeedsMove):
        return library.name_of(need.subject)
    words = described(need, library)
    return words[0].upper() + words[1:]


def route_to(sheet: Sheet, goal: SkillRank, budget: Budget | None) -> Route:
    """A move's rank is 1. A goal that cannot be reached is refused, with the reason."""
    library, need = sheet.library, need_for(sheet.library, goal)
    _check_goal(sheet, goal)
    search = Search(sheet, budget)
    if (choice := search.cheapest(goal)) is None:
        raise Refusal(f"{name_of(need, library)} cannot be reached: {_why_not(search)}.", "skill")
    ways = [_Walk(sheet, choice).to(goal)]
    if ways[0].favours:
        others = (Search(sheet, budget, allowed).cheapest(goal) for allowed in ([NeedsTrait], [NeedsInsanity], []))
        ways += [_Walk(sheet, other).to(goal) for other in others if other]
    worthwhile: list[Way] = []
    for way in sorted(ways, key=lambda way: (way.xp, len(way.through))):
        if not any(better.through <= way.through for better in worthwhile):
            worthwhile.append(way)
    held = Step(need, name_of(need, library), State.HELD)
    last = next((step for step in worthwhile[0].steps if step.key == held.key), held)
    return Route(last, tuple(worthwhile), is_cheapest=not search.gave_up)


def _check_goal(sheet: Sheet, goal: SkillRank) -> None:
    entry = sheet.library.moves.get(goal[0]) or sheet.library.skills[goal[0]]
    if goal[1] not in (ranks := getattr(entry, "ranks", range(1, 2))):
        raise Refusal(f"{entry.name} has {f'ranks 1 to {ranks[-1]}' if ranks[1:] else 'only rank 1'}.", "rank")
    if entry.retired and not sheet.rank_counts(*goal):
        raise Refusal(f"The GM has retired {entry.name}, so it cannot be reached.", "skill")


def _why_not(search: Search) -> str:
    if search.gave_up:
        return f"Thrice found no way of {MOST_STEPS} steps or fewer. Aim for something nearer first"
    return listed(first_few(list(search.obstacles)))


@dataclass
class _Walk:
    """Taking the chosen ranks in turn. The GM is asked for no more than each needs, when it needs it."""

    start: Sheet
    choice: Choice
    steps: dict[str, Step] = field(default_factory=dict)
    held: dict[str, Step] = field(default_factory=dict)

    def to(self, goal: SkillRank) -> Way:
        now, ranks = self.start, self.choice.ranks
        before = {rank: [other for other in self._rests_on(rank) if other in ranks] for rank in ranks}
        for rank in TopologicalSorter(before).static_order():
            now = self._take(now, rank, before[rank])
        self._with_favours(now, lambda sheet: sheet.rank_counts(*goal))  # Its own imposition can put it to sleep.
        return Way(tuple(self.steps.values()), tuple(self.held.values()))

    def _rests_on(self, rank: SkillRank) -> list[SkillRank]:
        move = self.start.library.moves.get(rank[0])
        return move.rests_on() if move else list(self.start.library.skills[rank[0]].rests_on(rank[1]))

    def _take(self, now: Sheet, rank: SkillRank, before: list[SkillRank]) -> Sheet:
        library, need = now.library, need_for(now.library, rank)
        xp = None if _has(now, rank) else self.choice.ranks[rank]
        is_ready = (lambda sheet: sheet.rank_counts(*rank)) if xp is None else (lambda sheet: _is_open(sheet, rank))
        now, asked = self._with_favours(now, is_ready)
        after = [*(key_of(need_for(library, other)) for other in before), *asked, *self._supports(now, rank)]
        step = Step(need, name_of(need, library), State.FREE, after=tuple(dict.fromkeys(after)))
        if xp is not None:
            skill = library.skills.get(rank[0])
            is_next = not skill or self.start.bought_rank(skill) == rank[1] - 1
            state = State.OPEN if is_next and _is_open(self.start, rank) else State.LOCKED
            imposes = imposed(skill.imposes[rank[1]], library) if skill and rank[1] in skill.imposes else ""
            step = replace(step, state=state, xp=xp, imposes=imposes)
            now = replace(now, purchases={**now.purchases, rank[0]: rank[1]})
        self.steps[step.key] = step
        return now

    def _with_favours(self, now: Sheet, is_ready: Callable[[Sheet], bool]) -> tuple[Sheet, list[str]]:
        """Gives the keys of the steps that it adds too. A trait that a rank has lowered may have to be put back."""
        if is_ready(now):
            return now, []
        most: dict[str, Favour] = {id: NeedsTrait(id, self.start.trait_value(id)) for id in now.library.traits}
        asked = {subject: need for subject, need in (most | self.choice.favours).items() if not need.met_by(now)}
        for subject in list(asked):
            while subject in asked and is_ready(_granted(now, less := _one_less(now, asked, subject))):
                asked = less
        keys = []
        for need in asked.values():
            step = Step(need, name_of(need, now.library), State.GM)
            keys.append(step.key if step.key not in self.steps else f"{step.key}-again-{len(self.steps)}")
            self.steps[keys[-1]] = step
            self.held.pop(step.key, None)
        return _granted(now, asked), keys

    def _supports(self, now: Sheet, rank: SkillRank) -> Iterator[str]:
        for need in path_in_use(_asked_by(now, rank), now, set()):
            if isinstance(need, Group):
                continue
            if key_of(need) not in self.steps and need.met_by(self.start):
                self.held[key_of(need)] = Step(need, name_of(need, now.library), State.HELD)
            if key_of(need) in self.steps | self.held:
                yield key_of(need)


def _asked_by(sheet: Sheet, rank: SkillRank) -> Requirement:
    if move := sheet.library.moves.get(rank[0]):
        grants = [NeedsSkill(*grant) for grant in move.granted_by if sheet.rank_counts(*grant)]
        return Group(Mode.ALL, (move.requires, *grants[:1]))
    skill = sheet.library.skills[rank[0]]
    below = [NeedsSkill(skill.id, rank[1] - 1)] if rank[1] > 1 else []
    limit = [NeedsSkill(skill.limited_to, rank[1])] if skill.limited_to else []
    return Group(Mode.ALL, (*below, *limit, skill.requirement(rank[1])))


def _has(sheet: Sheet, rank: SkillRank) -> bool:
    move = sheet.library.moves.get(rank[0])
    return sheet.holds(move) if move else sheet.bought_rank(sheet.library.skills[rank[0]]) >= rank[1]


def _is_open(sheet: Sheet, rank: SkillRank) -> bool:
    move = sheet.library.moves.get(rank[0])
    return move.requires.met_by(sheet) if move else lock_on(sheet, sheet.library.skills[rank[0]], rank[1]) is None


def _one_less(sheet: Sheet, favours: dict[str, Favour], subject: str) -> dict[str, Favour]:
    others, need = {key: other for key, other in favours.items() if key != subject}, favours[subject]
    if isinstance(need, NeedsTrait):
        is_needless = need.at_least - 1 <= sheet.trait_value(subject)
        return others if is_needless else favours | {subject: NeedsTrait(subject, need.at_least - 1)}
    is_needless = need.at_least - 1 <= sheet.insanity_degree()
    return others if is_needless else favours | {subject: NeedsInsanity(Degree(need.at_least - 1))}


def _granted(sheet: Sheet, favours: dict[str, Favour]) -> Sheet:
    for need in favours.values():
        if isinstance(need, NeedsTrait):
            change = change_to_reach(sheet, sheet.library.traits[need.subject], need.at_least)
            sheet = replace(sheet, trait_changes={**sheet.trait_changes, need.subject: change})
        else:
            sheet = replace(sheet, own_insanities=(*sheet.own_insanities, Insanity("", need.at_least)))
    return sheet
