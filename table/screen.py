"""What the GM's screen shows."""

from dataclasses import dataclass
from itertools import islice

from django.http import QueryDict

from campaigns.access import ViewerRole, require_gm
from campaigns.models import Entry, Seat
from characters.models import Character
from characters.sections.base import sections_of
from characters.sections.skills.section import BASIC
from characters.sheets import ComputedSheet
from rules.three_d6.moves import CoreMove
from rules.words import search_key
from table.kinds.base import Card
from table.kinds.contest.card import ContestCard
from table.kinds.roll.card import RollCard
from table.projection import load_entries, project
from web import rows
from web.ids import id_from
from web.paging import Page, page_of

INBOX_PAGE = 8
IN_THE_WINGS = 8


def inbox_page(gm: Seat, query: QueryDict) -> Page[Card]:
    """Newest first."""
    require_gm(gm)
    sql = "SELECT id FROM campaigns_entry WHERE campaign_id = %s AND waits_for_gm ORDER BY position DESC"
    page = page_of([entry_id for (entry_id,) in rows.tuples(sql, gm.campaign_id)], query, "inbox", INBOX_PAGE)
    entries = sorted(load_entries(rows.select_in(Entry, "id", page.rows)), key=lambda entry: -entry.position)
    return page.of([project(entry, ViewerRole.GM) for entry in entries])


def to_do(card: Card) -> str:
    """What the button on its row says."""
    if isinstance(card, RollCard) and card.needs_catch:
        return "Name the flaw" if card.move == CoreMove.USE_SKILL else "Name the catch"
    return "Roll" if isinstance(card, ContestCard) else "Answer"


@dataclass(frozen=True)
class QuickRoll:
    pick: str
    name: str
    shown: str


def quick_rolls(sheet: ComputedSheet) -> list[QuickRoll]:
    """What one tap rolls for a character, with nothing added."""
    campaign, rolled = sheet.character.campaign, [one for one in sections_of(sheet.character.campaign) if one.is_rolled]
    if sheet.character.foe_rating is not None and rolled:
        return [QuickRoll(BASIC if campaign.plays_3d6 else rolled[0].pick_of(""), "Roll at", sheet.ratings[0].shown)]
    return [
        QuickRoll(
            section.pick_of(rating.id), rating.name, rating.shown + (f" ({rating.aside})" if rating.aside else "")
        )
        for section in rolled
        for rating in sheet.sections[section.key].ratings()
    ]


def in_the_wings(gm: Seat, query: str) -> list[tuple[str, str]]:
    """The id and the name of some who could be brought into the scene, newest first."""
    require_gm(gm)
    outside = gm.campaign.characters.filter(state=Character.State.PLAYING, in_scene=False).order_by(
        "is_npc", "-created_at"
    )
    wanted = search_key(query)
    found = (row for row in outside.values_list("pk", "name") if wanted in search_key(row[1]))
    return list(islice(found, IN_THE_WINGS))


def listing_of(character: Character) -> str:
    """It changes when the forms that list the character would."""
    return id_from(character.name, character.seat_id or "", character.shown, character.portrait_edition)
