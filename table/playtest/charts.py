"""The report's charts, each with a sentence that claims no more than its sample shows."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import fsum
from typing import Any

from rules.double import Outcome as DoubleOutcome
from rules.luck import Luck
from rules.systems import System
from rules.three_d6.roll import Outcome
from rules.words import counted, first_few, listed
from table.playtest.counting import PlaytestCounts, Use

FEWEST_TO_JUDGE = 30
MOST_BARS = 20
CARRIES_FROM = 0.25
"""Of the rolls of its kind. It must also have twice its even share."""
BANDS = 5
TRIVIAL_ABOVE, PROHIBITIVE_BELOW = 0.9, 0.4


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    note: str = ""


@dataclass(frozen=True)
class Chart:
    key: str
    title: str
    sentence: str
    bars: list[Bar]
    sample: int
    unit: str = "roll"

    @property
    def caution(self) -> str:
        return f"Only {counted(self.sample, self.unit)}: too few to go by." if self.sample < FEWEST_TO_JUDGE else ""

    def width_of(self, bar: Bar) -> str:
        return f"{bar.count / max(1, *(other.count for other in self.bars)):.1%}"


def charts_of(play: PlaytestCounts, aliases: Mapping[str, str]) -> list[Chart]:
    """Only those that have something to show. `aliases` stand in for players' names."""
    return [
        *_uses("skills", "Skills", play.skills),
        *_uses("moves", "Moves", play.moves),
        *_uses("edges", "Edges", play.edges),
        *_ratings(play),
        *_difficulties(play),
        *_targets(play),
        *_against_the_odds(play),
        *_players(play, aliases),
        *_care(play),
        *_tokens(play),
        *_endings(play),
    ]


def _share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({part / whole:.0%})"


def _bars(times: Counter[str]) -> list[Bar]:
    return [Bar(label, count) for label, count in times.most_common(MOST_BARS)]


def _uses(key: str, title: str, uses: list[Use]) -> Iterator[Chart]:
    used, rolls = [use for use in uses if use.rolls or use.holders], sum(use.rolls for use in uses)
    if not used:
        return
    said = [f"Rolled at least once: {sum(use.rolls > 0 for use in uses)} of {len(uses)}."]
    carrying = [use.name for use in used if use.rolls >= rolls * max(CARRIES_FROM, 2 / len(uses))]
    if rolls >= FEWEST_TO_JUDGE:
        broad = f"Carrying a quarter of these rolls or more, and so perhaps too broad: {listed(carrying)}."
        said.append(broad if carrying else "None carries the rest.")
    if idle := [use.name for use in used if not use.rolls]:
        said.append(f"Taken and never rolled: {listed(first_few(idle))}.")
    if ignored := [use.name for use in uses if not (use.rolls or use.holders)]:
        said.append(f"Neither taken nor rolled: {listed(first_few(ignored))}.")
    bars = [Bar(use.name, use.rolls, f"taken by {use.holders}" if use.holders else "") for use in used[:MOST_BARS]]
    yield Chart(key, title, " ".join(said), bars, rolls)


def _ratings(play: PlaytestCounts) -> Iterator[Chart]:
    charted = {use.name for use in (*play.skills, *play.edges)}
    times = Counter({use.name: use.rolls for use in play.ratings if use.name not in charted})
    for name, most in times.most_common(1):
        sentence = f"{name} is rolled most: {_share(most, times.total())}."
        yield Chart("ratings", "Traits, attributes and the rest", sentence, _bars(times), times.total())


def _difficulties(play: PlaytestCounts) -> Iterator[Chart]:
    on_the_ladder = [one for one in play.by_terms if one.system == System.THREE_D6 and one.outcome in list(Outcome)]
    times = play.times_by("difficulty", on_the_ladder)
    if not times:
        return
    said = [f"The usual difficulty is {times.most_common(1)[0][0]}, after any talking down."]
    asked, talked_down = play.requests
    if asked:
        said.append(f"Of the rolls that the GM asked for, {_share(talked_down, asked)} were talked down.")
    said += _extremes([group for group in play.by_chance if group.method == "3d6"])
    bars = [Bar(f"Difficulty {level}", times[level]) for level in sorted(times)]
    yield Chart("difficulties", "Difficulties", " ".join(said), bars, times.total())


def _targets(play: PlaytestCounts) -> Iterator[Chart]:
    for system, name, method in ((System.EDGE, "Edge", "d6"), (System.DOUBLE, "Double", "2d6")):
        if times := play.times_by("target", [one for one in play.by_terms if one.system == system and one.target]):
            said = [f"The usual target is {times.most_common(1)[0][0]}."]
            # The counts by chance know only the dice, and a one-shot's are Edge's.
            if system is System.DOUBLE or not play.times_by("system")[System.BASIC_EDGE]:
                said += _extremes([group for group in play.by_chance if group.method == method])
            bars = [Bar(f"Target {target}", times[target]) for target in sorted(times)]
            yield Chart(f"{system}-targets", f"Targets in {name}", " ".join(said), bars, times.total())


def _extremes(groups: list[Any]) -> Iterator[str]:
    with_odds = [group for group in groups if group.chance is not None]
    if rolls := sum(group.times for group in with_odds):
        trivial = sum(group.times for group in with_odds if group.chance > TRIVIAL_ABOVE)
        hopeless = sum(group.times for group in with_odds if group.chance < PROHIBITIVE_BELOW)
        yield f"Trivial, at under 10% to fail: {_share(trivial, rolls)}. Over 60% to fail: {_share(hopeless, rolls)}."


def _luck(name: str, groups: list[Any]) -> Luck:
    return Luck(
        name,
        rolls=sum(group.times for group in groups),
        successes=sum(group.times for group in groups if group.succeeded),
        expected=fsum(group.times * group.chance for group in groups),
        variance=fsum(group.times * group.chance * (1 - group.chance) for group in groups),
    )


def _against_the_odds(play: PlaytestCounts) -> Iterator[Chart]:
    """Careful rolls are left out, since the choice to stop would bend the counts."""
    groups = [one for one in play.by_chance if None not in (one.chance, one.succeeded) and not one.careful]
    if not groups:
        return
    bars, width = [], 100 // BANDS
    for band in range(BANDS):
        luck = _luck("", [group for group in groups if min(int(group.chance * BANDS), BANDS - 1) == band])
        if luck.rolls:
            note = f"of {luck.rolls:,} succeeded, expected {luck.expected:,.1f}"
            bars.append(Bar(f"At {band * width}–{(band + 1) * width}%", luck.successes, note))
    luck = _luck("", groups)
    sentence = f"{_share(luck.successes, luck.rolls)} succeeded, where the odds gave {luck.expected:,.1f}"
    yield Chart("odds", "Outcomes against their odds", f"{sentence}: {luck.verdict}.", bars, luck.rolls)


def _players(play: PlaytestCounts, aliases: Mapping[str, str]) -> Iterator[Chart]:
    times: Counter[str] = Counter()
    for name, count in play.by_player.items():
        times[aliases.get(name, name)] += count
    for name, most in times.most_common(1):
        sentence = f"The most went to {name}: {_share(most, times.total())}."
        yield Chart("players", "Who gets the rolls", sentence, _bars(times), times.total())


def _care(play: PlaytestCounts) -> Iterator[Chart]:
    doubles = [group for group in play.by_terms if group.system == System.DOUBLE and group.outcome]
    if not doubles:
        return
    ways = play.times_by("careful", doubles)
    careful, stopped = ways[True], play.times_by("outcome", doubles)[DoubleOutcome.STOPPED]
    said = f"{_share(careful, ways.total())} were careful."
    said += f" Of those, {_share(stopped, careful)} stopped after one die." if careful else ""
    bars = [Bar("Reckless", ways[False]), Bar("Careful, went on", careful - stopped), Bar("Careful, stopped", stopped)]
    yield Chart("care", "Careful against reckless", said, bars, ways.total())


def _tokens(play: PlaytestCounts) -> Iterator[Chart]:
    hands = [left for given in play.tokens.values() for left in given]
    if hands:
        sentence = (
            f"Tokens or points ran out of time with some unspent {_share(sum(map(bool, hands)), len(hands))} times."
        )
        bars = [Bar(name, sum(left), f"from {counted(len(left), 'time')}") for name, left in play.tokens.items()]
        bars.sort(key=lambda bar: (-bar.count, bar.label))
        yield Chart("tokens", "Tokens left unspent", sentence, bars[:MOST_BARS], len(hands), "time")


def _endings(play: PlaytestCounts) -> Iterator[Chart]:
    for words, most in play.endings.most_common(1):
        sentence = f"The commonest ending, in {_share(most, play.endings.total())}: {words}"
        yield Chart("endings", "Who won After Dark", sentence, _bars(play.endings), play.endings.total(), "game")
