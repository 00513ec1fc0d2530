"""Tokens, points and lasting effects: giving, spending and ending them."""

from collections.abc import Iterable, Mapping
from typing import Any

from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Once, Writing
from characters.access import Sight, holding_of
from characters.actions.belongings import expire_conditions
from characters.actions.editing import Editing, editing
from characters.goals import library_known_to
from characters.models import Holding
from characters.models.holdings import IN_FORCE
from libraries.access import library_for
from rules.dice import Dice, halved, server_dice
from rules.refusal import Conflict, Refusal
from rules.three_d6 import effect_notation as notation
from rules.three_d6.attempts import Plan
from rules.three_d6.effects import Effect, Ends, Span
from rules.three_d6.library import Library
from rules.three_d6.moves import Clause, Move, Option, Stock
from rules.three_d6.reading import within
from rules.words import counted, listed
from web import text

Kind = Holding.Kind


def in_words(holding: Holding, library: Library) -> str:
    if holding.effect:
        return ": ".join(filter(None, [holding.name, holding.effect.in_words(library.name_of)]))
    return f"{counted(holding.left or 0, holding.noun)} {holding.span.in_words()}".strip()


def hand_out(edit: Editing, move: Move, clause: Clause, dice: Dice, source: Entry | None = None) -> list[Holding]:
    """Put on the sheet all that a clause gives, but for its lists and branches."""
    given = [
        _stock(edit, kind, move.name, clause.then, stock, move.spent_on(clause, kind is Kind.POINTS), dice, source)
        for kind, stock in ((Kind.TOKENS, clause.tokens), (Kind.POINTS, clause.points))
        if stock
    ]
    if clause.span:
        given.append(lay_effect(edit, Effect(move.name, span=clause.span), source, clause.then))
    return given + ([lay_effect(edit, clause.effect, source)] if clause.effect else [])


def lay_effect(edit: Editing, effect: Effect, source: Entry | None, words: str = "") -> Holding:
    rule = notation.write_effect(effect, refer=str)
    return _hold(edit, effect.span, kind=Kind.EFFECT, name=effect.name, text=words, rule=rule, source=source)


def _stock(
    edit: Editing,
    kind: Kind,
    name: str,
    words: str,
    stock: Stock,
    options: tuple[Option, ...],
    dice: Dice,
    source: Entry | None = None,
) -> Holding:
    left, rule = stock.count or halved(dice(1)[0]), notation.write_options(options, refer=str)
    return _hold(edit, stock.span, kind=kind, name=name, text=words, rule=rule, left=left, source=source)


def _hold(edit: Editing, span: Span, **columns: Any) -> Holding:
    edit.touch(Sight.WHOLE)
    return edit.character.holdings.create(ends=span.ends, ends_words=span.words, rolls_left=span.rolls, **columns)


def give_effect(actor: Seat, character_id: str, effect: object, key: str = "") -> None:
    once = Once.of(key, character_id, effect)
    with editing(actor, character_id, gm=True) as edit:
        if edit.write.already_done(once):
            return
        library = library_for(edit.write.seat)
        with within("effect"):
            holding = lay_effect(edit, notation.read_effect(effect, library.id_of), None)
        words = in_words(holding, library_known_to(edit.character))
        edit.report(f"{edit.character.name} is now under an effect. {words}.", Sight.WHOLE, once)


def give_stock(
    actor: Seat,
    character_id: str,
    kind: str,
    name: str,
    stock: Mapping[str, Any],
    options: object,
    key: str = "",
    dice: Dice = server_dice,
) -> None:
    once = Once.of(key, character_id, kind, name, stock, options)
    name = text.line(name, "name", text.LONGEST_NAME, missing="Say what they are for, such as “Favours owed”.")
    with editing(actor, character_id, gm=True) as edit:
        if edit.write.already_done(once):
            return
        library = library_for(edit.write.seat)
        with within("count"):
            read = notation.read_stock(stock)
        with within("options"):
            offered = notation.read_options(options, library.id_of)
            if kind == Kind.POINTS and not offered:
                raise Refusal("Points are spent on options. Give some, or give tokens.")
            if kind == Kind.TOKENS and any(option.price != 1 for option in offered):
                raise Refusal("Each token buys one thing. For options with prices, give points.")
        holding = _stock(edit, Kind(kind), name, "", read, offered, dice)
        edit.report(f"{edit.character.name} gains {in_words(holding, library)}: {name}", Sight.WHOLE, once)


def spend(actor: Seat, character_id: str, holding_id: str, option: int | None = None, left: int | None = None) -> None:
    """`left` is how many the spender saw, so that a second tap or a second screen does not spend another."""
    with editing(actor, character_id) as edit:
        holding = holding_of(edit.character, holding_id)
        if holding.left is None:
            raise Refusal(f"{holding.name} is an effect, and applies itself. There is nothing to spend.")
        if holding.ended or holding.rolls_left == 0:
            raise Conflict(f"Those {holding.kind} have ended, so nothing was spent.")
        if not holding.left or left not in (None, holding.left):
            raise Conflict(
                f"That was already spent. {edit.character.name} has {counted(holding.left, holding.noun)} left."
            )
        bought = _bought(holding, option)
        if bought.price > holding.left:
            raise Refusal(f"That costs {bought.price}, and there are only {holding.left} left. Pick another.", "option")
        holding.left -= bought.price
        holding.save()
        if bought.effect:
            lay_effect(edit, bought.effect, holding.source)
        spent = f"{counted(bought.price, holding.noun)} from {holding.name}, leaving {holding.left}"
        edit.report(
            f"{edit.character.name} spends {spent}{f': {bought.text}' if bought.text else '.'}", _seen_with(holding)
        )


def _bought(holding: Holding, option: int | None) -> Option:
    if option is None and not holding.options:
        return Option("")
    if option is None or option not in range(len(holding.options)):
        raise Refusal(
            "Pick one of the options that it offers." if holding.options else "It has no options. Just spend it.",
            "option",
        )
    return holding.options[option]


def _seen_with(holding: Holding) -> Sight:
    """The table hears only of what it saw given, on a roll's card."""
    return Sight.RATINGS if holding.source and holding.source.audience == Audience.EVERYONE else Sight.WHOLE


def end_holding(actor: Seat, character_id: str, holding_id: str) -> None:
    with editing(actor, character_id, gm=True) as edit:
        holding = holding_of(edit.character, holding_id)
        if not edit.character.holdings.filter(IN_FORCE, pk=holding.pk).update(ended=True):
            raise Conflict(f"{holding.name} has already ended.")
        edit.report(f"{holding.name} ends for {edit.character.name}.", _seen_with(holding))


def counting(holdings: Iterable[Holding], plan: Plan) -> list[Holding]:
    """An effect counts the rolls that it bears on. Tokens, points and what is for use at once count them all."""
    return [
        holding
        for holding in holdings
        if holding.rolls_left
        and plan.on_the_ladder
        and (holding.effect is None or holding.ends == Ends.NOW or plan.uses_up(holding.effect))
    ]


def expire(write: Writing, ends: Iterable[Ends]) -> None:
    """Those that are used up are ended too, or striking out a roll would bring them back after their time."""
    due = Holding.objects.filter(character__campaign=write.campaign, ended=False, ends__in=ends)
    lost: dict[str, list[Holding]] = {}
    for holding in due.filter(IN_FORCE).select_related("character__seat", "character__campaign"):
        lost.setdefault(holding.character_id, []).append(holding)
    due.update(ended=True)
    expire_conditions(write, ends)
    for holdings in lost.values():
        names = listed(dict.fromkeys(holding.name for holding in holdings))
        character = holdings[0].character
        Editing(write, character).report(f"Time runs out for {character.name}’s {names}.", Sight.WHOLE)
