from typing import Any

from campaigns.models import Seat
from characters.models import Character
from characters.sections.villager.games import in_a_game
from characters.sections.villager.models import Villager
from libraries.access import offered_roles, role_of
from rules.after_dark.roles import Kind, Role
from rules.after_dark.sheet import POINTS, STATUSES, Standing

_GONE = (Character.State.RETIRED, Character.State.DEAD)


def read(character: Character) -> Standing:
    stored = next(iter(character.villagers.all()), Villager())
    role = role_of(stored.role) if stored.role and stored.role.kind == Kind.VILLAGE else None
    return Standing(character.name, stored.status, role)


def free_roles(viewer: Seat, character: Character | None = None) -> list[Role]:
    """A character who has retired or died for good gives theirs up to whoever wants it."""
    holders = Villager.objects.filter(character__campaign=viewer.campaign_id).exclude(character__state__in=_GONE)
    taken = {holder.role_id for holder in holders if character is None or holder.character_id != character.pk}
    return [role for role in offered_roles(viewer, Kind.VILLAGE) if role.id not in taken]


def splits() -> list[tuple[int, int]]:
    return [(status, POINTS - status) for status in STATUSES]


def page(sheet: Standing, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
    free = free_roles(viewer, character)
    retired = [sheet.role] if sheet.role and sheet.role not in free else []
    return {"editable": not in_a_game(character), "splits": splits(), "roles": retired + free}
