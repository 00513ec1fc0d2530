from typing import Any

from campaigns.games import parts_of_games
from campaigns.models import Seat
from libraries.access import subject_rows_for, subjects_for, tables_for
from libraries.kinds import KINDS
from libraries.models import RandomTable
from rules.three_d6.knowledge import Subject


def library_parts(viewer: Seat) -> list[tuple[str, str]]:
    """Those that the campaign uses: the name of each one's URL, and its label."""
    sections = [section for section in parts_of_games("SECTIONS") if section.key in viewer.campaign.systems]
    parts = list(dict.fromkeys(page for section in sections for page in section.library_pages(viewer)))
    return [*parts, ("random-tables", "Random tables")] if viewer.is_gm else parts


def tables_to_roll(gm: Seat) -> list[RandomTable]:
    return [table for table in tables_for(gm).values() if not table.retired]


def prepared_subjects(gm: Seat) -> list[Subject]:
    return [subject for subject in subjects_for(gm).values() if not subject.retired]


GLOBALS: dict[str, Any] = {
    "library_parts": library_parts,
    "subject_rows_for": subject_rows_for,
    "tables_to_roll": tables_to_roll,
    "KINDS": KINDS,
}
FILTERS: dict[str, Any] = {}
