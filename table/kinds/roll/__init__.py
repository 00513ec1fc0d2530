from collections.abc import Iterator, Sequence

from campaigns.models import Entry
from play.models import Ask, Choice, Consequence, Consultation, Roll
from play.systems.base import all_systems
from rules.three_d6.moves import CoreMove
from rules.words import added, signed
from table.kinds.base import EntryKind, Line, dice_in_words
from table.kinds.loading import own_row
from table.kinds.roll.card import RollCard, roll_card
from table.kinds.roll.serializers import RollSerializer
from table.kinds.telling import load_findings
from web import rows


def _load(entries: Sequence[Entry]) -> None:
    own_row(Roll)(entries)
    by_id = {entry.pk: entry.roll for entry in entries}
    choices = rows.grouped(Choice, "roll_id", [pk for pk, roll in by_id.items() if roll.move])
    consequences = rows.grouped(Consequence, "roll_id", [pk for pk, roll in by_id.items() if roll.rule])
    repeats = rows.grouped(
        Roll, "follows_id", [pk for pk, roll in by_id.items() if all_systems()[roll.system].can_be_left_open]
    )
    consulting = [entry for entry in entries if entry.roll.move == CoreMove.CONSULT]
    tries = rows.grouped(Consultation, "roll_id", [entry.pk for entry in consulting])
    asks = rows.grouped(Ask, "roll_id", [pk for pk, roll in by_id.items() if roll.struck], "NOT asked_again")
    load_findings(consulting)
    for pk, roll in by_id.items():
        roll.choice_list, roll.consequence_list = choices[pk], consequences[pk]
        roll.can_be_asked_again = any(ask.character_id for ask in asks[pk])
        roll.is_repeated = any(not repeat.struck for repeat in repeats[pk])
        roll.is_unanswered = any(consultation.unanswered for consultation in tries[pk])
        roll.near_matches = [near for tried in tries[pk] if tried.unanswered for near in tried.near]


def _line(card: RollCard) -> Line:
    unfinished = "Unfinished" if card.dice else "Concealed"
    remarks = card.remarks
    if card.rules.targets and card.target is not None:
        remarks.insert(0, f"Against {card.target}")
    if card.struck:
        remarks.append(f"Struck out by the GM: {card.strike_reason}" if card.strike_reason else "Struck out by the GM")
    return Line(
        card,
        card.character_name,
        card.title,
        card.text,
        ", ".join(f"{part.source} {signed(part.value)}" for part in card.modifiers),
        dice_in_words(card.dice, coins=bool(card.counts)),
        card.result if card.rules.shows_sums else None,
        card.outcome_name if card.outcome else unfinished,
        " · ".join(remarks),
        card.struck,
        working=f"{card.total}{added(card.net)} =" if card.net and card.dice and card.unruled == card.result else "",
        tone=f"stamp {card.stamp}" if card.stamp else "name" if card.outcome else "soft",
    )


def _more_words(card: RollCard) -> Iterator[str]:
    yield from (card.move_name, card.subject, card.outcome_text, *card.gave)
    yield from (part.detail for part in card.modifiers)
    yield from (applied.words for applied in card.consequences)
    for finding in card.findings:
        yield from (finding.subject, finding.label, finding.text)
    for offer in card.choices:
        yield from (offer.heading, offer.text, *(offer.options if offer.picked is None else offer.chosen))
    if card.double:
        yield card.double.way


KIND = EntryKind(Roll.KIND, RollSerializer, roll_card, _load, _line, _more_words)
