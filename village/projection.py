"""What a viewer may see of a game of After Dark. Its page and its API reply are both made from this."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from zlib import crc32

from campaigns.models import Seat
from play.models import Game
from play.village.access import Village
from play.village.channels import Channel, channels_for
from play.village.records import count_from, dawn_from
from rules.after_dark.dawn import Account, Dawn, dawn_of
from rules.after_dark.deeds import ABILITIES, Act, Deed, in_words
from rules.after_dark.night import Amendment
from rules.after_dark.roles import Role
from rules.after_dark.villagers import Health, Villager, outcome_of
from rules.after_dark.vote import Count


@dataclass(frozen=True)
class News:
    night: int
    text: str


@dataclass(frozen=True)
class Secrets:
    """For a villager's player and the GMs."""

    villager: Villager
    allies: list[str]
    deed: Deed | None
    deed_in_words: str
    news: list[News]
    """Newest first."""

    @property
    def deed_key(self) -> int:
        return crc32(ascii(self.deed).encode())

    @property
    def abilities(self) -> list[tuple[Act, Role]]:
        return [(act, role) for act, kind in ABILITIES.items() if (role := self.villager.role(kind)).acts]


@dataclass(frozen=True)
class Neighbour:
    id: str
    character: str | None
    name: str
    player: str
    mine: bool
    status: int
    village_role: Role
    health: Health
    living: bool
    fate: str
    has_attacked: bool
    ballot: str | None
    """Whom they vote against, "nobody", or None."""
    revealed: bool
    night_role: Role | None
    """If it is revealed, or the viewer's own, or an ally's."""
    secrets: Secrets | None

    @property
    def in_brief(self) -> str:
        standing = f"{self.village_role.name} · Status {self.status}"
        return f"{standing} · hurt" if self.health == Health.HURT else standing

    def is_known_ally_of(self, other: "Neighbour") -> bool:
        if not (self.night_role and other.night_role):
            return False
        return bool(self.night_role.team) and self.night_role.team == other.night_role.team


@dataclass(frozen=True)
class Verdict:
    """One villager's night as it would fall now, for the GM to amend."""

    account: Account
    harm_by_the_rules: int
    amendment: Amendment
    needs_ruling: bool


@dataclass(frozen=True)
class Preview:
    dawn: Dawn
    missing: list[str]
    verdicts: list[Verdict]
    cautions: list[str]

    @property
    def unruled(self) -> list[str]:
        return [
            verdict.account.name for verdict in self.verdicts if verdict.needs_ruling and not verdict.amendment.ruling
        ]


@dataclass(frozen=True)
class VillageView:
    id: str
    number: int
    phase: str
    day: int
    deadline: datetime | None
    report: str
    """The last morning's."""
    ending: str
    residents: list[Neighbour]
    vote: Count | None
    channels: list[Channel]
    # For GMs.
    preview: Preview | None
    last_team: str

    @property
    def title(self) -> str:
        if not self.under_way:
            return "The game is over"
        return f"Night {self.day}" if self.is_dark else f"Day {self.day}"

    @property
    def is_dark(self) -> bool:
        return self.phase in (Game.Phase.NIGHT, Game.Phase.CLOSED)

    @property
    def under_way(self) -> bool:
        return self.phase != Game.Phase.OVER

    @cached_property
    def living(self) -> list[Neighbour]:
        return [resident for resident in self.residents if resident.living]

    @cached_property
    def mine(self) -> list[Neighbour]:
        return sorted(
            (resident for resident in self.residents if resident.mine), key=lambda resident: not resident.living
        )

    @property
    def active(self) -> list[Neighbour]:
        """Those whom the viewer can act for."""
        return [resident for resident in self.living if resident.secrets]

    @property
    def undeclared(self) -> list[Neighbour]:
        return [resident for resident in self.living if resident.secrets and not resident.secrets.deed]

    @property
    def attackers(self) -> list[Neighbour]:
        return [resident for resident in self.active if not resident.has_attacked]


NOBODY = "nobody"


def village_view(village: Village, viewer: Seat) -> VillageView:
    game, everyone = village.game, village.villagers
    mornings = list(game.mornings.select_related("entry"))
    dawns = {morning.night: dawn_from(morning.record) for morning in reversed(mornings)}
    deeds, vote = village.deeds() if game.is_dark else {}, village.open_vote()
    ballots = {
        ballot.voter_id: ballot.against_id or NOBODY
        for ballot in (vote.ballots.all() if vote else ())
        if ballot.against_id is None or everyone[ballot.against_id].living
    }
    attackers, own = village.have_attacked(), village.of_seat(viewer)
    own_teams = {villager.team for villager in own if villager.team}

    teams = {
        team: [villager for villager in everyone.values() if villager.living and villager.team == team]
        for team in {villager.team for villager in everyone.values()} - {""}
    }

    def secrets(villager: Villager) -> Secrets:
        deed = deeds.get(villager.id)
        return Secrets(
            villager=villager,
            allies=[other.name for other in teams.get(villager.team, ()) if other != villager],
            deed=deed,
            deed_in_words=in_words(deed, villager, everyone) if deed else "",
            news=[News(n, " ".join(a.news)) for n, dawn in dawns.items() for a in dawn.accounts if a.id == villager.id],
        )

    def neighbour(villager: Villager) -> Neighbour:
        row, seat, inside = (
            village.residents[villager.id],
            village.seat_of(villager.id),
            viewer.is_gm or villager in own,
        )
        revealed = row.revealed or game.is_over
        return Neighbour(
            id=villager.id,
            character=row.character_id,
            name=villager.name,
            player=village.residents[villager.id].played_by if game.is_over else seat.name if seat else "",
            mine=villager in own,
            status=villager.status,
            village_role=villager.village_role,
            health=villager.health,
            living=villager.living,
            fate=row.fate,
            has_attacked=villager.id in attackers,
            ballot=ballots.get(villager.id),
            revealed=revealed,
            night_role=villager.night_role if revealed or inside or villager.team in own_teams else None,
            secrets=secrets(villager) if inside else None,
        )

    outcome = outcome_of(everyone.values()) if viewer.is_gm and not game.is_over else None
    return VillageView(
        id=game.pk,
        number=game.number,
        phase=game.phase,
        day=game.day,
        deadline=game.deadline,
        report=mornings[-1].entry.text if mornings else "",
        ending=game.ending.text if game.ending else "",
        residents=[neighbour(villager) for villager in everyone.values()],
        vote=count_from(vote.record) if vote else None,
        channels=channels_for(viewer, village),
        preview=_preview(village) if viewer.is_gm and game.is_dark else None,
        last_team=outcome.situation if outcome else "",
    )


def _preview(village: Village) -> Preview:
    night = village.tonight()
    dawn, living = dawn_of(night), night.village.values()
    verdicts = [
        Verdict(
            account,
            night.harm_by_the_rules(villager),
            night.amendment(villager),
            night.deed(villager).needs_ruling(villager) and not night.cancelled(villager),
        )
        for villager, account in zip(living, dawn.accounts, strict=True)
    ]
    return Preview(
        dawn, [villager.name for villager in living if villager.id not in night.declared], verdicts, village.cautions()
    )
