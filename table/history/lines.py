"""Any card as one line of plain words: for the history's rows, its files, and Discord."""

import re
from dataclasses import dataclass, replace
from typing import Any

from rules.free_dice import FreeRoll
from rules.words import added, listed, number, signed
from table.projection.cards import Card, MessageCard
from table.projection.rolls import RollCard
from table.projection.village_cards import FightCard


@dataclass(frozen=True)
class Line:
    card: Card
    who: str
    what: str
    note: str = ""
    modifiers: str = ""
    dice: str = ""
    result: int | None = None
    outcome: str = ""
    remarks: str = ""
    struck: bool = False
    covered: bool = False
    """A neighbour must not read it off the screen."""
    free_roll: FreeRoll | None = None
    is_speech: bool = False
    working: str = ""
    """The sum that leads to the result."""
    tone: str = "name"
    """The class of its outcome on the page."""

    @property
    def small_print(self) -> str:
        return " · ".join(filter(None, (self.modifiers, self.remarks)))


def line_of(card: Card) -> Line:
    if isinstance(card, RollCard):
        return _roll(card)
    if isinstance(card, MessageCard):
        return _message(card)
    if isinstance(card, FightCard):
        return _fight(card)
    what, note = _OTHERS.get(card.kind, lambda it: (it.text, ""))(card)
    line = Line(card, getattr(card, "character_name", ""), what, note)
    return replace(line, covered=card.kind == "night_news" and not card.for_gm)


def plain_in_markdown(text: str) -> str:
    """On one line, with nothing that Markdown or Discord would take for markup, a link or a mention."""
    return re.sub(r"([\\`*_~|<>\[\]#&@]|:(?=//))", r"\\\1", " ".join(text.split()))


def in_markdown(line: Line) -> str:
    who, what, note, modifiers, outcome, remarks = map(
        plain_in_markdown, (line.who, line.what, line.note, line.modifiers, line.outcome, line.remarks)
    )
    fell = " → ".join(filter(None, (line.dice, "" if line.result is None else number(line.result))))
    told = " · ".join(
        filter(None, (who and f"**{who}**", what, note and f"*{note}*", modifiers, fell, outcome and f"**{outcome}**"))
    )
    return (f"~~{told}~~" if line.struck else told) + f" ({remarks})" * bool(remarks)


def _dice(faces: Any, *, coins: bool = False) -> str:
    return " ".join("HT"[face == 2] if coins else number(face) for face in faces or ())


def _roll(card: RollCard) -> Line:
    unfinished = "Unfinished" if card.dice else "Concealed"
    against = [f"Against {card.target}"] * (card.system in ("edge", "double") and card.target is not None)
    struck = [f"Struck out by the GM{card.strike_reason and f': {card.strike_reason}'}"] * card.struck
    return Line(
        card,
        card.character_name,
        card.title,
        card.text,
        ", ".join(f"{part.source} {signed(part.value)}" for part in card.modifiers),
        _dice(card.dice, coins=bool(card.counts)),
        None if card.system == "basic_edge" else card.result,
        card.outcome_name if card.outcome else unfinished,
        " · ".join([*against, *card.remarks, *struck]),
        card.struck,
        working=f"{card.total}{added(card.net)} =" if card.net and card.dice and card.unruled == card.result else "",
        tone=f"stamp {card.stamp}" if card.stamp else "name" if card.outcome else "soft",
    )


def _message(card: MessageCard) -> Line:
    heard = f"To {listed(card.whispered_to)}" * bool(card.whispered_to)
    said = "A message that the GM removed" if card.removed else card.text
    line = Line(card, card.speaker or card.author, said, remarks=heard, covered=card.covered)
    if not (roll := card.free_roll):
        return replace(line, is_speech=True)
    dice = " ".join(
        f"({number(face)})" if place in term.dropped else number(face)
        for term in roll.terms
        for place, face in enumerate(term.faces)
    )
    what = f"Free roll: {roll.expression}"
    return replace(
        line, what=what, note=card.text, dice=dice, result=roll.total, outcome=roll.coin.capitalize(), free_roll=roll
    )


def _fight(card: FightCard) -> Line:
    return Line(
        card,
        card.attacker_name,
        f"Attacks {card.defender_name}",
        card.text,
        " against ".join(str(it.side.total) for it in card.fighters),
        _dice(it.effort.die for it in card.fighters if it.effort.die),
        None,
        card.result or ("Unfinished" if card.live else "Called off"),
        f"Struck out by the GM: {card.strike_reason}" * bool(card.strike_reason),
        bool(card.strike_reason),
    )


def _vote(card: Any) -> tuple[str, str]:
    piles = "; ".join(f"{pile.name} {pile.weight} ({listed(pile.voters)})" for pile in card.count.piles)
    ended = f"{card.banished or 'Nobody'} is banished" if card.state == "closed" else card.state.replace("_", " ")
    return f"A vote: {ended}", piles


_OTHERS: dict[str, Any] = {
    "request": lambda card: (f"A request to roll {card.title} ({card.state})", card.text),
    "petition": lambda card: (f"Asks for {card.asked_for} ({card.state})", card.text),
    "flip": lambda card: (f"{card.use.label}: {card.language_name}", " ".join(filter(None, (card.text, card.says)))),
    "telling": lambda card: (card.text, " ".join(it.text for it in card.findings)),
    "toss": lambda card: (f"Line {card.number}: {card.line.name}", _dice(card.dice, coins=True)),
    "arrival": lambda card: (f"{card.author} brings {card.name} from a file ({card.state})", ""),
    "morning": lambda card: (f"Day {card.night + 1}. {card.text}", ""),
    "night_news": lambda card: (f"{card.heading}: {card.text}", ""),
    "ending": lambda card: (f"The game is over. {card.text}", ""),
    "vote": _vote,
}
