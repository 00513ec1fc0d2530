"""Reading free dice as people write them. What is not understood is refused, and nothing is rolled in part."""

import re
from dataclasses import dataclass, replace
from typing import NoReturn

from rules.refusal import Refusal

MOST_DICE, MOST_SIDES, MOST_TERMS, LARGEST_NUMBER = 100, 1000, 20, 9999
MOST_RESULTS, DEEPEST = 20, 5
EXAMPLES = "Try 2d6+3, d%, 4dF, 4d6kh3, d6!, 8d10>=8 or coin, and then any label."

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_OTHER_KEYBOARDS = str.maketrans("‐‑‒–—−÷・「」【】《》≧≦", "------//[][]<>≥≤")

_REPEAT = r"([0-9]{1,9})\s*[x×]\s*(?=[0-9]*d|\()"
_DICE = (
    r"(?P<count>[0-9]{1,9})?d(?P<sides>[0-9]{1,9}|%|f)"
    r"(?:(?P<explodes>!)|(?P<halved>/2)|(?P<rule>k[hl]?|d[hl]|d(?=[0-9]))(?P<n>[0-9]{1,9})?)?"
    r"(?:\s*(?P<test>>=|<=|=>|=<|[≥≤<>])\s*(?P<target>[0-9]{1,9}))?"
)
_TERM = rf"(?:{_DICE}|(?P<number>[0-9]{{1,9}}))(?:\s*\[(?P<tag>[^\[\]\n]{{1,40}})\])?"
_TERM_ENDS = r"(?=$|[-+*×)#\s]|[.,:](?:\s|$)|[^\x00-\x7f](?![0-9]))"
_STARTS_LIKE_DICE = re.compile(
    r"(?i)[^\w\"'“‘(]|\d|(d([0-9%]|f\b)|[kd][hl]?[0-9]+\b|[kd][hl]\b|[xr] ?[0-9]|(plus|minus|coin)\b)"
    r"|(k|x|keep|drop|times|and) +(d?[0-9]|high|low|best|worst)|(dis)?advantage$"
)
_HOLDS_DICE = re.compile(
    r"(?:[+*×/]|(?<!\w)-|[<>]=?|[≥≤])\s*(\d+|d[0-9%f]+\b)|\b\d*d(\d+\b|%|f\b)(?!-)|\bx\d+\b|\b(plus|minus) \d+"
    r"|\b(k[hl]?|d[hl])\d+\b|\b(keep|drop) (the )?(\d+ )?(high|low)est\b"
    r"|\bwith (dis)?advantage\b|\b(dis)?adv(antage)?\)?$",
    re.IGNORECASE | re.ASCII,
)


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
    factor: int = 1
    counted: range | None = None
    """The faces that count one each, where the dice are counted and not added."""


@dataclass(frozen=True)
class Sum:
    written: str
    terms: tuple[Term, ...]

    def times(self, factor: int, written: str) -> "Sum":
        terms = tuple(replace(term, factor=term.factor * factor) for term in self.terms)
        if any(term.factor > LARGEST_NUMBER for term in terms):
            raise Refusal(f"A roll is multiplied by at most {LARGEST_NUMBER}.", "text")
        return Sum(written, terms)


@dataclass(frozen=True)
class Notation:
    written: str
    terms: tuple[Term, ...]
    repeats: int
    label: str


def as_on_a_plain_keyboard(typed: str) -> str:
    """Letter for letter, so that a place in the one is the same place in the other."""
    plain = typed.translate(_FULL_WIDTH | _OTHER_KEYBOARDS)
    return re.sub(r"(?<=[0-9a-zA-Z%)\]\s])ー", "-", plain)  # What the minus key of a Japanese keyboard gives.


def read(typed: str) -> Notation:
    reader = _Reader(typed)
    repeat = reader.take(_REPEAT)
    repeats = int(repeat[1]) if repeat else 1
    if not 1 <= repeats <= MOST_RESULTS:
        raise Refusal(f"Ask for from 1 to {MOST_RESULTS} results.", "text")
    whole = reader.whole()
    dice = sum(term.count for term in whole.terms)
    if not dice:
        _refuse("There are no dice in that.")
    if dice * repeats > MOST_DICE:
        raise _too_much()
    if len(whole.terms) > 1 and any(term.counted for term in whole.terms):
        raise Refusal("A count, such as 8d10>=8, tests each die and not a sum. Roll it by itself.", "text")
    written = f"{repeats}x {whole.written}" if repeats > 1 else whole.written
    return Notation(written, whole.terms, repeats, label_in(typed[reader.place :]))


def label_in(rest: str) -> str:
    """After #, anything is a label. Without it, words that look like more of the roll are refused."""
    label = re.sub(r"^[.,:](\s|$)", "", rest).strip()
    plain = as_on_a_plain_keyboard(label)
    words, marked, _ = plain.partition("#")
    if _STARTS_LIKE_DICE.match(words.removeprefix("(").removesuffix(")")):
        _refuse(f"“{label.split()[0][:40]}” looks like more dice, and not a label.")
    if more := _HOLDS_DICE.search(words.rstrip()):
        raise Refusal(
            f"“{more[0][:40]}” stands among words, and would not be rolled. Put all the dice first, as in "
            "2d6[fire] + 1d6[cold] or d20+5 attack. If it is only a label, put # before the words.",
            "text",
        )
    return label[1:].strip() if marked and not words else label


def _refuse(why: str) -> NoReturn:
    raise Refusal(f"{why} {EXAMPLES}", "text")


def _too_much() -> Refusal:
    return Refusal(f"A roll has at most {MOST_DICE} dice, in at most {MOST_TERMS} terms.", "text")


class _Reader:
    def __init__(self, typed: str) -> None:
        self.typed, self.plain, self.place = typed, as_on_a_plain_keyboard(typed), 0
        self.depth = 0

    def _require_plain_tags(self) -> None:
        for tag in re.findall(r"\[([^\[\]]*)\]", self.plain[: self.place]):
            if _HOLDS_DICE.search(tag):
                _refuse(f"What is in [{tag[:40]}] would not be rolled.")

    def whole(self) -> Sum:
        whole = self.sum()
        self._require_plain_tags()
        return whole

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(rf"\s*{pattern}", re.IGNORECASE).match(self.plain, self.place)
        self.place = found.end() if found else self.place
        return found

    def sum(self) -> Sum:
        written, terms = "", list[Term]()
        while (signs := self.take(r"[+-](\s*-)?")) or not terms:
            sign = -1 if signs and signs[0].count("-") == 1 else 1
            part = self._product()
            if terms:
                written += " + " if sign > 0 else " − "
            elif sign < 0:
                written = "−"
            written += part.written
            terms += [replace(term, sign=term.sign * sign) for term in part.terms]
            if len(terms) > MOST_TERMS:
                raise _too_much()
        return Sum(written, tuple(terms))

    def _product(self) -> Sum:
        before = self.take(r"([0-9]{1,9})\s*\*")
        part = self._bracketed() if self.take(r"\(") else self._term()
        if before:
            part = part.times(int(before[1]), f"{part.written} × {int(before[1])}")
        # After dice, "x2" may as well mean "twice", so it multiplies only a bracket.
        times = "[*×x]" if part.written.endswith(")") else "[*×]"
        while after := self.take(rf"{times}\s*([0-9]{{1,9}}){_TERM_ENDS}"):
            part = part.times(int(after[1]), f"{part.written} × {int(after[1])}")
        return part

    def _bracketed(self) -> Sum:
        self.depth += 1
        if self.depth > DEEPEST:
            raise Refusal(f"Brackets go at most {DEEPEST} deep.", "text")
        inside = self.sum()
        if not self.take(r"\)"):
            _refuse("A bracket is not closed where its dice end.")
        self.depth -= 1
        return Sum(f"({inside.written})", inside.terms)

    def _term(self) -> Sum:
        found = self.take(_TERM + _TERM_ENDS)
        if found is None:
            rest = self.typed[self.place :].split()
            _refuse(f"“{rest[0][:40]}” is not dice that Thrice knows." if rest else "Say what to roll.")
        term = _number(int(found["number"])) if found["number"] else _dice(found)
        if found["tag"]:
            term = replace(term, written=f"{term.written}[{self.typed[slice(*found.span('tag'))]}]")
        return Sum(term.written, (term,))


def _number(number: int) -> Term:
    if number > LARGEST_NUMBER:
        raise Refusal(f"A number in a roll is at most {LARGEST_NUMBER}.", "text")
    return Term(1, str(number), number=number)


def _dice(found: re.Match[str]) -> Term:
    count, named, rule = int(found["count"] or 1), found["sides"].lower(), (found["rule"] or "").lower()
    sides, fudge = {"%": 100, "f": 3}.get(named) or int(named), named == "f"
    if count < 1 or not 2 <= sides <= MOST_SIDES:
        raise Refusal(f"Roll at least one die, with from 2 to {MOST_SIDES} sides.", "text")
    if fudge and (found["explodes"] or found["halved"] or found["test"]):
        raise Refusal("A Fudge die is not exploded, halved or counted.", "text")
    if found["halved"] and (count > 1 or found["test"]):
        raise Refusal("Halving several dice could mean each or their sum. Halve them one by one: d6/2 + d6/2.", "text")
    if rule == "d" and not found["count"]:
        _refuse("There is only one die, so none can be dropped.")
    keep = count
    if rule:
        keep = int(found["n"] or 1) if rule.startswith("k") else count - int(found["n"] or 1)
    if not 1 <= keep <= count:
        raise Refusal(f"Of {count} dice, keep from 1 to {count}.", "text")
    parts = ("count", "sides", "explodes", "halved", "rule", "n")
    written = "{}d{}{}{}{}{}".format(*(found[part] or "" for part in parts)).lower().replace("f", "F")
    term = Term(1, written, count, sides, 0, fudge, bool(found["explodes"]), bool(found["halved"]), keep)
    term = replace(term, keep_lowest=rule in ("kl", "dh"))
    return _counting(term, found["test"], int(found["target"])) if found["test"] else term


def _counting(term: Term, test: str, target: int) -> Term:
    if test in "<>":
        raise Refusal(f"Dice rollers differ on whether {test}{target} counts {target} itself. Write {test}=.", "text")
    if not 1 <= target <= term.sides:
        raise Refusal(f"A count tests each die and not their sum, and no d{term.sides} shows {target}.", "text")
    if test in (">=", "=>", "≥"):
        return replace(term, written=f"{term.written}≥{target}", counted=range(target, term.sides + 1))
    return replace(term, written=f"{term.written}≤{target}", counted=range(1, target + 1))
