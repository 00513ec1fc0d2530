"""The order of the night. Everything reads the villagers as they were at nightfall."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules.after_dark.contest import OVERKILL, Contest, Effort, contest
from rules.after_dark.deeds import Act, Deed
from rules.after_dark.roles import Effect
from rules.after_dark.villagers import Strain, Villager
from rules.words import sort_key


@dataclass(frozen=True)
class Attack:
    attacker: Villager
    victim: Villager
    contest: Contest | None
    """None if the victim was protected."""


@dataclass(frozen=True)
class Amendment:
    """The GM's say over one villager's night."""

    harm: int | None = None
    """In place of what the rules give. Less than nothing heals."""
    ruling: str = ""


@dataclass(frozen=True)
class Night:
    everyone: Iterable[Villager]
    declared: Mapping[str, Deed]
    amendments: Mapping[str, Amendment] = field(default_factory=dict)
    overkill: int = OVERKILL

    @cached_property
    def village(self) -> dict[str, Villager]:
        """The living, by name: no list made from this tells who declared first."""
        return {
            villager.id: villager
            for villager in sorted(self.everyone, key=lambda villager: (sort_key(villager.name), villager.id))
            if villager.living
        }

    def deed(self, doer: Villager) -> Deed:
        return self.declared.get(doer.id, Deed())

    def target(self, doer: Villager) -> Villager:
        return self.village[self.deed(doer).target or ""]

    def amendment(self, villager: Villager) -> Amendment:
        return self.amendments.get(villager.id, Amendment())

    def using(self, effect: Effect) -> list[Villager]:
        return [
            villager
            for villager in self.village.values()
            if self.deed(villager).effect(villager) is effect and not self.cancelled(villager)
        ]

    # 1. Blocks.

    @cached_property
    def _blocked(self) -> set[str | None]:
        return {
            self.deed(villager).target
            for villager in self.village.values()
            if self.deed(villager).effect(villager) is Effect.BLOCK
        }

    def cancelled(self, doer: Villager) -> bool:
        """A block always works, and sleep leaves nothing to cancel."""
        deed = self.deed(doer)
        return doer.id in self._blocked and deed.effect(doer) is not Effect.BLOCK and deed.act is not Act.SLEEP

    def does(self, doer: Villager, act: Act) -> bool:
        return self.deed(doer).act is act and not self.cancelled(doer)

    # 2. Protection, and 3. attacks.

    @cached_property
    def attacks(self) -> list[Attack]:
        protected = [self.target(protector) for protector in self.using(Effect.PROTECT)]
        pairs = [(other, self.target(other)) for other in self.village.values() if self.does(other, Act.ATTACK)]
        return [Attack(one, other, None if other in protected else self._contest(one, other)) for one, other in pairs]

    def _contest(self, attacker: Villager, victim: Villager) -> Contest:
        attack, defence = self._attack(attacker), self._defence(victim)
        return contest(attacker, attack, victim, defence, night=True, overkill=self.overkill)

    def _attack(self, villager: Villager) -> Effort:
        """A cancelled attack keeps its bid."""
        return Effort(self.deed(villager).attack_bid if self.does(villager, Act.ATTACK) else 0)

    def _defence(self, villager: Villager) -> Effort:
        return Effort(self.deed(villager).defence_bid, on_guard=self.does(villager, Act.GUARD))

    # 4. Inspecting and watching.

    def seen_by(self, watcher: Villager) -> list[Villager]:
        others = [other for other in self.village.values() if other != watcher and not self.cancelled(other)]
        return [other for other in others if self.deed(other).target == self.deed(watcher).target]

    # 5. All damage lands together.

    def harm_by_the_rules(self, villager: Villager) -> int:
        fought = [(attack, attack.contest) for attack in self.attacks if attack.contest]
        as_attacker = sum(fight.attack.takes for attack, fight in fought if attack.attacker == villager)
        return as_attacker + sum(fight.defence.takes for attack, fight in fought if attack.victim == villager)

    def harm(self, villager: Villager) -> int:
        amended = self.amendment(villager).harm
        return self.harm_by_the_rules(villager) if amended is None else amended

    def spent(self, villager: Villager) -> int:
        return self._attack(villager).bid + self._defence(villager).bid

    def at_dawn(self, villager: Villager) -> Villager:
        strained = self._attack(villager).strains or self._defence(villager).strains
        return replace(
            villager.harmed(self.harm(villager)),
            destiny=villager.destiny - self.spent(villager),
            strain=Strain.UNTIL_DUSK if strained else Strain.NONE,
        )

    @property
    def dead(self) -> list[Villager]:
        return [other for other in self.village.values() if not self.at_dawn(other).living]

    @property
    def hurt(self) -> list[Villager]:
        return [other for other in self.village.values() if self.harm(other) > 0 and self.at_dawn(other).living]

    @property
    def healed(self) -> list[Villager]:
        return [other for other in self.village.values() if other.damage and not self.at_dawn(other).damage]
