"""What the odds would be under other rules. No campaign plays by these."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from rules.contests import DECISIVE_BY, DEVILS, FATES, Verdict, verdict
from rules.dice import FACES, Throw, every_throw
from rules.double import DoubleRoll, Way
from rules.double import Outcome as DoubleOutcome
from rules.odds import Odds
from rules.systems import System
from rules.three_d6.library import RANKS
from rules.three_d6.roll import DICE, HIGHEST_NET, LADDER, LOWEST_NET, Outcome, Terms, resolve

MODIFIERS = range(-5, 7)
LEADS = range(7)
CONTEST_DICE = {System.THREE_D6: 3, System.DOUBLE: 2, System.EDGE: 1}
_FAILURE, _WEAK, _STRONG, _REMARKABLE = (rung.lowest or 0 for rung in LADDER[1:])


@dataclass(frozen=True)
class Policy:
    """A way to play a roll of Double, and what comes of one try."""

    stops_on: int | None
    """The highest first die on which a careful player stops. 0 never stops, and None is reckless."""
    success: Fraction
    stuck: Fraction
    stopped: Fraction
    failure: Fraction
    time: Fraction

    @property
    def name(self) -> str:
        if self.stops_on is None:
            return "Reckless"
        return f"Careful, stops on {self.stops_on} or less" if self.stops_on else "Careful, never stops"

    @property
    def success_in_the_end(self) -> Fraction | None:
        """For one who tries again after each stop, and whenever stuck. None if that would never end."""
        return self.success / (self.success + self.failure) if self.success + self.failure else None

    @property
    def time_in_the_end(self) -> Fraction | None:
        return self.time / (self.success + self.failure) if self.success + self.failure else None


@dataclass(frozen=True)
class Variant:
    """As it stands, these are the rules as written."""

    failure: int = _FAILURE
    """This and the next three are the lowest result of each outcome."""
    weak: int = _WEAK
    strong: int = _STRONG
    remarkable: int = _REMARKABLE
    lowest: int = LOWEST_NET
    highest: int = HIGHEST_NET
    cost: str = "flat"
    blunder: str = Way.CAREFUL
    decisive: int | None = None
    """The margin of a decisive win, if not that of the contest's own system."""

    def _score(self, throw: Throw, modifier: int) -> float:
        if len(throw) != DICE:
            return sum(throw) + modifier
        extreme = {Outcome.FATES: FATES, Outcome.DEVILS: DEVILS}.get(resolve(throw, Terms()).outcome)
        return extreme or sum(throw) + max(self.lowest, min(self.highest, modifier))

    def _outcome(self, score: float) -> Outcome:
        if score in (FATES, DEVILS):
            return Outcome.FATES if score == FATES else Outcome.DEVILS
        thresholds = (self.failure, self.weak, self.strong, self.remarkable)
        return LADDER[sum(score >= threshold for threshold in thresholds)].outcome

    def ladder(self, modifier: int) -> Odds[Outcome]:
        """`modifier` is the sum before it is held."""
        counts = Counter(self._outcome(self._score(throw, modifier)) for throw in every_throw(DICE))
        return Odds({outcome: counts[outcome] for outcome in Outcome})

    def contest(self, system: System, lead: int) -> Odds[Verdict]:
        """For a side that is so far ahead of one at 0."""
        throws = list(every_throw(CONTEST_DICE[system]))
        own, other = (Counter(self._score(throw, modifier) for throw in throws) for modifier in (lead, 0))
        counts = dict.fromkeys(Verdict, 0)
        for score, ways in own.items():
            for other_score, other_ways in other.items():
                counts[verdict(score, other_score, self.decisive or DECISIVE_BY[system])] += ways * other_ways
        return Odds(counts)

    @property
    def prices(self) -> dict[int, int]:
        """The XP that it takes to reach each rank from none."""
        return {rank: sum(range(rank + 1)) if self.cost == "escalating" else rank for rank in RANKS}

    def policies(self, value: int, target: int) -> list[Policy]:
        return [self._policy(value, target, stops_on) for stops_on in (None, *range(max(FACES)))]

    def _policy(self, value: int, target: int, stops_on: int | None) -> Policy:
        roll = DoubleRoll(value, target, Way.RECKLESS if stops_on is None else Way.CAREFUL, Way(self.blunder))
        throws = [
            throw[:1] if throw[0] <= (stops_on or 0) and not roll.blunders(throw) else throw
            for throw in every_throw(roll.DICE)
        ]
        outcomes = Counter(map(roll.outcome, throws))
        success = Fraction(sum(count for outcome, count in outcomes.items() if outcome.succeeds), len(throws))
        stuck, stopped = (Fraction(outcomes[one], len(throws)) for one in (DoubleOutcome.STUCK, DoubleOutcome.STOPPED))
        time = Fraction(sum(map(roll.time, throws)), len(throws))
        return Policy(stops_on, success, stuck, stopped, 1 - success - stuck - stopped, time)
