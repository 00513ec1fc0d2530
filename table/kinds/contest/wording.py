"""The sentences about a contest."""

from fractions import Fraction

from play.means import NO_RATING
from rules.contests import Verdict
from rules.odds import Odds
from rules.words import added, number, signed
from table.kinds.base import Line, dice_in_words
from table.kinds.contest.card import ContestCard, SideView


def verdict_in_words(card: ContestCard) -> str:
    if card.winner is None:
        return "A stand-off"
    first, second = (side.score for side in card.sides)
    margin = "" if first is None or second is None else f" by {abs(first - second)}"
    return f"{card.winner.character_name} wins{margin}"


def score_of(side: SideView) -> str:
    return side.extreme.capitalize() or ("" if side.score is None else number(side.score))


def working_of(side: SideView) -> str:
    """What comes before the score."""
    if side.total is None or side.score is None:
        return ""
    plain = side.total + (side.net or 0)
    sum_ = f"{side.total}{added(side.net)} =" if side.net else ""
    return sum_ if plain == side.score else f"{sum_} {number(plain)}, becomes"


def commit_words(card: ContestCard, side: SideView) -> str:
    if card.no_dice:
        deed = f"stand at {number(side.net or 0)}"
    elif card.rules.uses_coins:
        deed = f"toss three coins{added(side.net or 0)}"
    else:
        deed = f"roll {side.dice_count if side.dice_count > 1 else ''}d6{added(side.net or 0)}"
    deed = f"Accept, and {deed}" if card.state == "proposed" else deed.capitalize()
    return f"{deed} for {side.character_name}" if all(other.mine for other in card.sides) else deed


def shares_of(odds: Odds[Verdict]) -> list[tuple[Verdict, Fraction]]:
    """Win, stand-off and loss, whatever the margin."""
    return [
        (
            plain,
            Fraction(sum(n for verdict, n in odds.counts.items() if verdict.without_its_margin is plain), odds.out_of),
        )
        for plain in (Verdict.WIN, Verdict.STAND_OFF, Verdict.LOSS)
    ]


def names_from_the_viewpoint(card: ContestCard) -> list[str]:
    return [side.character_name for side in sorted(card.sides, key=lambda side: side is not card.viewpoint)]


def has_yet_to_pick(card: ContestCard) -> bool:
    """A player's side begins with no rating where the other's is not on their sheet."""
    side = card.viewpoint
    return not (card.for_gm or side.committed) and any(means.chosen == NO_RATING for means in side.means)


def line_of_a_contest(card: ContestCard) -> Line:
    first, second = card.sides
    titles = " against ".join(dict.fromkeys(filter(None, (first.title, second.title))))
    outcome = "Unfinished" if card.live else "Called off"
    if card.verdict:
        outcome = verdict_in_words(card) + ", decisively" * card.verdict.is_decisive
    remarks = [_side_in_words(side) for side in card.sides if score_of(side)]
    remarks += [card.news, *(f"{offer.heading}: {offer.text or ', '.join(offer.chosen)}" for offer in card.choices)]
    if card.struck:
        remarks.append(f"Struck out by the GM: {card.strike_reason}")
    return Line(
        card,
        f"{first.character_name} against {second.character_name}",
        f"A contest: {titles}" if titles else "A contest",
        card.text,
        outcome=outcome,
        remarks=" · ".join(filter(None, remarks)),
        struck=card.struck,
    )


def _side_in_words(side: SideView) -> str:
    parts = [dice_in_words(side.dice, coins=bool(side.counts))]
    parts += [f"{part.source} {signed(part.value)}" for part in side.modifiers]
    return f"{side.character_name}: {', '.join(filter(None, parts))} → {score_of(side)}"
