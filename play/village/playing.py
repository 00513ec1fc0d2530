"""The frame of every write to a game, and what follows from any change to a villager."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass

from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Writing, writing
from characters.sections.villager.models import Villager as StoredVillager
from play.models import Fight, Game, Vote
from play.village.access import Village, village_at
from rules.after_dark.villagers import Health, Villager, outcome_of
from rules.after_dark.vote import Count, count
from rules.refusal import Conflict, Refusal
from rules.words import one


@dataclass(frozen=True)
class Moment:
    """The game and the day that a request is meant for, as far as it says. It keeps a stale page from acting."""

    game: str | None = None
    day: int | None = None

    def fits(self, game: Game, day: int) -> bool:
        return self.game in (None, game.pk) and self.day in (None, day)

    def require(self, game: Game) -> None:
        if not self.fits(game, game.day):
            moment = f"{'night' if game.is_dark else 'day'} {game.day} of game {game.number}"
            raise Conflict(f"That was meant for another time. It is {moment} now.")


NOW = Moment()


@dataclass(frozen=True)
class Playing:
    write: Writing
    village: Village

    @property
    def game(self) -> Game:
        return self.village.game

    def require_day(self, otherwise: str) -> None:
        if self.game.is_dark:
            raise Conflict(f"It is night. {otherwise}")

    def require_more_than_talk(self, what: str) -> None:
        self.require_day(f"{what} must wait for the day.")
        if self.game.day == 1:
            raise Refusal(f"The first day is for talk. {what} must wait for the second.")

    def touch_privately(self, resident_id: str) -> None:
        self.write.touch(resident_id, Audience.PRIVATE, self.village.seat_of(resident_id))

    def confide(self, entry: Entry, hearers: Iterable[Villager]) -> None:
        """Address a private entry to whoever plays these, now or later."""
        residents = [self.village.residents[hearer.id] for hearer in hearers]
        entry.addressees.add(*filter(None, (self.village.seat_of(resident.pk) for resident in residents)))
        stored = StoredVillager.objects.filter(character__in=[resident.character_id for resident in residents])
        StoredVillager.heard.through.objects.bulk_create(
            StoredVillager.heard.through(villager=villager, entry=entry) for villager in stored
        )

    def store(self, villager: Villager) -> str:
        """Gives what the village learns of a night role by it, if anything. Call `take_stock` after the last."""
        row, when = (
            self.village.residents[villager.id],
            f"{'in night' if self.game.is_dark else 'on day'} {self.game.day}",
        )
        leaves = row.living and not villager.living
        if leaves:
            row.fate = f"{'Died' if villager.health is Health.DEAD else 'Banished'} {when}"
            row.revealed = self.write.campaign.reveal_the_dead
        elif villager.living:
            row.fate, row.revealed = "", False
        row.destiny, row.damage, row.strain = villager.destiny, villager.damage, villager.strain
        row.banished, row.living = villager.banished, villager.living
        row.save()
        return f" {villager.name} turns out to be {one(villager.night_role.name)}." if leaves and row.revealed else ""

    def change(self, villager: Villager, *, quietly: bool = False) -> None:
        """By day. The village hears of a change that it can see, unless a card shows it and it is no end."""
        was, role = self.village.villager(villager.id), self.store(villager)
        if was.health != villager.health and not (quietly and was.living and villager.living):
            back = "" if was.living or not villager.living else "back in the game, "
            self.write.announce(f"{villager.name} is {back}{villager.health}.{role}", subject=self.game.pk)

    def take_stock(self) -> None:
        for fight in self.village.live_fights():
            if not (
                self.village.residents[fight.attacker_id].living and self.village.residents[fight.defender_id].living
            ):
                self.call_off(fight)
        if vote := self.village.open_vote():
            self.recount(vote)
        self._remind()
        self.write.touch()

    def call_off(self, fight: Fight) -> None:
        fight.state = Fight.State.CALLED_OFF
        fight.save()
        self.write.wait(fight.entry)

    def recount(self, vote: Vote) -> Count:
        counted = count(self.village.villagers.values(), dict(vote.ballots.values_list("voter", "against")))
        vote.record = asdict(counted)
        vote.save()
        self.write.revise(vote.entry)
        return counted

    def _remind(self) -> None:
        game, outcome = self.game, outcome_of(self.village.villagers.values())
        words = f"{outcome.situation} You can end the game on the table." if outcome and not game.is_over else ""
        if words == (game.reminder.text if game.reminder else ""):
            return
        if game.reminder:
            self.write.wait(game.reminder)
        game.reminder = self.write.announce(words, Audience.GM) if words else None
        if game.reminder:
            self.write.wait(game.reminder, gm=True)
        game.save()


def require_after_dark(write: Writing) -> None:
    if not write.campaign.plays_after_dark:
        raise Refusal("This campaign does not play After Dark. The GM can change the game in its settings.")


def play_in(write: Writing, *, even_if_over: bool = False) -> Playing:
    require_after_dark(write)
    village = village_at(write.seat)
    if village is None or (village.game.is_over and not even_if_over):
        raise Conflict("No game is under way. The GM begins one on the table.")
    return Playing(write, village)


@contextmanager
def playing(actor: Seat, *, gm: bool = False) -> Iterator[Playing]:
    with writing(actor, gm=gm) as write:
        yield play_in(write)
