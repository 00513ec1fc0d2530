from campaigns.allowances import require_space_in
from campaigns.models import Seat
from characters.access import Sight, character_played_by
from characters.actions.editing import editing
from characters.models import Portrait
from web.ids import new_id
from web.pictures import square_webp


def set_portrait(actor: Seat, character_id: str, picture: bytes) -> None:
    character_played_by(actor, character_id)
    require_space_in(actor)
    webp = square_webp(picture, "picture")  # Before the lock is taken, so that no roll waits for it.
    store_portrait(actor, character_id, webp)


def store_portrait(actor: Seat, character_id: str, webp: bytes) -> None:
    """One that `square_webp` has made."""
    with editing(actor, character_id) as edit:
        Portrait.objects.update_or_create({"webp": webp}, character=edit.character)
        edit.character.portrait_edition = new_id()
        edit.character.save()
        edit.touch(Sight.NAME)


def remove_portrait(actor: Seat, character_id: str) -> None:
    with editing(actor, character_id) as edit:
        Portrait.objects.filter(character=edit.character).delete()
        edit.character.portrait_edition = ""
        edit.character.save()
        edit.touch(Sight.NAME)
