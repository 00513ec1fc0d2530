"""Whole games of After Dark between simple players. `python -m tests.rules.simulation` prints who wins.

At night the killers attack one villager together, the weakest that they can see, and bid a few points. The rest use an
ability on somebody at random, or stand guard, and sometimes bid on their defence.

By day most villagers follow one accusation: against somebody seen through by one of the living, or else against
anybody. An accused killer answers with an accusation of their own, which is believed half the time. Killers vote for
anybody but a killer. Once only three are left, everyone also starts a fight, with dice.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from rules.after_dark.contest import Effort, after_a_fight, contest
from rules.after_dark.deeds import ABILITIES, Act, Deed, check
from rules.after_dark.night import Night
from rules.after_dark.roles import Effect, Kind, deal, suggested
from rules.after_dark.sheet import STATUSES
from rules.after_dark.villagers import Damage, Villager, outcome_of
from rules.after_dark.vote import count
from rules.dice import FACES

LONGEST = 60
FOLLOWS = 0.8
LAST_STAND = 3


class Game:
    def __init__(self, roles, players, seed, damage_rule=Damage.POWER):
        self.chance = chance = Random(seed)
        names = [f"P{number}" for number in range(players)]
        trades = chance.sample([role for role in roles.values() if role.kind is Kind.VILLAGE], players)
        dealt = deal(names, {}, suggested(players, roles.values()), roles["Villager"], chance)
        self.village = {
            name: Villager(name, name, chance.choice(STATUSES), trade, dealt[name], 10, damage_rule=damage_rule)
            for name, trade in zip(names, trades, strict=True)
        }
        self.suspects = {name: [] for name in names}
        self.nights = 0

    @property
    def living(self):
        return [villager for villager in self.village.values() if villager.living]

    def deed(self, doer, prey):
        chance = self.chance
        if doer.team:
            return Deed(Act.ATTACK, prey.id, attack_bid=min(doer.destiny, chance.randint(0, 4)))
        defence = min(doer.destiny, chance.choice((0, 0, 1, 2, 3)))
        acts = [act for act, kind in ABILITIES.items() if doer.role(kind).acts and doer.role(kind).effect]
        if not acts:
            return Deed(Act.GUARD, defence_bid=defence)
        return Deed(acts[-1], chance.choice([other for other in self.living if other != doer]).id, defence_bid=defence)

    def night(self):
        self.nights += 1
        self.village = {name: villager.at_dusk() for name, villager in self.village.items()}
        villagers = [villager for villager in self.living if not villager.team]
        prey = max(villagers, key=lambda other: (other.status + bool(other.damage), self.chance.random()))
        deeds = {villager.id: self.deed(villager, prey) for villager in self.living}
        for name, deed in deeds.items():
            check(deed, self.village[name], self.village)
        night = Night(self.living, deeds)
        for seer in night.using(Effect.INSPECT):
            self.suspects[seer.id] += [night.target(seer).id] * bool(night.target(seer).apparent_team)
        for watcher in night.using(Effect.WATCH):
            self.suspects[watcher.id] += [
                other.id for other in night.seen_by(watcher) if night.harm(night.target(watcher))
            ]
        for attack in night.attacks:
            self.suspects[attack.victim.id] += [attack.attacker.id] * night.does(attack.victim, Act.GUARD)
        self.village |= {villager.id: night.at_dawn(villager) for villager in self.living}

    def fights(self):
        for name in [other.id for other in self.living] * (len(self.living) <= LAST_STAND):
            one = self.village[name]
            foes = [other for other in self.living if other != one and not (one.team and other.team)]
            if one.living and foes and not outcome_of(self.living):
                other = self.chance.choice(foes)
                attack, defence = (Effort(die=self.chance.choice(FACES)) for _ in range(2))
                fought = contest(one, attack, other, defence, night=False)
                self.village[one.id] = after_a_fight(one, attack, fought.attack)
                self.village[other.id] = after_a_fight(other, defence, fought.defence)

    def vote(self):
        living, chance = [other.id for other in self.living], self.chance
        known = [suspect for name in living for suspect in self.suspects[name] if suspect in living]
        accused = chance.choice(known or living)
        scapegoat = chance.choice([other.id for other in self.living if not other.team])
        if known and self.village[accused].team and chance.random() < 0.5:
            accused = scapegoat
        ballots = {}
        for voter in self.living:
            if voter.team:
                ballots[voter.id] = scapegoat if self.village[accused].team else accused
            else:
                follows = voter.id != accused and chance.random() < FOLLOWS
                ballots[voter.id] = (
                    accused if follows else chance.choice([other for other in living if other != voter.id])
                )
        if pile := count(self.living, ballots).banishes:
            self.village[pile.id] = replace(self.village[pile.id], banished=True)

    def play(self):
        """The outcome, or None if it would not end."""
        for phase in (self.night, self.vote, self.fights) * LONGEST:
            phase()
            if outcome := outcome_of(self.village.values()):
                return outcome
        return None


def winners(roles, players, games, damage_rule=Damage.POWER):
    outcomes = [Game(roles, players, seed, damage_rule).play() for seed in range(games)]
    return Counter(
        "unfinished" if ending is None else "draw" if ending.team is None else ending.team or "village"
        for ending in outcomes
    )


if __name__ == "__main__":
    import os

    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.rules.villagers import ROLES

    for rule in Damage:
        for size in range(5, 13):
            print(rule, size, dict(winners(ROLES, size, 1000, rule)))
