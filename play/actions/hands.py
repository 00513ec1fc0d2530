"""Another character offers help on a request, and the GM answers."""

from campaigns.access import entry_for
from campaigns.models import Seat
from campaigns.writing import Writing, writing
from characters.access import character_played_by, group_sight
from characters.models import Character
from play.actions.asks import open_ask
from play.actions.waits import save_ask
from play.models import Ask, Hand, Plea
from play.previews import out_of_play
from play.systems.base import asked_in, system_for
from rules.refusal import Conflict, Refusal
from web import text

MOST_HANDS = 20

State = Plea.State


def lend_a_hand(actor: Seat, entry_id: str, character: str = "", how: str = "") -> None:
    """With the actor's character who is in play, unless one is named. From the GM, it is accepted at once."""
    with writing(actor) as write:
        ask = entry_for(write.seat, entry_id, Ask.KIND).request
        if ask.state != Ask.State.OPEN:
            raise Conflict("That roll no longer waits to be made, so it is too late to help.")
        helper = _helper(write, ask, character)
        how = text.line(how, "how", missing="" if write.seat.is_gm else "Say how you help.")
        if ask.hands.filter(character=helper).exclude(state=State.DECLINED).exists():
            raise Conflict(f"{helper.name} has offered a hand already.")
        if ask.hands.count() >= MOST_HANDS:
            raise Refusal("That is enough offers for one roll.")
        hand = Hand.objects.create(ask=ask, character=helper, character_name=helper.name, how=how)
        if write.seat.is_gm:
            _decide(write, ask, hand, accepted=True)
        save_ask(write, ask)


def _helper(write: Writing, ask: Ask, character_id: str) -> Character:
    own = write.seat.characters.filter(state=Character.State.PLAYING).exclude(pk=ask.character_id or "").first()
    if not (character_id or own):
        raise Refusal("It takes a character in play to lend a hand.", "character")
    helper = character_played_by(write.seat, character_id or (own.pk if own else ""))
    if helper.pk == ask.character_id:
        raise Refusal(f"It is {helper.name}’s own roll. Somebody else can lend a hand.", "character")
    if obstacle := out_of_play(helper):
        raise Refusal(obstacle, "character")
    if not group_sight(helper):
        raise Refusal(f"{helper.name} is hidden. Show them first.", "character")
    return helper


def answer_hand(actor: Seat, entry_id: str, hand: str, accepted: bool) -> None:
    with writing(actor, gm=True) as write:
        ask, _ = open_ask(write, entry_id)
        offered = next((other for other in ask.hand_list if other.pk == hand), None)
        if offered is None:
            raise Refusal("That request has no such offer.", "hand")
        if offered.state != State.WAITING:
            raise Conflict(f"That has already been {offered.state}.")
        _decide(write, ask, offered, accepted)
        save_ask(write, ask)


def _decide(write: Writing, ask: Ask, hand: Hand, accepted: bool) -> None:
    if accepted and not ask.is_helped:
        system_for(write.campaign, asked_in(ask)).lend_a_hand(ask)
    hand.state = State.ACCEPTED if accepted else State.DECLINED
    hand.save()
