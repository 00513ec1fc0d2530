from base64 import b64encode
from typing import Any

from characters.access import portrait_of
from characters.models import Belonging
from characters.sections.base import all_sections, set_aside
from characters.sheets import ComputedSheet
from rules.words import first_few
from transfer.characters.form import MARK, MOST_LEFT_BEHIND, VERSION


def character_file(sheet: ComputedSheet) -> dict[str, Any]:
    """The sections that its campaign uses. What passes with a scene or a game stays behind, as do the GM's notes."""
    character = sheet.character
    return {
        MARK: VERSION,
        "name": character.name,
        **({"npc": True} if character.is_npc else {}),
        **({} if character.foe_rating is None else {"foe_rating": character.foe_rating}),
        **({"left_behind": left} if (left := _left_behind(sheet)) else {}),
        "description": character.description,
        "private_notes": character.private_notes,
        **({"portrait": b64encode(portrait_of(character)).decode()} if character.portrait_edition else {}),
        "belongings": list(map(_filed, sheet.belongings)),
        **{str(key): all_sections()[key].pack(sheet, part) for key, part in sheet.sections.items()},
    }


def _filed(thing: Belonging) -> dict[str, Any]:
    terms = {"maximum": thing.maximum, "when_full": thing.when_full}
    plain = {"kind": thing.kind, "name": thing.name, "value": thing.value}
    return plain | {key: value for key, value in terms.items() if value}


def _left_behind(sheet: ComputedSheet) -> list[str]:
    character = sheet.character
    left = [words for key in sheet.sections for words in all_sections()[key].left_behind(sheet)]
    left += [f"{holding.name} ({holding.kind})" for holding in sheet.holdings]
    left += [f"the effect of {thing.when_full or thing.name}" for thing in sheet.belongings if thing.rule]
    left += [f"{section.label}, which its campaign had set aside" for section in set_aside(character)]
    if character.findings.filter(gm_only=character.is_npc).exists():
        left.append("its journal")
    return first_few(left, MOST_LEFT_BEHIND)
