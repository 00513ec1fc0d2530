from libraries.starter import starter_file
from rules.after_dark.roles import Effect, Kind, Role
from rules.after_dark.villagers import Villager

ROLES = {
    role["name"]: Role(
        role["name"], **role | {"kind": Kind(role["kind"]), "effect": role.get("effect") and Effect(role["effect"])}
    )
    for role in starter_file()["roles"]
}


def villager(name, power=2, village="Gravedigger", night="Villager", destiny=10, **rest):
    return Villager(name, name, 4 - power, ROLES[village], ROLES[night], destiny, **rest)
