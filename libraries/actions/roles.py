"""After Dark's roles."""

from typing import Any

from campaigns.models import Campaign, Seat
from campaigns.writing import writing
from libraries.access import found_in, roles_for
from libraries.actions.offers import starter_file
from libraries.models import Role
from libraries.written import LONGEST_DESCRIPTION, name_taken
from rules.after_dark.roles import THE_VILLAGE, Kind
from rules.refusal import Refusal
from rules.words import fold
from web import text


def stock_starter_roles(campaign: Campaign) -> None:
    Role.objects.bulk_create(
        Role(library=campaign.library, folded_name=fold(written["name"]), **written)
        for written in starter_file("starter_roles.yaml")["roles"]
    )


def save_role(actor: Seat, role_id: str | None, **changes: Any) -> Role:
    with writing(actor, gm=True) as write:
        roles = roles_for(write.seat)
        role = found_in(roles, role_id) if role_id else Role(library=write.campaign.library)
        for field, value in changes.items():
            setattr(role, field, value)
        others = [other for other in roles.values() if other != role]
        role.name, role.folded_name = text.name(role.name), fold(role.name)
        role.description = text.passage(role.description, "description", LONGEST_DESCRIPTION)
        role.ability, role.team = text.passage(role.ability, "ability", LONGEST_DESCRIPTION), _team(role.team, others)
        for other in others:
            if other.folded_name == role.folded_name:
                raise name_taken("role", other.name, other.retired)
        if role.effect and role.ability:
            raise Refusal("An ability is an effect or your own words, and not both. Clear one.", "ability")
        if role.team and role.kind == Kind.VILLAGE:
            raise Refusal("A village role is public, so it has no team. Clear this, or make it a night role.", "team")
        role.save()
        write.touch()
        return role


def _team(typed: str, others: list[Role]) -> str:
    """Spelt as it already is, so that "the werewolves" does not found a second pack."""
    typed = text.line(typed, "team", text.LONGEST_NAME)
    team = typed[len("the ") :].strip() if typed.lower().startswith("the ") else typed
    if f"the {fold(team)}" == THE_VILLAGE or not fold(team):
        return ""
    return next((other.team for other in others if fold(other.team) == fold(team)), team)
