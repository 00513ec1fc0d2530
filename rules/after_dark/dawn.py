"""A night in words: the morning report for all, each villager's own news, and the reasons for the GM."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.after_dark.contest import Side
from rules.after_dark.deeds import Act, in_words
from rules.after_dark.night import Attack, Night
from rules.after_dark.roles import Effect, team_name
from rules.after_dark.villagers import Villager
from rules.words import counted, listed, signed

UNRULED = "Nothing comes of it."


@dataclass(frozen=True)
class Account:
    """One villager's night."""

    id: str
    name: str
    deed: str
    harm: int
    news: tuple[str, ...]


@dataclass(frozen=True)
class Dawn:
    """Only `dead`, `hurt` and `healed` are public."""

    dead: tuple[str, ...]
    hurt: tuple[str, ...]
    healed: tuple[str, ...]
    reasons: tuple[str, ...]
    accounts: tuple[Account, ...]

    @property
    def report(self) -> str:
        said = ((self.dead, "dead"), (self.hurt, "hurt"), (self.healed, "well again"))
        lines = [f"{listed(names)} {'is' if len(names) == 1 else 'are'} {state}." for names, state in said if names]
        return " ".join(lines) or "Nobody came to harm."


def dawn_of(night: Night) -> Dawn:
    accounts = (
        Account(
            villager.id,
            villager.name,
            in_words(night.deed(villager), villager, night.village),
            night.harm(villager),
            tuple(_news(night, villager)),
        )
        for villager in night.village.values()
    )
    return Dawn(_names(night.dead), _names(night.hurt), _names(night.healed), tuple(_reasons(night)), tuple(accounts))


def _names(villagers: Sequence[Villager]) -> tuple[str, ...]:
    return tuple(villager.name for villager in villagers)


def _news(night: Night, villager: Villager) -> Iterator[str]:
    ruling, after, harm = night.amendment(villager).ruling, night.at_dawn(villager), night.harm(villager)
    if night.cancelled(villager):
        yield "Your deed failed."
    elif not night.deed(villager).needs_ruling(villager):
        yield _achieved(night, villager)
    elif not ruling:
        yield UNRULED
    if ruling and not (night.cancelled(villager) and night.deed(villager).needs_ruling(villager)):
        yield ruling
    if harm > 0:
        yield f"You took {harm} damage." if after.living else f"You took {harm} damage, and died."
    elif after.damage < villager.damage:
        yield f"You healed {villager.damage - after.damage} damage."
    if spent := night.spent(villager):
        yield f"You spent {counted(spent, 'Destiny point')}."
    if after.strain and after.living:
        yield "You are strained until dusk."


def _achieved(night: Night, doer: Villager) -> str:
    deed = night.deed(doer)
    if deed.act is Act.SLEEP:
        return "You slept."
    if deed.act is Act.GUARD:
        came = listed(attack.attacker.name for attack in night.attacks if attack.victim == doer)
        return f"You stood guard, and saw {came} come for you." if came else "You stood guard, and nobody attacked."
    target = night.target(doer)
    match deed.effect(doer):
        case Effect.BLOCK:
            return f"You blocked {target.name}."
        case Effect.PROTECT:
            return f"You protected {target.name}."
        case Effect.INSPECT:
            return f"{target.name} is with {team_name(target.apparent_team)}."
        case Effect.WATCH:
            return f"{listed(_names(night.seen_by(doer))) or 'Nobody'} visited {target.name}."
    # Protection reads as a stand-off, and so does harm that the GM has taken away.
    fought = next(attack.contest for attack in night.attacks if attack.attacker == doer)
    if fought and fought.margin > 0 and night.harm(target) > 0:
        return f"Your attack on {target.name} struck home."
    if fought and fought.margin < 0 and night.harm(doer) > 0:
        return f"Your attack on {target.name} went wrong."
    return f"Your attack on {target.name} came to nothing."


def _reasons(night: Night) -> Iterator[str]:
    for blocker in night.using(Effect.BLOCK):
        target = night.target(blocker)
        came_of_it = "whose deed is cancelled" if night.cancelled(target) else "which changes nothing"
        yield f"{blocker.name} blocks {target.name}, {came_of_it}."
    for protector in night.using(Effect.PROTECT):
        yield f"{protector.name} protects {night.target(protector).name}."
    yield from map(_attack, night.attacks)
    for seer in night.using(Effect.INSPECT):
        yield f"{seer.name} inspects {night.target(seer).name}, and sees {team_name(night.target(seer).apparent_team)}."
    for watcher in night.using(Effect.WATCH):
        seen = listed(_names(night.seen_by(watcher))) or "nobody"
        yield f"{watcher.name} watches {night.target(watcher).name}, and sees {seen}."
    for villager in night.village.values():
        harm, by_the_rules = night.harm(villager), night.harm_by_the_rules(villager)
        if harm != by_the_rules:
            amended = f"takes {harm}" if harm >= 0 else f"heals {-harm}"
            yield f"The GM rules that {villager.name} {amended}, in place of taking {by_the_rules}."


def _sum(side: Side) -> str:
    power, *rest = side.parts
    terms = [f"Power {power.value}", *(f"{signed(part.value)} {part.source.lower()}" for part in rest)]
    return f"{side.total} ({', '.join(terms)})"


def _attack(attack: Attack) -> str:
    attacker, victim, fought = attack.attacker.name, attack.victim.name, attack.contest
    if fought is None:
        return f"{attacker} attacks {victim}, who is protected: nothing happens."
    loser, side = (victim, fought.defence) if fought.margin > 0 else (attacker, fought.attack)
    effect = f"{'Overkill: ' * fought.overkill}{loser} takes {side.takes}." if fought.margin else "A stand-off."
    return f"{attacker} attacks {victim}: {_sum(fought.attack)} against {_sum(fought.defence)}. {effect}"
