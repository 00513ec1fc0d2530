from typing import Any

from campaigns.models import Seat
from libraries.access import subjects_for
from rules.systems import Section
from rules.three_d6.knowledge import Subject


def library_parts(viewer: Seat) -> list[tuple[str, str]]:
    """Those that the campaign uses: the name of each one's URL, and its label."""
    campaign = viewer.campaign
    parts = [
        ("library", "Skills", Section.SKILLS in campaign.systems),
        ("moves", "Moves", campaign.plays_3d6),
        ("lore", "Knowledge", campaign.plays_3d6 and viewer.is_gm),
        ("edges", "Edges", campaign.has_edges),
        ("roles", "Roles", campaign.plays_after_dark),
    ]
    return [(view, label) for view, label, is_used in parts if is_used]


def prepared_subjects(gm: Seat) -> list[Subject]:
    return [subject for subject in subjects_for(gm).values() if not subject.retired]


GLOBALS: dict[str, Any] = {"library_parts": library_parts, "prepared_subjects": prepared_subjects}
FILTERS: dict[str, Any] = {}
