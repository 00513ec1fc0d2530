"""The frame of every write to a contest that is under way."""

from dataclasses import dataclass

from campaigns.access import entry_for
from campaigns.writing import Writing
from characters.sheets import ComputedSheet, load_sheet
from libraries.access import library_for
from play.contest_plans import ContestPlan, plan_contest
from play.models import Contest, Side
from play.systems.base import asked_in
from rules.refusal import Conflict, NotYours, Refusal

State = Contest.State

_OVER = {
    State.SETTLED: "That contest is settled. The result is in the log.",
    State.CALLED_OFF: "That contest was called off, so nothing happens.",
    State.THROWING: "Both sides stand, and the dice are being thrown. Nothing can change now.",
}


@dataclass(frozen=True)
class ContestWrite:
    write: Writing
    contest: Contest
    sides: list[Side]

    @classmethod
    def at(cls, write: Writing, entry_id: str, *also: str) -> "ContestWrite":
        contest = entry_for(write.seat, entry_id, Contest.KIND).contest
        if contest.state not in (State.PROPOSED, State.OPEN, *also):
            raise Conflict(_OVER[State(contest.state)])
        return cls.of(write, contest)

    @classmethod
    def of(cls, write: Writing, contest: Contest) -> "ContestWrite":
        return cls(write, contest, list(contest.sides.select_related("character__campaign", "character__seat")))

    def sheet_of(self, side: Side) -> ComputedSheet:
        assert side.character
        return load_sheet(side.character, library_for(self.write.seat))

    def plan(self) -> ContestPlan:
        sheets, tried = list(map(self.sheet_of, self.sides)), list(map(asked_in, self.sides))
        return plan_contest(sheets, tried, self.contest.first_move, self.contest.no_dice)

    def side_for(self, character_id: str) -> Side:
        """One that the actor plays. With no id, their only one."""
        seat = self.write.seat
        theirs = [side for side in self.sides if seat.is_gm or (side.character and side.character.seat == seat)]
        named = [side for side in theirs if character_id in ("", side.character_id)]
        if not theirs or (not named and character_id in (side.character_id for side in self.sides)):
            raise NotYours("That is for that character’s player, or the GM, to answer.")
        if len(named) != 1:
            raise Refusal("Say which of the two sides.", "character")
        return named[0]

    def clear_commitments(self, why: str) -> None:
        if any(side.committed_to for side in self.sides):
            self.contest.news = why
        for side in self.sides:
            side.committed_to = ""

    def end(self, why: str) -> None:
        self.contest.state, self.contest.news = State.CALLED_OFF, why
        self.save()

    def waits_on(self, side: Side) -> bool:
        if self.contest.state == State.PROPOSED:
            return side.place == 1
        if self.contest.state == State.THROWING:
            return side.real_dice and side.faces is None
        return self.contest.state == State.OPEN and not side.committed_to

    def save(self) -> None:
        """It is addressed to whoever plays each side now."""
        entry = self.contest.entry
        for side in self.sides:
            side.player = side.character.seat if side.character else None
            side.save()
        self.contest.save()
        entry.owner, second = (side.player for side in self.sides)
        entry.addressees.set([second] if second and second != entry.owner else [])
        awaited = [side.player for side in self.sides if self.waits_on(side)]
        own = entry.owner if entry.owner in awaited else None
        also = second if second in awaited and second != entry.owner else None
        self.write.wait(entry, player=own, also=also, gm=None in awaited)


def live_bouts(write: Writing, **narrowing: object) -> list[ContestWrite]:
    live = Contest.objects.filter(state__in=Contest.LIVE, campaign=write.campaign, **narrowing)
    return [ContestWrite.of(write, contest) for contest in live.select_related("entry")]
