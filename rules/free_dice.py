"""Free dice, for all that the games do not cover: "2d6+3 damage". What is not understood is refused, never guessed."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from rules.refusal import Refusal

MOST_DICE, MOST_SIDES, MOST_TERMS, LARGEST_NUMBER = 100, 1000, 20, 9999
MOST_EXPLOSIONS = 100
COIN = "coin"
EXAMPLES = "Try 2d6+3, d%, 4dF, 4d6kh3, d6!, d6/2 or coin, and then any label."

Die = Callable[[int], int]
"""Throws one die with so many sides."""

_TERM = re.compile(
    r"(?:(?P<count>[0-9]{1,9})?d(?P<sides>[0-9]{1,9}|%|f)(?:(?P<explodes>!)|(?P<halved>/2)|(?P<rule>[kd][hl])(?P<n>[0-9]{1,9})?)?"
    r"|(?P<number>[0-9]{1,9}))(?=$|[\s+-])",
    re.IGNORECASE | re.ASCII,
)
_SIGN = re.compile(r"\s*([+-])\s*")
_MORE_NOTATION = re.compile(
    r"(?i)[^\w\"'“‘(#]|[0-9]|(d([0-9%]|f\b)|[kd][hl]?[0-9]+\b|[kd][hl]\b|[xr] ?[0-9]|(plus|minus|coin)\b)"
    r"|(k|x|keep|drop|times|and) +(d?[0-9]|high|low|best|worst)|(with +)?(dis)?adv(antage)?$"
)


def server_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


@dataclass(frozen=True)
class Term:
    sign: int
    written: str
    count: int = 0
    sides: int = 0
    number: int = 0
    fudge: bool = False
    explodes: bool = False
    halved: bool = False
    keep: int = 0
    keep_lowest: bool = False


@dataclass(frozen=True)
class Fallen:
    """One term, thrown."""

    written: str
    sides: int
    faces: tuple[int, ...]
    dropped: tuple[int, ...]
    """Places in `faces`."""
    value: int


@dataclass(frozen=True)
class FreeRoll:
    expression: str
    terms: tuple[Fallen, ...]
    total: int | None
    """None for a coin."""
    coin: str = ""


def is_command(typed: str) -> bool:
    return re.match(r"(?i)/r(oll)?(?![a-ce-z]|d(?!f\b)[a-z])", typed) is not None


def roll(typed: str, die: Die = server_die) -> tuple[FreeRoll, str]:
    """From "/r 2d6+3 damage": the roll, and its label."""
    asked = re.sub(r"(?i)^/r(oll)?", "", typed).strip()
    if coin := re.match(rf"(?i){COIN}(?=$|\s)", asked):
        label = _label(asked[coin.end() :])
        return FreeRoll(COIN, (), None, "heads" if die(2) == 1 else "tails"), label
    terms, label = _parse(asked)
    fallen = tuple(_throw(term, die) for term in terms)
    expression = "".join(f" {'+' if term.sign > 0 else '−'} {term.written}" for term in terms)
    written = expression.removeprefix(" + ") if terms[0].sign > 0 else "−" + expression.removeprefix(" − ")
    return FreeRoll(written, fallen, sum(term.value for term in fallen)), label


def _refusal(why: str) -> Refusal:
    return Refusal(f"{why} {EXAMPLES}", "text")


def _parse(asked: str) -> tuple[list[Term], str]:
    plain, terms, place = asked.translate(str.maketrans("−–—", "---")), list[Term](), 0
    while (sign := _SIGN.match(plain, place)) or not terms:
        place = sign.end() if sign else place
        found = _TERM.match(plain, place)
        if found is None:
            rest = asked[place:].split()
            raise _refusal(f"“{rest[0][:40]}” is not dice that Thrice knows." if rest else "Say what to roll.")
        terms.append(_term(found, -1 if sign and sign[1] == "-" else 1))
        place = found.end()
        if len(terms) > MOST_TERMS or sum(term.count for term in terms) > MOST_DICE:
            raise Refusal(f"A roll has at most {MOST_DICE} dice, in at most {MOST_TERMS} terms.", "text")
    if not any(term.count for term in terms):
        raise _refusal("There are no dice in that.")
    return terms, _label(asked[place:])


def _label(rest: str) -> str:
    if _MORE_NOTATION.match((label := rest.strip()).removeprefix("(").removesuffix(")")):
        raise _refusal(f"“{label.split()[0][:40]}” looks like more dice, and not a label.")
    return label


def _term(found: re.Match[str], sign: int) -> Term:
    if found["number"]:
        if int(found["number"]) > LARGEST_NUMBER:
            raise Refusal(f"A number in a roll is at most {LARGEST_NUMBER}.", "text")
        return Term(sign, str(int(found["number"])), number=int(found["number"]))
    count, named, rule = int(found["count"] or 1), found["sides"].lower(), (found["rule"] or "").lower()
    sides = {"%": 100, "f": 3}.get(named) or int(named)
    if count < 1 or not 2 <= sides <= MOST_SIDES:
        raise Refusal(f"Roll at least one die, with from 2 to {MOST_SIDES} sides.", "text")
    if named == "f" and (found["explodes"] or found["halved"]):
        raise Refusal("A Fudge die is not exploded or halved.", "text")
    if found["halved"] and count > 1:
        raise Refusal("Halving several dice could mean each or their sum. Halve them one by one: d6/2 + d6/2.", "text")
    keep = count if not rule else int(found["n"] or 1) if rule[0] == "k" else count - int(found["n"] or 1)
    if not 1 <= keep <= count:
        raise Refusal(f"Of {count} dice, keep from 1 to {count}.", "text")
    written, explodes, halved = found[0].lower().replace("f", "F"), bool(found["explodes"]), bool(found["halved"])
    return Term(sign, written, count, sides, 0, named == "f", explodes, halved, keep, rule in ("kl", "dh"))


def _throw(term: Term, die: Die) -> Fallen:
    faces: list[int] = []
    owed = term.count
    while len(faces) < min(owed, term.count + MOST_EXPLOSIONS):
        faces.append(die(term.sides) - 2 * term.fudge)
        owed += term.explodes and faces[-1] == term.sides
    worst_first = sorted(range(len(faces)), key=faces.__getitem__, reverse=term.keep_lowest)
    dropped = tuple(sorted(worst_first[: term.count - term.keep]))
    value = term.number + sum(face for place, face in enumerate(faces) if place not in dropped)
    sides = 0 if term.fudge else term.sides
    return Fallen(term.written, sides, tuple(faces), dropped, term.sign * ((value + 1) // 2 if term.halved else value))
