"""Effects, spans, options, tokens and points as plain mappings."""

import re
from collections.abc import Mapping
from typing import Any

from rules.refusal import Refusal
from rules.three_d6.effects import Effect, Ends, Span, Twist
from rules.three_d6.moves import Option, Stock, core_move
from rules.three_d6.reading import (
    LONGEST_NAME,
    IdOf,
    Refer,
    Written,
    items,
    mapping,
    reference,
    text,
    whole,
    within,
)
from rules.words import counted

MOST = 99
"""Tokens, points or rolls."""
MOST_OPTIONS = 20
WIDEST_MODIFIER = 7
"""Enough to cross the whole range that the sum is held to."""
WIDEST_SHIFT = 4
HIGHEST_RESULT = 30
HALF_DIE = "d6/2"
TAKES = {
    "dismal": 3,
    **dict.fromkeys(("failure", "9", "4-9", "4–9"), 9),
    **dict.fromkeys(("weak", "10", "10-13", "10–13"), 10),
    **dict.fromkeys(("strong", "14", "14+"), 14),
    **dict.fromkeys(("remarkable", "18", "18+"), 18),
}
"""The result that each way of writing a take counts as."""

SPAN_KEYS = {"for", "until"}
_EFFECT_KEYS = {"name", "modifier", "upshift", "downshift", "floor", "cap", "take", "bonus_limited_to", "only"}


def read_span(written: Mapping[str, Any]) -> Span | None:
    if written.keys() >= SPAN_KEYS:
        raise Refusal("It lasts “for” a time or “until” an event. Keep one of the two.")
    if "until" in written:
        return Span(Ends.UNTIL, words=text(written["until"], "An event", missing="Say what ends it."))
    if "for" not in written:
        return None
    words = text(written["for"], "A duration", missing="Say how long it lasts.")
    if words.lower() in (Ends.NOW, Ends.SCENE, Ends.SESSION):
        return Span(Ends(words.lower()), rolls=1 if words.lower() == Ends.NOW else None)
    if rolls := re.fullmatch(r"(-?[0-9]*) *rolls?", words.lower()):
        count = int(rolls[1]) if re.fullmatch(r"[0-9]{1,3}", rolls[1]) else None
        return Span(Ends.ROLLS, whole(count, "The number of rolls", 1, MOST))
    return Span(Ends.FOR, words=words)


def write_span(span: Span | None) -> Written:
    if span is None or span.ends is Ends.OPEN:
        return {}
    if span.ends is Ends.UNTIL:
        return {"until": span.words}
    return {"for": counted(span.rolls or 0, "roll") if span.ends is Ends.ROLLS else span.words or span.ends.value}


def read_take(written: object) -> int:
    if str(written) not in TAKES:
        raise Refusal("A take is dismal, 9 (a failure), 10 (for 10–13), 14 (for 14+) or 18 (remarkable).")
    return TAKES[str(written)]


def write_take(take: int) -> int | str:
    """A small number would read as “take +3”, which is a modifier."""
    return "dismal" if take == TAKES["dismal"] else take


def read_effect(written: object, id_of: IdOf) -> Effect:
    given = dict(mapping(written, "An effect", _EFFECT_KEYS | SPAN_KEYS))
    span = read_span(given)
    if type(given.get("take")) is int and abs(given["take"]) <= WIDEST_MODIFIER and "modifier" not in given:
        given["modifier"] = given.pop("take")  # "Take +1" is a modifier held for a later roll.
        span = span or Span(Ends.ROLLS, 1)
    up, down = (whole(given.get(key, 0), "A shift", 0, WIDEST_SHIFT) for key in ("upshift", "downshift"))
    floor, cap = (
        whole(given[key], f"A {key}", 0, HIGHEST_RESULT) if key in given else None for key in ("floor", "cap")
    )
    only = mapping(given.get("only", {}), "“only”", {"skill", "move"})
    if len(only) > 1:
        raise Refusal("An effect bears on one skill or on one move. Keep one of the two.")
    limit = given.get("bonus_limited_to")
    return Effect(
        name=text(given.get("name", ""), "An effect’s name", LONGEST_NAME, "Name the effect, such as “Half drowned”."),
        modifier=whole(given.get("modifier", 0), "A modifier", -WIDEST_MODIFIER, WIDEST_MODIFIER),
        twist=Twist(up - down, floor, cap, read_take(given["take"]) if "take" in given else None),
        bonus_limited_to=reference(limit, "skill", id_of) if limit else None,
        only_skill=reference(only["skill"], "skill", id_of) if "skill" in only else None,
        only_move=_move(only["move"], id_of) if "move" in only else None,
        span=span or Span(),
    )


def read_standing_effect(written: object, id_of: IdOf) -> Effect:
    """Of an insanity or a path."""
    effect = read_effect(written, id_of)
    if effect.span != Span():
        raise Refusal(f"{effect.name} lasts as long as what brings it. Take away its “for” or “until”.")
    return effect


def _move(written: object, id_of: IdOf) -> str:
    core = core_move(written) if isinstance(written, str) else None
    return core.id if core else reference(written, "move", id_of)


def write_effect(effect: Effect, refer: Refer) -> Written:
    twist = effect.twist
    only = {kind: refer(id) for kind, id in (("skill", effect.only_skill), ("move", effect.only_move)) if id}
    written = {
        "name": effect.name,
        "modifier": effect.modifier or None,
        "upshift" if twist.shift > 0 else "downshift": abs(twist.shift) or None,
        "floor": twist.floor,
        "cap": twist.cap,
        "take": twist.take and write_take(twist.take),
        "bonus_limited_to": refer(effect.bonus_limited_to) if effect.bonus_limited_to else None,
        "only": only or None,
    }
    return {key: value for key, value in written.items() if value is not None} | write_span(effect.span)


def read_own_effect(written: Mapping[str, Any], id_of: IdOf) -> Effect | None:
    with within("effect"):
        return read_effect(written["effect"], id_of) if "effect" in written else None


def read_options(written: object, id_of: IdOf) -> tuple[Option, ...]:
    options = []
    for place, item in enumerate(items(written, "Options", MOST_OPTIONS)):
        with within(place):
            given = mapping({"text": item} if isinstance(item, str) else item, "An option", {"text", "price", "effect"})
            words = text(given.get("text", ""), "An option", missing="An option is empty. Fill it, or remove it.")
            options.append(
                Option(words, whole(given.get("price", 1), "A price", 1, MOST), read_own_effect(given, id_of))
            )
    return tuple(options)


def write_options(options: tuple[Option, ...], refer: Refer) -> list[Written]:
    return [
        {"text": option.text, "price": option.price}
        | ({"effect": write_effect(option.effect, refer)} if option.effect else {})
        for option in options
    ]


def read_stock(written: object) -> Stock:
    given = mapping(written, "A number of tokens or points", {"count", *SPAN_KEYS})
    rolled = str(given.get("count")).lower() == HALF_DIE
    count = None if rolled else whole(given.get("count"), f"Unless it is {HALF_DIE}, the count", 1, MOST)
    return Stock(count, read_span(given) or Span())


def write_stock(stock: Stock) -> Written:
    return {"count": stock.count or HALF_DIE} | write_span(stock.span)
