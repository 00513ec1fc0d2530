from libraries.starter import starter_file
from rules.after_dark.roles import Effect, Kind, Role
from rules.after_dark.villagers import Villager

ROLES = {
    it["name"]: Role(it["name"], **it | {"kind": Kind(it["kind"]), "effect": it.get("effect") and Effect(it["effect"])})
    for it in starter_file()["roles"]
}


def villager(name, power=2, village="Gravedigger", night="Villager", destiny=10, **rest):
    return Villager(name, name, 4 - power, ROLES[village], ROLES[night], destiny, **rest)
