"""What each account holds, for the owner, and for the account itself."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from accounts.models import Token, User
from campaigns import storage
from campaigns.models import Seat
from characters.models import Character
from libraries.models import Shelved
from rules.words import counted


@dataclass(frozen=True)
class KeptCampaign:
    id: str
    name: str
    bytes: int


@dataclass(frozen=True)
class Holdings:
    account: User
    campaigns: list[KeptCampaign]
    """Those that count against it."""
    seats: int
    characters: int
    libraries: int
    tokens: int
    shelf_bytes: int

    @property
    def bytes(self) -> int:
        return self.shelf_bytes + sum(campaign.bytes for campaign in self.campaigns)

    @property
    def summary(self) -> str:
        counts = [
            counted(len(self.campaigns), "campaign") if self.campaigns else "",
            f"{counted(others, 'seat')} at other tables" if (others := self.seats - len(self.campaigns)) else "",
            counted(self.characters, "character") if self.characters else "",
            f"{self.libraries} on the shelf" if self.libraries else "",
            counted(self.tokens, "token") if self.tokens else "",
        ]
        return " · ".join(filter(None, counts)) or "Nothing yet"


def holdings_of(accounts: Iterable[User]) -> list[Holdings]:
    accounts = list(accounts)
    ids = [account.pk for account in accounts]
    kept = list(storage.with_keepers().filter(keeper__in=ids).order_by("name").values_list("keeper", "pk", "name"))
    sizes = storage.campaign_bytes([campaign_id for _, campaign_id, _ in kept])
    campaigns = defaultdict(list)
    for keeper, campaign_id, name in kept:
        campaigns[keeper].append(KeptCampaign(campaign_id, name, sizes[campaign_id]))
    seats, characters = _counts(Seat.objects.all(), "user", ids), _counts(Character.objects.all(), "seat__user", ids)
    libraries, tokens = _counts(Shelved.objects.all(), "owner", ids), _counts(Token.objects.all(), "user", ids)
    shelves = storage.shelf_bytes(ids)
    return [
        Holdings(
            account=account,
            campaigns=campaigns[account.pk],
            seats=seats[account.pk],
            characters=characters[account.pk],
            libraries=libraries[account.pk],
            tokens=tokens[account.pk],
            shelf_bytes=shelves[account.pk],
        )
        for account in accounts
    ]


def _counts(rows: QuerySet, whose: str, ids: list[str]) -> Counter[str]:
    return Counter(dict(rows.filter(**{f"{whose}__in": ids}).order_by().values_list(whose).annotate(Count("pk"))))


@dataclass(frozen=True)
class Departure:
    """The names of the campaigns that deleting an account would touch."""

    deleted: list[str]
    left_without_a_gm: list[str]


def departure_of(account: User) -> Departure:
    deleted, left_without_a_gm = [], []
    for seat in account.seats.filter(is_gm=True).select_related("campaign"):
        others = seat.campaign.seats.exclude(user=None).exclude(pk=seat.pk)
        if not others.exists():
            deleted.append(seat.campaign.name)
        elif not others.filter(is_gm=True, user__is_active=True).exists():
            left_without_a_gm.append(seat.campaign.name)
    return Departure(deleted, left_without_a_gm)
