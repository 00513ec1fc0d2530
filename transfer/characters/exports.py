from base64 import b64encode
from typing import Any

from characters.access import portrait_of
from characters.sections.base import all_sections
from characters.sheets import ComputedSheet
from transfer.characters.form import MARK, VERSION


def character_file(sheet: ComputedSheet) -> dict[str, Any]:
    """The sections that its campaign uses. What passes with a scene or a game stays behind, as do the GM's notes."""
    character = sheet.character
    return {
        MARK: VERSION,
        "name": character.name,
        "description": character.description,
        "private_notes": character.private_notes,
        **({"portrait": b64encode(portrait_of(character)).decode()} if character.portrait_edition else {}),
        "belongings": [
            {"kind": belonging.kind, "name": belonging.name, "value": belonging.value} for belonging in sheet.belongings
        ],
        **{str(key): all_sections()[key].pack(sheet, part) for key, part in sheet.sections.items()},
    }
