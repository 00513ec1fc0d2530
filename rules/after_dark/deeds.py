"""What a villager declares for the night."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from rules.after_dark.roles import Effect, Kind
from rules.after_dark.villagers import Villager
from rules.refusal import Refusal
from rules.words import listed


class Act(StrEnum):
    SLEEP = "sleep"
    GUARD = "guard"
    ATTACK = "attack"
    VILLAGE_ABILITY = "village_ability"
    NIGHT_ABILITY = "night_ability"
    OWN_WORDS = "own_words"


ABILITIES = {Act.VILLAGE_ABILITY: Kind.VILLAGE, Act.NIGHT_ABILITY: Kind.NIGHT}


@dataclass(frozen=True)
class Deed:
    act: Act = Act.SLEEP
    target: str | None = None
    words: str = ""
    attack_bid: int = 0
    defence_bid: int = 0

    def effect(self, doer: Villager) -> Effect | None:
        return doer.role(ABILITIES[self.act]).effect if self.act in ABILITIES else None

    def needs_ruling(self, doer: Villager) -> bool:
        return self.act is Act.OWN_WORDS or (self.act in ABILITIES and self.effect(doer) is None)

    def takes_target(self) -> bool:
        return self.act not in (Act.SLEEP, Act.GUARD)


def check(deed: Deed, doer: Villager, village: Mapping[str, Villager]) -> None:
    """No refusal depends on anybody else's secrets."""
    doer.require_living("and can no longer act.")
    if deed.act in ABILITIES and not (role := doer.role(ABILITIES[deed.act])).acts:
        raise Refusal(f"The {role.name} has no ability to use at night. Pick another deed.", "act")
    if deed.target is None:
        if deed.takes_target() and deed.act is not Act.OWN_WORDS:
            raise Refusal("Pick whom.", "target")
    elif not deed.takes_target():
        raise Refusal("Sleeping and standing guard are done at home. Leave the target out.", "target")
    elif deed.target not in village:
        raise Refusal("Nobody like that is in this game. Pick one of the living.", "target")
    elif deed.target == doer.id:
        raise Refusal("That is done to somebody else. To look after yourself, stand guard.", "target")
    else:
        village[deed.target].require_living("and past anything that can be done to them. Pick another.", "target")
    if deed.act is Act.OWN_WORDS and not deed.words:
        raise Refusal("Tell the GM what you do.", "words")
    if deed.words and not deed.needs_ruling(doer):
        raise Refusal("The rules settle that deed. Leave the words out, or whisper them to the GM.", "words")
    if deed.attack_bid and deed.act is not Act.ATTACK:
        raise Refusal("Only an attack takes an attack bid. Leave it out.", "attack_bid")
    doer.require_destiny(deed.attack_bid, "attack_bid")
    doer.require_destiny(deed.defence_bid, "defence_bid")
    doer.require_destiny(deed.attack_bid + deed.defence_bid, "defence_bid")


def in_words(deed: Deed, doer: Villager, village: Mapping[str, Villager]) -> str:
    """As an order: "Attack Ilse, bidding 2 on the attack"."""
    whom = village[deed.target].name if deed.target else ""
    if effect := deed.effect(doer):
        what = f"{effect.capitalize()} {whom}"
    elif deed.act in ABILITIES:
        what = f"Visit {whom} as the {doer.role(ABILITIES[deed.act]).name}"
    elif deed.act is Act.OWN_WORDS:
        what = f"Visit {whom}" if whom else "Something else"
    else:
        what = {Act.SLEEP: "Sleep", Act.GUARD: "Stand guard", Act.ATTACK: f"Attack {whom}"}[deed.act]
    bids = [f"{bid} on {on}" for bid, on in ((deed.attack_bid, "the attack"), (deed.defence_bid, "defence")) if bid]
    if deed.words:
        what += f": “{deed.words}”"
    return f"{what}, bidding {listed(bids)}" if bids else what
