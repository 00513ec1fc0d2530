from typing import Any

from rest_framework import serializers

from campaigns.models import Campaign, Entry, Seat
from characters.actions.editing import Editing
from characters.models import Character
from characters.ready_made.stock import Stock
from characters.sections.base import SheetSection
from characters.sections.hexagram import actions, reading, urls
from characters.sections.unpacking import Unpacking, list_field
from characters.sheets import ComputedSheet
from rules.feats import Feat, Means, Worth, find
from rules.systems import Section
from rules.three_d6.library import Library
from rules.two_sides.hexagrams import COINS, HEADS, LINES, TAILS
from rules.two_sides.sheet import Cast, side_id
from web.api import Strict


class FiledLineSerializer(Strict):
    coins = serializers.ListField(
        child=serializers.IntegerField(min_value=TAILS, max_value=HEADS), min_length=COINS, max_length=COINS
    )
    turned = serializers.BooleanField(default=False)


class HexagramSection(SheetSection):
    key = Section.HEXAGRAM
    related = ("tosses",)
    step_label = "The coins"
    draft_introduction = "The coins decide who they are. You decide what that means."
    pages, api = urls.pages, urls.api

    def read(self, sheet: ComputedSheet) -> Cast:
        return reading.read(sheet.character)

    def tools(self, part: Cast, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
        return reading.page(part, character, viewer, query)

    def gist(self, stock: Stock, viewer: Seat) -> list[str]:
        return ["The coins are tossed for you"]

    def take_stock(self, actor: Seat, character_id: str, stock: Stock) -> None:
        for _ in range(LINES):
            actions.toss_line(actor, character_id)

    def file_field(self) -> Any:
        return list_field(FiledLineSerializer, LINES)

    def pack(self, sheet: ComputedSheet, part: Cast) -> Any:
        tosses = [toss for toss in sheet.character.tosses.all() if not toss.set_aside]
        return [{"coins": list(toss.faces), "turned": toss.turned} for toss in tosses]

    def unpack(self, unpacking: Unpacking, given: Any) -> None:
        thrown = [(tuple(line["coins"]), line["turned"] and len(set(line["coins"])) == 1) for line in given]
        actions.bring_lines(unpacking.gm, unpacking.character_id, thrown)
        if given:
            unpacking.notes.append("Its hexagram was cast elsewhere, and is taken on trust.")

    def first_pick(self, campaign: Campaign) -> str:
        return self.pick_of(side_id(1, yang=True))

    def asked_for(self, campaign: Campaign, library: Library) -> list[tuple[str, str]]:
        sides = Cast("", (), campaign.pairs).sides
        return [*super().asked_for(campaign, library), *((self.pick_of(side.id), side.name) for side in sides)]

    def means(self, part: Cast, feat: Feat) -> list[Means]:
        side = find(part.sides, feat.rating)
        pair = part.pair_of(side.id) if side else None
        if not (pair and pair.line and pair.line.changing):
            return []
        return [Means("turn", f"First turn the changing line, to lean to {pair.against.name} for good", feat.turn)]

    def panel_terms(self, part: Cast, feat: Feat, bare: Feat) -> dict[str, Any]:
        side = find(part.sides, bare.rating)
        assert side
        return {"side": side, "pair": part.pair_of(side.id)}

    def before_roll(self, edit: Editing, worth: Worth) -> str:
        return actions.turn(edit, worth.turns) if worth.turns else ""

    def undo(self, edit: Editing, entry: Entry, *, burned: str, mended: str, turned: str) -> None:
        actions.turn_back(edit, turned)
