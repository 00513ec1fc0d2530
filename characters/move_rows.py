"""The moves on a sheet, and what they have given, ready for a template or the API."""

from dataclasses import dataclass

from characters.models import Holding
from characters.sheets import ComputedSheet
from rules.three_d6 import building, explain
from rules.three_d6.library import Library
from rules.three_d6.move_words import MoveWords, option_in_words
from rules.three_d6.moves import Move
from rules.words import counted


@dataclass(frozen=True)
class MoveRow:
    sheet: ComputedSheet
    move: Move

    @property
    def words(self) -> MoveWords:
        return MoveWords(self.move, self.sheet.library)

    @property
    def held(self) -> bool:
        return self.sheet.skill_sheet.holds(self.move)

    @property
    def bought(self) -> bool:
        return self.move.id in self.sheet.skill_sheet.purchases

    @property
    def dormant(self) -> bool:
        return self.held and not self.sheet.skill_sheet.can_make(self.move)

    @property
    def needs(self) -> str | None:
        """What keeps it dormant, or from being bought."""
        if self.dormant:
            return explain.why_dormant(self.move, self.sheet.skill_sheet)
        met = self.move.requires.met_by(self.sheet.skill_sheet)
        return None if met else explain.shortfall(self.move.requires, self.sheet.skill_sheet)

    @property
    def for_sale(self) -> bool:
        return not (self.held or self.needs) and (self.move.price is not None or not self.sheet.budget)

    @property
    def price(self) -> int:
        return building.move_price(self.move, self.sheet.budget)

    @property
    def value(self) -> int | None:
        """What the sheet adds to it, if that is fixed."""
        sheet, library = self.sheet.skill_sheet, self.sheet.library
        if self.move.trait:
            return sheet.trait_value(self.move.trait)
        return sheet.skill_rating(library.skills[self.move.skill]).value if self.move.skill else None


def move_rows(sheet: ComputedSheet, offered: bool = False) -> list[MoveRow]:
    """Those held, and with `offered` those that could be."""
    rows = [MoveRow(sheet, move) for move in sheet.library.moves.values() if sheet.character.campaign.plays_3d6]
    return [row for row in rows if row.held or (offered and not row.move.retired)]


@dataclass(frozen=True)
class Spending:
    place: int
    text: str
    price: int
    affordable: bool


@dataclass(frozen=True)
class HoldingRow:
    holding: Holding
    library: Library

    @property
    def left(self) -> str:
        return counted(self.holding.left, self.holding.noun) if self.holding.left else ""

    @property
    def terms(self) -> str:
        """What an effect does, and how long anything lasts."""
        effect = self.holding.effect
        return effect.in_words(self.library.name_of) if effect else self.holding.span.in_words()

    @property
    def options(self) -> list[Spending]:
        return [
            Spending(
                place, option_in_words(option, self.library), option.price, option.price <= (self.holding.left or 0)
            )
            for place, option in enumerate(self.holding.options)
        ]


def holding_rows(sheet: ComputedSheet) -> list[HoldingRow]:
    return [HoldingRow(holding, sheet.library) for holding in sheet.holdings]
