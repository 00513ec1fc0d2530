"""The cast in After Dark, with two more players and a seat that the GM plays."""

from campaigns.actions.seats import add_seat, join
from characters.sections.villager.actions import change_villager, move_in
from play.village import fights, games, nights
from play.village.access import village_at
from rules.after_dark.contest import Call, Effort
from rules.after_dark.deeds import Act, Deed
from rules.dice import loaded
from tests.cast import Person, Table

ROLES = {"Ilse": "Seer", "Tomas": "Werewolf", "Wren": "Werewolf"}


class Hamlet(Table):
    """Ilse is the Doctor, Tomas the Farmer, Wren the Priest, Rook the Mayor and Bram the Gravedigger.

    Tomas has Power 3, Rook 1, and the rest 2.
    """

    def __init__(self):
        super().__init__()
        self.settings(preset="after-dark")
        self.third, self.fourth = Person(self, "Yusuf"), Person(self, "Anka")
        for person in (self.third, self.fourth):
            person.seat = join(person.user, self.invitation)
        change_villager(self.player.seat, self.ilse, 2, "Doctor")
        change_villager(self.other.seat, self.tomas, 1, "Farmer")
        self.characters = {
            "Ilse": self.ilse,
            "Tomas": self.tomas,
            "Wren": move_in(self.third.seat, "Wren", 2, "Priest").pk,
            "Rook": move_in(self.fourth.seat, "Rook", 3, "Mayor").pk,
            "Bram": move_in(self.gm.seat, "Bram", 2, "Gravedigger", seat=add_seat(self.gm.seat, "Sam").pk).pk,
        }
        self.playing = {
            "Ilse": self.player,
            "Tomas": self.other,
            "Wren": self.third,
            "Rook": self.fourth,
            "Bram": self.gm,
        }

    def begin(self, roles=ROLES):
        games.begin_game(self.gm.seat, assigned={self.characters[name]: role for name, role in roles.items()})
        self.ids = {resident.name: resident.pk for resident in village_at(self.gm.seat).residents.values()}
        return self

    def to_night(self):
        nights.let_night_fall(self.gm.seat)
        return self

    def to_dawn(self):
        nights.close_night(self.gm.seat)
        nights.call_dawn(self.gm.seat)
        return self

    def second_day(self, **settings):
        self.settings(**settings)
        return self.begin().to_night().to_dawn()

    def declare(self, name, act, target=None, **rest):
        nights.declare(self.playing[name].seat, self.ids[name], Deed(Act(act), self.ids.get(target, target), **rest))

    def fight(self, attacker, defender, call="plain", bid=0, faces=(), die=None):
        seat, sides = self.playing[attacker].seat, (self.ids[attacker], self.ids[defender])
        return fights.start_fight(seat, *sides, Call(call), Effort(bid, die), dice=loaded(*faces))[0].pk

    def answer(self, name, entry, call=None, bid=0, faces=(), die=None):
        fights.answer_fight(self.playing[name].seat, entry, call and Call(call), Effort(bid, die), loaded(*faces))

    def villager(self, name):
        return village_at(self.gm.seat).villager(self.ids[name])

    def state(self, person):
        return person.api("GET", "village/").json()

    def seen(self, person):
        return {resident["name"]: resident for resident in self.state(person)["residents"]}

    def log(self, person, kind):
        return [entry for entry in person.results("log/?limit=500") if entry["kind"] == kind]

    def step(self, step, **rest):
        return self.gm.api("POST", "village/steps/", {"step": step, **rest})

    def set(self, name, **changes):
        return self.gm.api("PATCH", f"village/residents/{self.ids[name]}/", changes)
