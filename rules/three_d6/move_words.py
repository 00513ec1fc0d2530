"""A move as it reads on its card."""

from dataclasses import dataclass

from rules.three_d6.explain import described
from rules.three_d6.library import Library
from rules.three_d6.moves import ALWAYS, Clause, Method, Move, Option, Stock
from rules.three_d6.requirements import NOTHING, NeedsSkill
from rules.three_d6.roll import Outcome
from rules.words import counted, listed

_HEADINGS = {
    **{outcome.value: outcome.label for outcome in Outcome},
    **{"heads": "Heads", "tails": "Tails", "one": "On a 1", "two": "On a 2", "three": "On a 3", ALWAYS: "Then"},
}


def heading(outcome: str) -> str:
    return _HEADINGS[outcome]


def stock_in_words(stock: Stock, noun: str) -> str:
    amount = counted(stock.count, noun) if stock.count else f"d6/2 {noun}s"
    return f"{amount} {stock.span.in_words()}".strip()


def then_in_words(clause: Clause) -> str:
    return f"{clause.then.removesuffix('.')}, {clause.span.in_words()}." if clause.span else clause.then


def option_in_words(option: Option, library: Library) -> str:
    does = option.effect.in_words(library.name_of) if option.effect else ""
    return f"{option.text} ({does})" if does else option.text


def gifts_in_words(clause: Clause, library: Library) -> list[str]:
    who = "The GM picks" if clause.gm_picks else "Pick"
    gifts = [f"{who} {counted(n, kind)}" for n, kind in ((clause.pick, "option"), (clause.pick_bad, "bad option")) if n]
    gifts += [stock_in_words(s, noun) for s, noun in ((clause.tokens, "token"), (clause.points, "point")) if s]
    if clause.effect:
        gifts.append(": ".join(filter(None, [clause.effect.name, clause.effect.in_words(library.name_of)])))
    return gifts + [change.in_words(library.name_of) for change in clause.changes]


@dataclass(frozen=True)
class Line:
    heading: str
    then: str
    gifts: list[str]
    branches: list["Line"]


@dataclass(frozen=True)
class MoveWords:
    move: Move
    library: Library

    @property
    def trigger(self) -> str:
        move = self.move
        if move.each_session:
            return "at the start of each game session"
        return f"{'if' if move.is_condition else 'when'} {move.trigger.rstrip('.,')}"

    @property
    def opening(self) -> str:
        move = self.move
        added = move.trait or move.skill
        plus = " + a skill of your choice" if move.any_skill else ""
        if added:
            plus = f" + {self.library.name_of(added)}"
        dice = {
            Method.THREE_DICE: f", roll 3d6{plus}",
            Method.TAKE: f", take {move.take}",
            Method.HALF_DIE: ", roll d6/2",
            Method.COIN: ", flip a coin",
        }.get(move.method, "")
        return f"{self.trigger[0].upper()}{self.trigger[1:]}{dice}:"

    @property
    def lines(self) -> list[Line]:
        return [self._line(heading(key), clause) for key, clause in self.move.clauses.items()]

    def _line(self, title: str, clause: Clause) -> Line:
        branches = [self._line(f"If {branch.condition}", branch) for branch in clause.branches]
        return Line(title, then_in_words(clause), gifts_in_words(clause, self.library), branches)

    @property
    def lists(self) -> list[tuple[str, list[str]]]:
        priced = any(c.points for clause in self.move.clauses.values() for c in (clause, *clause.branches))
        good = [
            option_in_words(option, self.library) + (f" · {counted(option.price, 'point')}" if priced else "")
            for option in self.move.options
        ]
        bad = [option_in_words(option, self.library) for option in self.move.bad_options]
        return [(title, options) for title, options in (("Options", good), ("Bad options", bad)) if options]

    @property
    def access(self) -> str:
        move, library = self.move, self.library
        ways = [f"granted by {described(NeedsSkill(*grant), library)}" for grant in move.granted_by]
        if move.for_everyone:
            ways.append("open to all")
        if move.price is not None:
            ways.append(f"bought for {move.price} XP")
        needs = f" It needs {described(move.requires, library)}." if move.requires != NOTHING else ""
        words = listed(ways, "or")
        return f"{words[0].upper()}{words[1:]}.{needs}"
