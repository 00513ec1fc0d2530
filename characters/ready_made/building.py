"""One of the stock, built by its taker's own taps, so that the campaign's rules check each as they would any other."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from campaigns.allowances import require_space_in
from campaigns.models import Seat
from characters.access import character_for
from characters.actions.characters import change_character, start_draft
from characters.actions.handing import require_none_in_play
from characters.actions.skills import set_rank, set_trait
from characters.models import Character
from characters.ready_made.stock import Stock, stock_for
from characters.sections.basic_edges.actions import set_edges
from characters.sections.grid.actions import change_grid
from characters.sections.grid.reading import read as read_grid
from characters.sections.hexagram.actions import toss_line
from characters.sections.timeline.actions import change_life, write_period
from characters.sections.villager.actions import change_villager
from libraries.access import library_for
from rules.grid.shape import Attribute
from rules.refusal import Conflict, Refusal
from rules.systems import Section
from rules.two_sides.hexagrams import LINES
from web.transactions import write_transaction


def take_from_stock(actor: Seat, stock_id: str) -> Character:
    """What does not fit the campaign is left out. If something is then missing, it stays a draft."""
    require_space_in(actor)
    with write_transaction():
        # Under a passing name. This takes the campaign's lock, so of two who race, the second sees the first's.
        draft = start_draft(actor, "Ready-made")
        character, actor.campaign = draft.pk, draft.campaign
        require_none_in_play(actor)
        stock = next((it for it in stock_for(actor) if it.id == stock_id), None)
        if stock is None:
            raise Conflict("That one is not on offer now. Pick another, or build your own.")
        change_character(actor, character, name=stock.name, description=stock.description)
        for section in actor.campaign.systems:
            with suppress(Refusal):
                _SECTIONS[section](actor, character, stock)
        with suppress(Refusal):
            change_character(actor, character, state=Character.State.PLAYING)
        return character_for(actor, character)


def _skills(actor: Seat, character: str, stock: Stock) -> None:
    library, ranks = library_for(actor), Counter[str]()
    for trait, value in stock.traits.items():
        with suppress(Refusal):
            set_trait(actor, character, library.trait(trait).id, value)
    for skill in stock.ranks:
        ranks[skill] += 1
        with suppress(Refusal):
            set_rank(actor, character, library.skill(skill).id, ranks[skill])


def _basic_edges(actor: Seat, character: str, stock: Stock) -> None:
    set_edges(actor, character, [{"name": name} for name in stock.edges])


def _timeline(actor: Seat, character: str, stock: Stock) -> None:
    change_life(actor, character, age=len(stock.life) * actor.campaign.period_years)
    for number, (story, name, kind) in enumerate(stock.life, 1):
        promotion = {} if number % 2 else {"promotes": number // 2}
        write_period(actor, character, number, story=story, name=name, kind=kind, **promotion)


def _grid(actor: Seat, character: str, stock: Stock) -> None:
    def weakness(attribute: Attribute) -> int:
        return sum(stock.grid.index(it) for it in (attribute.column, attribute.row) if it)

    grid, scores = read_grid(character_for(actor, character)), dict[str, int]()
    shares = {2: (4, 3), 3: (5, 3, 2) if grid.shape.lowest <= 2 and grid.shape.highest >= 5 else (4, 3, 3)}
    for point_set in grid.shape.point_sets:
        ids = [it.id for it in sorted(point_set.attributes, key=weakness)]
        scores |= dict(zip(ids, shares[len(ids)], strict=True))
    words = {key: stock.words.get(key) or stock.words[stock.grid[0]] for key in grid.descriptor_ids}
    change_grid(actor, character, scores, words)


def _villager(actor: Seat, character: str, stock: Stock) -> None:
    role = stock.village_role(actor)
    change_villager(actor, character, stock.status, role.id if role else None)


def _hexagram(actor: Seat, character: str, stock: Stock) -> None:
    for _ in range(LINES):
        toss_line(actor, character)


_SECTIONS: dict[Section, Callable[[Seat, str, Stock], None]] = {
    Section.SKILLS: _skills,
    Section.BASIC_EDGES: _basic_edges,
    Section.TIMELINE: _timeline,
    Section.GRID: _grid,
    Section.VILLAGER: _villager,
    Section.HEXAGRAM: _hexagram,
}
