"""What the GM's screen shows."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import QueryDict

from campaigns.access import ViewerRole, require_gm
from campaigns.models import Entry, Seat
from characters.access import characters_in_sight
from characters.models import Character
from characters.models.holdings import IN_FORCE_SQL
from characters.sections.base import all_sections
from characters.sheets import ComputedSheet, load_sheets
from libraries.access import library_for
from play.models import Visibility
from play.systems.base import all_systems, systems_of
from play.systems.feats import FeatSystem
from rules.three_d6.library import Library, Skill, Trait
from rules.three_d6.moves import Move
from table.desk import labelled
from table.forms import AskForm
from table.kinds.base import Card
from table.projection import load_entries, project
from web import rows
from web.ids import id_from
from web.paging import Page, page_of

INBOX_PAGE = 8
NPCS_PAGE = 6


def inbox_page(gm: Seat, query: QueryDict) -> Page[Card]:
    """Newest first."""
    require_gm(gm)
    sql = "SELECT id FROM campaigns_entry WHERE campaign_id = %s AND waits_for_gm ORDER BY position DESC"
    page = page_of([entry_id for (entry_id,) in rows.tuples(sql, gm.campaign_id)], query, "inbox", INBOX_PAGE)
    entries = sorted(load_entries(rows.select_in(Entry, "id", page.rows)), key=lambda entry: -entry.position)
    return page.of([project(entry, ViewerRole.GM) for entry in entries])


def _in_play(gm: Seat) -> QuerySet[Character]:
    return characters_in_sight(gm).filter(state=Character.State.PLAYING)


def _npcs_carrying_something(gm: Seat) -> list[str]:
    sql = f"""
        SELECT id FROM characters_character npc
        WHERE campaign_id = %s AND is_npc AND state = %s AND (
            EXISTS (SELECT 1 FROM characters_belonging WHERE character_id = npc.id)
            OR EXISTS (SELECT 1 FROM characters_holding WHERE character_id = npc.id AND {IN_FORCE_SQL})
        )
        ORDER BY created_at, id
    """
    return [npc_id for (npc_id,) in rows.tuples(sql, gm.campaign_id, Character.State.PLAYING.value)]


@dataclass(frozen=True)
class Party:
    """The players' characters, then those of the GM's own that carry something."""

    players: list[Character]
    npcs: Page[str]
    """Their ids."""
    sheets: list[ComputedSheet]


def party_of(gm: Seat, library: Library, query: QueryDict) -> Party:
    npc_ids = page_of(_npcs_carrying_something(gm), query, "npcs", NPCS_PAGE)
    characters = list(_in_play(gm).filter(Q(is_npc=False) | Q(pk__in=npc_ids.rows)))
    players = [character for character in characters if not character.is_npc]
    npcs = [character for character in characters if character.is_npc]
    return Party(players, npc_ids, load_sheets(players + npcs, library))


def belongs_on_the_screen(sheet: ComputedSheet) -> bool:
    return not sheet.character.is_npc or bool(sheet.holdings or sheet.belongings)


def listing_of(character: Character) -> str:
    """It changes when the forms that list the character would."""
    return id_from(character.name, character.seat_id or "")


def sheets_in_play(gm: Seat, character_ids: list[str]) -> list[ComputedSheet]:
    return load_sheets(list(_in_play(gm).filter(pk__in=character_ids)), library_for(gm))


@dataclass(frozen=True)
class AskMenus:
    """What the forms that ask for a roll offer."""

    gm: Seat
    library: Library

    @property
    def form(self) -> AskForm:
        return AskForm(QueryDict())

    @property
    def visibilities(self) -> list[tuple[str, str]]:
        return labelled(list(Visibility), self.gm)

    @property
    def traits(self) -> list[Trait]:
        return [trait for trait in self.library.traits.values() if not trait.retired]

    @property
    def skills(self) -> list[Skill]:
        return [skill for skill in self.library.skills.values() if not (skill.retired or skill.is_language)]

    @property
    def moves(self) -> list[Move]:
        return [move for move in self.library.moves.values() if not (move.retired or move.each_session)]

    @property
    def has_attempts(self) -> bool:
        return not all(isinstance(system, FeatSystem) for system in systems_of(self.gm.campaign))

    @property
    def feat_sections(self) -> list[str]:
        paired = self.gm.campaign.systems.items()
        return [
            key
            for key, system in paired
            if isinstance(all_systems()[system], FeatSystem) and all_sections()[key].is_rolled
        ]

    @property
    def target_advice(self) -> str:
        """Empty if none of the campaign's rolls has a target."""
        used = [system.target_advice for system in systems_of(self.gm.campaign)]
        return " ".join(["Empty for the usual.", *filter(None, used)]) if any(used) else ""
