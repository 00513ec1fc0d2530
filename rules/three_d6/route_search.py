"""Choosing, among all the ways that requirements allow, the ranks that reach a goal for the least XP.

Traits and insanities cost no XP: they are favours of the GM. Of two choices at one price, the one with fewer favours
wins, and then the one that imposes less.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from rules.three_d6.building import Budget, move_price, price
from rules.three_d6.library import Skill, SkillRank
from rules.three_d6.moves import Move
from rules.three_d6.requirements import Group, Mode, NeedsInsanity, NeedsSkill, NeedsTrait, Requirement
from rules.three_d6.sheet import Sheet

MOST_TRIES = 3000
MOST_STEPS = 100

Favour = NeedsTrait | NeedsInsanity


@dataclass(frozen=True)
class _Purchase:
    rank: SkillRank
    xp: int


@dataclass(frozen=True)
class _Either:
    options: tuple["Requirement | _Purchase", ...]


_Wanted = Requirement | _Purchase | _Either


@dataclass
class Choice:
    ranks: dict[SkillRank, int | None] = field(default_factory=dict)
    """Those that do not count yet, each with its price. None for one that comes by itself."""
    favours: dict[str, Favour] = field(default_factory=dict)
    """The most that is needed of each trait, and of insanity."""
    xp: int = 0
    impositions: int = 0
    undecided: list[_Either] = field(default_factory=list)

    @property
    def cost(self) -> tuple[int, int, int]:
        return self.xp, len(self.favours), self.impositions

    def copy(self) -> "Choice":
        return replace(self, ranks=dict(self.ranks), favours=dict(self.favours), undecided=list(self.undecided))


class _DeadEnd(Exception):
    pass


@dataclass
class Search:
    """Depth first, cheapest option first, leaving out whatever already costs as much as the best so far."""

    sheet: Sheet
    budget: Budget | None
    allowed: Collection[type[Favour]] = (NeedsTrait, NeedsInsanity)
    obstacles: dict[str, None] = field(default_factory=dict)
    """What closed the ways that lead nowhere, in words, each once."""
    gave_up: bool = False

    def cheapest(self, goal: SkillRank) -> Choice | None:
        best, tries = None, 0
        waiting = self._options(Choice(), _Either((NeedsSkill(*goal),)))
        while waiting and tries < MOST_TRIES:
            choice = waiting.pop()
            if best and choice.cost >= best.cost:
                continue
            if not choice.undecided:
                best = choice
                continue
            either = choice.undecided.pop()
            waiting += self._options(choice, either)
            tries += len(either.options)
        self.gave_up |= bool(waiting)
        return best

    def _options(self, choice: Choice, either: _Either) -> list[Choice]:
        """The dearest first. One that adds nothing is the only one worth trying."""
        options = []
        for option in either.options:
            try:
                options.append(extended := self._with(choice, option))
            except _DeadEnd:
                continue
            if extended == choice:
                return [extended]
        return sorted(options, key=lambda option: option.cost)[::-1]

    def _with(self, choice: Choice, first: _Wanted) -> Choice:
        choice, wanted = choice.copy(), [first]
        while wanted:
            match need := wanted.pop():
                case _Either() if len(need.options) == 1:
                    wanted += need.options
                case _Either():
                    choice.undecided.append(need)
                case _Purchase():
                    choice.ranks[need.rank], choice.xp = need.xp, choice.xp + need.xp
                case _ if need.met_by(self.sheet):
                    pass
                case Group():
                    wanted += need.parts if need.mode is Mode.ALL else [_Either(need.parts)]
                case NeedsTrait() | NeedsInsanity():
                    self._add_favour(choice, need)
                case _ if (need.subject, need.at_least) not in choice.ranks:
                    wanted += self._add_rank(choice, (need.subject, need.at_least))
        return choice

    def _add_favour(self, choice: Choice, need: Favour) -> None:
        trait = self.sheet.library.traits.get(need.subject)
        if trait and trait.retired:
            raise self._dead_end(f"the GM has retired {trait.name}")
        if type(need) not in self.allowed:
            raise _DeadEnd
        if need.subject not in choice.favours or choice.favours[need.subject].at_least < need.at_least:
            choice.favours[need.subject] = need

    def _add_rank(self, choice: Choice, rank: SkillRank) -> list[_Wanted]:
        """Gives what it asks for in its turn."""
        library = self.sheet.library
        if library.hides(rank[0]):
            raise self._dead_end("it needs something secret")
        if len(choice.ranks) >= MOST_STEPS:
            self.gave_up = True
            raise _DeadEnd
        choice.ranks[rank] = None
        if move := library.moves.get(rank[0]):
            return self._for_a_move(move)
        skill = library.skills[rank[0]]
        choice.impositions += rank[1] in skill.imposes and rank[1] > self.sheet.bought_rank(skill)
        return self._for_a_rank(skill, rank[1])

    def _for_a_rank(self, skill: Skill, rank: int) -> list[_Wanted]:
        wanted: list[_Wanted] = [skill.requirement(rank)]
        if skill.limited_to:
            wanted.append(NeedsSkill(skill.limited_to, rank))
        if rank > 1:
            wanted.append(NeedsSkill(skill.id, rank - 1))
        if rank <= self.sheet.bought_rank(skill):
            return wanted
        if skill.retired:
            raise self._dead_end(f"the GM has retired {skill.name}")
        for_free = [NeedsSkill(skill.minor_of, 1)] if skill.free and skill.minor_of else []
        return [*wanted, _Either((*for_free, _Purchase((skill.id, rank), price(rank, self.budget))))]

    def _for_a_move(self, move: Move) -> list[_Wanted]:
        if move.for_everyone or move.id in self.sheet.purchases:
            return [move.requires]
        ways: list[Requirement | _Purchase] = [NeedsSkill(*grant) for grant in move.granted_by]
        if (move.price is not None or not self.budget) and not (move.retired or self.sheet.holds(move)):
            ways.append(_Purchase((move.id, 1), move_price(move, self.budget)))
        if not ways:
            raise self._dead_end(f"the GM has retired {move.name}")
        return [move.requires, _Either(tuple(ways))]

    def _dead_end(self, why: str) -> _DeadEnd:
        self.obstacles[why] = None
        return _DeadEnd()
