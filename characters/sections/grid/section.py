from random import Random
from typing import Any

from campaigns.models import Campaign, Entry, Seat
from characters.access import character_for
from characters.actions.editing import Editing
from characters.models import Character
from characters.ready_made.stock import Stock, whole_stock
from characters.sections.base import SheetSection
from characters.sections.grid import actions, files, reading, urls
from characters.sections.unpacking import Unpacking
from characters.sheets import ComputedSheet
from libraries.access import kit_of
from rules.feats import Feat, Means, Meter, Worth, find
from rules.grid.shape import Attribute, Row
from rules.grid.sheet import CLASS, Grid
from rules.grid.surprise import shared_out
from rules.systems import Section
from rules.three_d6.library import Library


class GridSection(SheetSection):
    key = Section.GRID
    related = ("attributes", "descriptors", "second_winds")
    can_surprise = True
    pages, api = urls.pages, urls.api

    def read(self, sheet: ComputedSheet) -> Grid:
        return reading.read(sheet.character)

    def tools(self, part: Grid, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
        return reading.page(part, character, viewer, query)

    def surprise(self, actor: Seat, character_id: str, random: Random) -> None:
        grid, stock = (
            reading.read(character_for(actor, character_id)),
            list(whole_stock(kit_of(actor.campaign_id)).values()),
        )
        unwritten = [key for key in grid.descriptor_ids if not grid.descriptor(key)]
        words = {key: random.choice(stock).words[key if key in stock[0].words else "mental"] for key in unwritten}
        actions.change_grid(actor, character_id, shared_out(grid, random), words)

    def gist(self, stock: Stock, viewer: Seat) -> list[str]:
        return [stock.words["class"], stock.words[stock.grid[0]]]

    def take_stock(self, actor: Seat, character_id: str, stock: Stock) -> None:
        def weakness(attribute: Attribute) -> int:
            return sum(stock.grid.index(line) for line in (attribute.column, attribute.row) if line)

        grid, scores = reading.read(character_for(actor, character_id)), dict[str, int]()
        shares = {2: (4, 3), 3: (5, 3, 2) if grid.shape.lowest <= 2 and grid.shape.highest >= 5 else (4, 3, 3)}
        for point_set in grid.shape.point_sets:
            ids = [attribute.id for attribute in sorted(point_set.attributes, key=weakness)]
            scores |= dict(zip(ids, shares[len(ids)], strict=True))
        words = {key: stock.words.get(key) or stock.words[stock.grid[0]] for key in grid.descriptor_ids}
        actions.change_grid(actor, character_id, scores, words)

    def file_field(self) -> Any:
        return files.FiledGridSerializer(required=False)

    def pack(self, sheet: ComputedSheet, part: Grid) -> Any:
        return files.pack(part)

    def unpack(self, unpacking: Unpacking, given: Any) -> None:
        files.unpack(unpacking, given)

    def first_pick(self, campaign: Campaign) -> str:
        abilities_first = sorted(campaign.grid_shape.attributes, key=lambda attribute: attribute.row is not Row.ABILITY)
        return self.pick_of(abilities_first[0].id if abilities_first else "")

    def asked_for(self, campaign: Campaign, library: Library) -> list[tuple[str, str]]:
        return [(self.pick_of(attribute.id), attribute.name) for attribute in campaign.grid_shape.attributes]

    def means(self, part: Grid, feat: Feat) -> list[Means]:
        if not part.lists(feat.rating):
            return []
        terms = self.panel_terms(part, feat, feat)
        means = [Means(name, f"{word} applies: +1", claimed) for name, word, claimed in terms["claims"]]
        if terms["fuel_left"]:
            means.append(Means("burn", f"Burn a point of {terms['fuel'].name}: +{part.burn_bonus}", feat.burn))
        return means

    def gauges(self, part: Grid) -> list[Meter]:
        return [Meter(gauge.name, part.gauge(gauge), part.score(gauge)) for gauge in part.shape.gauges]

    def panel_terms(self, part: Grid, feat: Feat, bare: Feat) -> dict[str, Any]:
        attribute = part.shape.faith if bare.second_wind else find(part.shape.attributes, bare.rating)
        assert attribute
        fuel = None if bare.second_wind else part.shape.fuel_of(attribute)
        claims = (("claim_class", part.descriptor(CLASS)), ("claim_word", part.descriptor(attribute.word_id)))
        return {
            "claims": [(name, word, getattr(feat, name)) for name, word in claims if word],
            "fuel": fuel,
            "burn_bonus": part.burn_bonus,
            "fuel_left": part.gauge(fuel) if fuel else 0,
        }

    def at_any_roll(self, edit: Editing) -> None:
        actions.let_damage_stand(edit)

    def charge(self, edit: Editing, worth: Worth, entry: Entry, *, repeat: bool) -> None:
        actions.charge(edit, worth, entry, repeat=repeat)

    def mend(self, edit: Editing, gauge: str) -> bool:
        return actions.mend(edit, gauge)

    def undo(self, edit: Editing, entry: Entry, *, burned: str, mended: str, turned: str) -> None:
        actions.refund(edit, entry, burned, mended)
