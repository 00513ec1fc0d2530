"""A game as it is stored, secrets and all. Only `table.projection` decides what a viewer sees of it."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Seat
from play.models import Amendment, Declaration, Fight, Game, Resident, Vote
from play.village.records import role_from
from rules.after_dark import night
from rules.after_dark.deeds import Act, Deed
from rules.after_dark.villagers import Damage, Strain, Villager
from rules.refusal import NotYours
from rules.words import sort_key


@dataclass(frozen=True)
class Village:
    game: Game

    @cached_property
    def residents(self) -> dict[str, Resident]:
        """By name, which tells nothing."""
        rows = self.game.residents.select_related("character__seat__user")
        return {row.pk: row for row in sorted(rows, key=lambda row: sort_key(row.name))}

    def villager(self, resident_id: str) -> Villager:
        row = self.residents[resident_id]
        return Villager(
            id=row.pk,
            name=row.name,
            status=row.status,
            village_role=role_from(row.village_role),
            night_role=role_from(row.night_role),
            destiny=row.destiny,
            damage=row.damage,
            strain=Strain(row.strain),
            banished=row.banished,
            damage_rule=Damage(self.game.damage_rule),
        )

    @property
    def villagers(self) -> dict[str, Villager]:
        return {resident_id: self.villager(resident_id) for resident_id in self.residents}

    def seat_of(self, resident_id: str) -> Seat | None:
        character = self.residents[resident_id].character
        return character.seat if character else None

    def of_seat(self, seat: Seat) -> list[Villager]:
        return [villager for villager in self.villagers.values() if self.seat_of(villager.id) == seat]

    def played_by(self, seat: Seat, resident_id: str) -> Villager:
        if resident_id not in self.residents:
            raise Http404
        if not seat.is_gm and self.seat_of(resident_id) != seat:
            name = self.residents[resident_id].name
            raise NotYours(f"{name} is not your character. Only their player and the GM can do that.")
        return self.villager(resident_id)

    def deeds(self) -> dict[str, Deed]:
        """Tonight's."""
        rows = Declaration.objects.filter(resident__game=self.game, night=self.game.day)
        return {
            row.resident_id: Deed(Act(row.act), row.target_id, row.words, row.attack_bid, row.defence_bid)
            for row in rows
        }

    def tonight(self) -> night.Night:
        rows = Amendment.objects.filter(resident__game=self.game, night=self.game.day)
        amendments = {row.resident_id: night.Amendment(row.harm, row.ruling) for row in rows}
        return night.Night(list(self.villagers.values()), self.deeds(), amendments, self.game.campaign.overkill)

    def cautions(self) -> list[str]:
        """Of what the GM wrote on deeds that have changed since."""
        told = []
        for row in Amendment.objects.filter(resident__game=self.game, night=self.game.day).order_by("pk"):
            name = self.residents[row.resident_id].name
            if row.deed_changed:
                told.append(f"{name} has changed their deed since you wrote to them. See that your words still fit.")
            if row.cleared_harm is not None:
                told.append(
                    f"An attack was withdrawn, so the {row.cleared_harm} damage that you gave {name} is cleared."
                )
        return told

    def fights_today(self) -> QuerySet[Fight]:
        return self.game.fights.filter(day=self.game.day).select_related("entry").order_by("entry__position")

    def live_fights(self) -> QuerySet[Fight]:
        return self.fights_today().filter(state__in=Fight.LIVE)

    def have_attacked(self) -> set[str]:
        """Today. A fight that was called off or struck out does not count."""
        counted = self.fights_today().filter(state__in=(*Fight.LIVE, Fight.State.FOUGHT))
        return set(counted.values_list("attacker", flat=True))

    def open_vote(self) -> Vote | None:
        return self.game.votes.filter(state=Vote.State.OPEN).select_related("entry").first()


def games_at(viewer: Seat) -> QuerySet[Game]:
    return viewer.campaign.games.select_related("ending")


def village_at(viewer: Seat) -> Village | None:
    """The game under way, or else the last."""
    game = games_at(viewer).last()
    return Village(game) if game else None


def story_for(viewer: Seat, game_id: str) -> Village:
    game = get_object_or_404(games_at(viewer), pk=game_id)
    if not (game.is_over or viewer.is_gm):
        raise NotYours("The whole story is told when the game ends.")
    return Village(game)
