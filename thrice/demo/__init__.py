"""Lived-in campaigns, made through the same actions as any other. Their people and rolls are fiction."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from accounts.actions import create_account, make_token
from accounts.models import User
from campaigns.actions.seats import join
from campaigns.models import Seat
from play.starting import start_campaign
from rules.words import counted, fold
from thrice.demo import feats, three_d6, village
from web.ids import random_code
from web.transactions import write_transaction

CAST = {"gm": "Maren", "player": "Noor", "other_player": "Jonas", "outsider": "Petra"}
# By preset: the name, the settings, and what is played. The last is the first on the list of campaigns.
EVENINGS: dict[str, tuple[str, dict[str, Any], Callable[[Seat, Seat, Seat], None]]] = {
    "two-sides": ("The Ferry at Low Water", {}, feats.ferry_at_low_water),
    "after-dark": ("Hollow Wick", {}, village.hollow_wick),
    "grid": ("Precinct Nine", {}, feats.precinct_nine),
    "double-edged": ("The Glass Mine", {}, feats.glass_mine),
    "edge": ("The Salt Road", {}, feats.salt_road),
    "one-shot": ("Last Train to Marrow", {"criticals": True}, feats.last_train),
    "3d6": ("The Drowned Coast", {"starting_xp": 10}, three_d6.drowned_coast),
}


@dataclass(frozen=True)
class Demo:
    campaigns: dict[str, str]
    users: dict[str, User]
    passwords: dict[str, str]

    def with_tokens(self) -> dict[str, Any]:
        return {
            "campaigns": self.campaigns,
            "tokens": {who: make_token(user, "Demo")[1] for who, user in self.users.items()},
            "logins": {who: {"name": user.name, "password": self.passwords[who]} for who, user in self.users.items()},
        }

    def in_words(self) -> Iterator[str]:
        yield f"The demo has {counted(len(self.campaigns), 'campaign')}. Sign in as one of these:\n"
        for who, part in (("gm", "the GM"), ("player", "a player"), ("other_player", "a player")):
            yield f"    {part:9} name: {self.users[who].name:9} password: {self.passwords[who]}"


def demo_gm() -> User | None:
    return User.objects.filter(is_demo=True, seats__is_gm=True).order_by("-created_at").first()


def add_demo(presets: Collection[str] = ()) -> Demo:
    """All of them, unless some are named."""
    taken = set(User.objects.values_list("folded_name", flat=True))
    suffixes = ("" if number == 1 else f" {number}" for number in count(1))
    suffix = next(s for s in suffixes if not any(fold(name + s) in taken for name in CAST.values()))
    passwords = {who: "-".join(random_code(4) for _ in range(3)) for who in CAST}
    users = {who: create_account(name + suffix, passwords[who], demo=True) for who, name in CAST.items()}
    campaigns = {}
    for preset, (name, settings, play) in EVENINGS.items():
        if preset in (presets or EVENINGS):
            with write_transaction():
                gm = start_campaign(users["gm"], name, preset, **settings)
                invitation = gm.campaign.invitations.get()
                play(gm, join(users["player"], invitation), join(users["other_player"], invitation))
            campaigns[preset] = gm.campaign_id
    return Demo(campaigns, users, passwords)
