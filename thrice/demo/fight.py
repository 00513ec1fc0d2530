"""The demo's scene with foes, turns and clocks."""

from collections.abc import Sequence

from campaigns.models import Seat
from characters.actions.counters import add_standard_counter
from libraries.actions.offers import save_move
from play.actions.asks import roll_as_asked
from play.actions.clocks import add_clock, change_clock
from play.actions.contests import SideChoice, call_contest, commit_side
from play.actions.foes import add_foes
from play.actions.groups import call_group_roll
from play.actions.recording import RollRequest
from play.actions.rolls import make_roll
from play.actions.scenes import set_acted, set_turns
from rules.dice import loaded
from rules.groups import Need
from rules.three_d6.attempts import Attempt

STRIKE = {
    "name": "Lay About You",
    "when": "you go for somebody with whatever is to hand",
    "roll": {"trait": "Mighty"},
    "strong": {"then": "It lands hard.", "changes": [{"counter": "Wounds", "by": 2, "who": "target"}]},
    "weak": {
        "then": "You trade blows.",
        "changes": [{"counter": "Wounds", "by": 1, "who": "target"}, {"counter": "Wounds", "by": 1}],
    },
    "failure": {"then": "You are the one who is hit.", "changes": [{"counter": "Wounds", "by": 1}]},
    "for_everyone": True,
}


def the_watch_comes(gm: Seat, noor: Seat, jonas: Seat, party: Sequence[str]) -> None:
    ilse, tomas, _ = party
    save_move(gm, None, STRIKE)
    add_standard_counter(gm, "Wounds", give_now=True, maximum=3, when_full="Down", effect={"modifier": -2}, shown=True)
    change_clock(gm, add_clock(gm, "The tide turns", 6).pk, step=2)
    change_clock(gm, add_clock(gm, "It wakes below", 4, secret=True).pk, step=1)

    group = call_group_roll(gm, party, Attempt("Swimming"), Need.HALF, "under the water gate").group
    for member, faces in zip(group.asks.all(), [(2, 3, 3), (4, 5, 3), (6, 2, 4)], strict=True):
        roll_as_asked(gm, member.pk, dice=loaded(*faces))

    first, second = (guard.pk for guard in add_foes(gm, "Guard", 1, count=2))
    add_foes(gm, "Crossbowman", 2, hidden=True)
    set_turns(gm, True)
    sides = [SideChoice(ilse, Attempt("Charisma")), SideChoice(first)]
    contest = call_contest(gm, sides, "we are the harbour board", commit=True)
    commit_side(noor, contest.pk, dice=loaded(4, 4, 3, 2, 5, 3))
    set_acted(noor, ilse, True)
    blow = Attempt(move="Lay About You", aimed_at=second)
    make_roll(jonas, RollRequest(tomas, blow, "with the boathook"), dice=loaded(5, 4, 4))
