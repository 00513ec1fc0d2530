"""The Grid in a character's file."""

from typing import Any

from rest_framework import serializers

from characters.sections.grid.actions import HIGHEST_STORED, change_grid
from characters.sections.unpacking import Unpacking, name_field
from rules.grid.shape import AVERAGE
from rules.grid.sheet import Grid
from rules.words import signed
from web.api import Strict


class FiledGridSerializer(Strict):
    scores = serializers.DictField(child=serializers.IntegerField(), default=dict)
    descriptors = serializers.DictField(child=name_field(), default=dict)
    adjusted = serializers.DictField(
        child=serializers.IntegerField(min_value=-HIGHEST_STORED, max_value=HIGHEST_STORED),
        required=False,
        help_text="How much of each score its GM gave or took in play.",
    )

    def validate(self, attrs: Any) -> Any:
        if not all(key.isprintable() for part in ("scores", "descriptors") for key in attrs[part]):
            raise serializers.ValidationError("A key here holds a character that cannot be shown.")
        return super().validate(attrs)


MOST_GRID_KEYS = 20


def pack(grid: Grid) -> dict[str, Any]:
    return {
        "scores": {attribute.id: grid.score(attribute) for attribute in grid.shape.attributes},
        "descriptors": {key: word for key in grid.descriptor_ids if (word := grid.descriptor(key))},
        **({"adjusted": dict(grid.adjusted)} if grid.adjusted else {}),
    }


def unpack(unpacking: Unpacking, given: dict[str, Any]) -> None:
    for part in ("scores", "descriptors"):
        for key, value in list(given[part].items())[:MOST_GRID_KEYS]:
            with unpacking.trying(key.replace("_", " ").title()):
                change_grid(unpacking.gm, unpacking.character_id, **{part: {key: value}})
    for attribute in unpacking.gm.campaign.grid_shape.attributes:
        if change := given.get("adjusted", {}).get(attribute.id):
            scores = unpacking.character().attributes
            scores.get_or_create(key=attribute.id, defaults={"score": AVERAGE})
            scores.filter(key=attribute.id).update(adjusted=change)
            unpacking.notes.append(f"{attribute.name} has a change of {signed(change)} from its last GM.")
