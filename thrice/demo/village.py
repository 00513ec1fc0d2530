"""The demo's game of After Dark, left on its second day with both players alive."""

from campaigns.actions.seats import add_seat
from campaigns.models import Seat
from characters.sections.villager.actions import move_in
from play.actions.chat import say
from play.village import fights, nights, votes
from play.village.access import Village
from play.village.games import begin_game
from rules.after_dark.contest import Call
from rules.after_dark.deeds import Act, Deed
from rules.dice import loaded

# With seats that the GM plays: whose, their name, Status, village role and night role.
_NEIGHBOURS = (
    ("Sam", "Father Osric", 2, "Priest", "Villager"),
    ("Lena", "Mayor Quill", 3, "Mayor", "Villager"),
    ("Theo", "Old Bram", 1, "Farmer", "Hunter"),
    ("Ada", "Nettle", 2, "Innkeeper", "Werewolf"),
    ("Kit", "Corin Tallow", 1, "Lamplighter", "Villager"),
)


def hollow_wick(gm: Seat, noor: Seat, jonas: Seat) -> None:
    hester, garrick = move_in(noor, "Hester Vane", 2, "Doctor"), move_in(jonas, "Garrick", 1, "Blacksmith")
    assigned = {hester.pk: "Seer", garrick.pk: "Werewolf"}
    for player, name, status, role, night_role in _NEIGHBOURS:
        assigned[move_in(gm, name, status, role, seat=add_seat(gm, player).pk).pk] = night_role
    ids = {
        resident.name.split()[-1]: resident.pk
        for resident in Village(begin_game(gm, assigned=assigned)).residents.values()
    }
    say(gm, "Three sheep in a week, and now the shepherd’s dog will not leave the house.")
    say(noor, "I have seen those wounds. No fox did that.", hester.pk)

    nights.let_night_fall(gm)
    say(jonas, "The Mayor talks too much. Keep the farmer drinking.", garrick.pk, ["team"])
    nights.declare(jonas, ids["Garrick"], Deed(Act.ATTACK, ids["Quill"]))
    nights.declare(noor, ids["Vane"], Deed(Act.NIGHT_ABILITY, ids["Nettle"], defence_bid=2))
    nights.declare(gm, ids["Nettle"], Deed(Act.VILLAGE_ABILITY, ids["Bram"]))
    nights.declare(gm, ids["Bram"], Deed(Act.NIGHT_ABILITY, ids["Quill"]))
    nights.declare(gm, ids["Osric"], Deed(Act.GUARD))
    nights.close_night(gm)
    nights.call_dawn(gm)

    say(noor, "Ask the innkeeper where she was.", hester.pk)
    fights.start_fight(gm, ids["Bram"], ids["Nettle"], Call.DICE, note="You got me drunk!", dice=loaded(2, 3))
    votes.call_vote(gm)
    for voter, against in (("Bram", "Nettle"), ("Osric", "Nettle"), ("Nettle", "Vane")):
        votes.cast_ballot(gm, ids[voter], ids[against])
