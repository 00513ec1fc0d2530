"""A player addresses a point of difficulty in a request, and the GM answers."""

from dataclasses import asdict, replace

from campaigns.models import Seat
from campaigns.writing import writing
from play.actions.asks import attempt_of, open_ask, save_ask
from play.models import Ask, Plea
from rules.refusal import Conflict, Refusal
from rules.three_d6.difficulty import Difficulty
from web import text

MOST_PLEAS = 40


def ways_to_ease(ask: Ask, difficulty: Difficulty) -> dict[str, tuple[str, Difficulty]]:
    """Finding help and being lent a hand count once together."""
    return {key: way for key, way in difficulty.ways_to_ease().items() if not (key == "help" and ask.is_helped)}


def address(actor: Seat, entry_id: str, point: str, how: str = "") -> None:
    """From the GM, who has heard it said aloud, it is accepted at once."""
    with writing(actor) as write:
        ask, _ = open_ask(write, entry_id)
        how = text.line(how, "how", missing="" if write.seat.is_gm else "Say what you do about it.")
        way = ways_to_ease(ask, attempt_of(ask).difficulty).get(point)
        if way is None:
            raise Conflict("That is no longer a point of difficulty. Look at the card again.", "point")
        plea = ask.pleas.filter(key=point, state=Plea.State.WAITING).first()
        if plea and not write.seat.is_gm:
            raise Conflict("The GM has yet to answer about that one.", "point")
        if ask.pleas.count() >= MOST_PLEAS:
            raise Refusal("That is enough talk for one roll. Roll it, or ask the GM to start afresh.")
        plea = plea or Plea.objects.create(ask=ask, key=point, point=way[0], how=how)
        if write.seat.is_gm:
            _decide(ask, plea, accepted=True)
        save_ask(write, ask)


def answer_plea(actor: Seat, entry_id: str, plea: str, accepted: bool) -> None:
    with writing(actor, gm=True) as write:
        ask, _ = open_ask(write, entry_id)
        found = next((other for other in ask.pleas.all() if other.pk == plea), None)
        if found is None:
            raise Refusal("That request has no such plea.", "plea")
        if found.state != Plea.State.WAITING:
            raise Conflict(f"That has already been {found.state}.")
        _decide(ask, found, accepted)
        save_ask(write, ask)


def _decide(ask: Ask, plea: Plea, accepted: bool) -> None:
    attempt = attempt_of(ask)
    if accepted and (way := ways_to_ease(ask, attempt.difficulty).get(plea.key)):
        ask.attempt = asdict(replace(attempt, difficulty=way[1]))
    plea.state = Plea.State.ACCEPTED if accepted else Plea.State.DECLINED
    plea.save()
