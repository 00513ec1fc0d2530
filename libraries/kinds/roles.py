"""After Dark's roles."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from libraries.access import role_of, roles_for
from libraries.kinds.cleaning import LONGEST_DESCRIPTION, amend_row, require_one_of
from libraries.kinds.drafts import Draft, Item
from libraries.kinds.kind import SeparateKind, own_columns, written_fields
from libraries.kinds.schemas import COMMON_KEYS, choice, string
from libraries.models import Role
from rules.after_dark.roles import THE_VILLAGE, Effect, Kind
from rules.refusal import Refusal
from rules.three_d6.library import Library
from rules.words import name_key
from web import text

_OWN_KEYS = {
    "kind": choice(kind.value for kind in Kind),
    "effect": choice(effect.value for effect in Effect),
    "ability": string(LONGEST_DESCRIPTION),
    "team": string(text.LONGEST_NAME),
}


def amend_role(role: Role, changes: Mapping[str, Any], others: Iterable[Role], teams: Mapping[str, str]) -> None:
    amend_row("role", role, changes, others)
    require_one_of(role.kind, list(Kind), "kind")
    require_one_of(role.effect or Effect.BLOCK, list(Effect), "effect")
    role.ability, role.team = text.passage(role.ability, "ability", LONGEST_DESCRIPTION), _team(role.team, teams)
    if role.effect and role.ability:
        raise Refusal("An ability is an effect or your own words, and not both. Clear one.", "ability")
    if role.team and role.kind == Kind.VILLAGE:
        raise Refusal("A village role is public, so it has no team. Clear this, or make it a night role.", "team")


def teams_of(roles: Iterable[Role]) -> dict[str, str]:
    """How each is spelt, by its folded name."""
    return {name_key(role.team): role.team for role in roles if role.team}


def _team(typed: str, teams: Mapping[str, str]) -> str:
    """Spelt as it already is, so that "the werewolves" does not found a second pack."""
    team = re.sub(r"(?i)^(the +)+", "", text.line(typed, "team", text.LONGEST_NAME))
    if f"the {name_key(team)}" == THE_VILLAGE or not name_key(team):
        return ""
    return teams.get(name_key(team), team)


def _amend(old: Role | None, changes: Mapping[str, Any], library: Library, others: Mapping[str, Role]) -> Role:
    row = old or Role()
    amend_role(row, changes, others.values(), teams_of(other for other in others.values() if other is not row))
    return row


def _read(item: Item, library: Library) -> Role:
    role = Role(id=item.id)
    amend_role(role, item.changes(), (), {})
    return role


def _settle_teams(draft: Draft) -> None:
    """Each is spelt as it is in the library, or else as it first is in the file."""
    if draft.faults.found:  # Some roles may not have been read.
        return
    teams = teams_of(draft.before["roles"].values())
    members = Counter(name_key(role.team) for role in draft.before["roles"].values())
    for item in draft.items["roles"]:
        if item.old and members[name_key(item.old.team)] == 1:  # A team of one can be spelt anew.
            teams.pop(name_key(item.old.team), None)
        role = draft.after["roles"][item.id]
        role.team = teams.setdefault(name_key(role.team), role.team)


KIND = SeparateKind(
    section="roles",
    noun="role",
    editor="role",
    starter="starter_roles.yaml",
    load=roles_for,
    keys=COMMON_KEYS | _OWN_KEYS,
    amend=_amend,
    read=_read,
    settle=_settle_teams,
    write=lambda role, library: written_fields(role, "name", "description", *_OWN_KEYS, "retired"),
    model=Role,
    columns=own_columns,
    searched=lambda role: [role.description, role.team],
    about=lambda role, library: [role.description, f"A {role.kind} role.", role_of(role).means],
)
