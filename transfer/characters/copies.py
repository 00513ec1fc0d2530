"""Duplicating a character, by way of its file."""

from campaigns.access import require_gm
from campaigns.allowances import require_space_in
from campaigns.models import Seat
from campaigns.writing import as_it_stands
from characters.access import character_for
from characters.actions.characters import change_character
from characters.actions.editing import editing
from characters.actions.numbering import number_the_hidden, stem_of
from characters.models import Character
from characters.sheets import load_sheet
from libraries.access import library_for
from play.actions.scenes import set_in_scene
from transfer.characters.building import Builder
from transfer.characters.exports import character_file
from transfer.characters.form import checked
from web.ids import new_id
from web.transactions import write_transaction


def duplicate_character(actor: Seat, character_id: str) -> str:
    """The copy is a non-player character. That of one in the scene joins it, and is seen as much as they are."""
    gm = as_it_stands(actor)
    require_gm(gm)
    require_space_in(gm)
    original = character_for(gm, character_id)
    builder = Builder(gm, checked(character_file(load_sheet(original, library_for(gm)))), npc=True)
    with write_transaction():
        copy_id = builder.build(gm)
        with editing(gm, copy_id) as edit:
            copy = edit.character
            copy.copy_of, copy.gm_notes = original.copy_of or stem_of(original.name), original.gm_notes
            copy.save()
            _copy_belongings(original, copy)
            number_the_hidden(edit.write, copy.copy_of)
        if (
            original.is_npc
            and original.in_scene
            and original.in_play
            and copy.in_play
            and not gm.campaign.plays_after_dark
        ):
            set_in_scene(gm, copy_id, True)
            if original.shown != Character.Shown.HIDDEN:
                change_character(gm, copy_id, shown=original.shown)
        return copy_id


def _copy_belongings(original: Character, copy: Character) -> None:
    """With their effects, which a file leaves behind. A fresh copy has taken no wounds."""
    copy.belongings.all().delete()
    for thing in original.belongings.all():
        thing.pk, thing.character = new_id(), copy
        thing.value = 0 if thing.maximum else thing.value
        thing.save(force_insert=True)
