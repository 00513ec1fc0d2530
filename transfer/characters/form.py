"""A character file. Everything is by name, since ids belong to one campaign."""

import json
from typing import Any

from rest_framework import serializers

from characters.api.serializers import BelongingSerializer
from characters.sections.base import all_sections
from characters.sections.unpacking import list_field, name_field
from libraries.faults import fault
from transfer.files import decoded
from web.api import Base64Field, Strict, faults_in
from web.text import LONGEST_LINE, LONGEST_MESSAGE, LONGEST_NOTES

MARK, VERSION = "thrice_character", 1
LONGEST_PORTRAIT = 500_000
MOST_LEFT_BEHIND = 30


class FiledBelongingSerializer(BelongingSerializer):
    effect = shown = None  # type: ignore[assignment]


class CharacterFileSerializer(Strict):
    thrice_character = serializers.IntegerField(
        min_value=VERSION, max_value=VERSION, error_messages={"max_value": "It comes from a later Thrice than this."}
    )
    name = name_field()
    npc = serializers.BooleanField(required=False, help_text="It was a non-player character.")
    foe_rating = serializers.IntegerField(required=False, help_text="It was a foe, who rolled this for everything.")
    left_behind = serializers.ListField(
        child=serializers.CharField(max_length=LONGEST_LINE),
        required=False,
        max_length=MOST_LEFT_BEHIND,
        help_text="What was on the sheet, and is not in the file.",
    )
    description = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_MESSAGE)
    private_notes = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_NOTES)
    portrait = Base64Field(required=False, max_length=LONGEST_PORTRAIT)
    belongings = list_field(FiledBelongingSerializer)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {str(key): section.file_field() for key, section in all_sections().items()}


def checked(written: Any) -> dict[str, Any]:
    if not isinstance(written, dict) or MARK not in written:
        raise fault(None, "That is not a character’s file. Download one from a sheet.")
    form = CharacterFileSerializer(data=written)
    if not form.is_valid():
        raise fault(None, " ".join(list(faults_in(form.errors))[:5]))
    return dict(form.validated_data)


def read_character_file(raw: bytes) -> Any:
    try:
        written = json.loads(decoded(raw))
        json.dumps(written, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise fault(error.lineno, f"This is not JSON: {error.msg.lower()}. Download the file again.") from None
    except (RecursionError, ValueError):
        raise fault(None, "That is not a character’s file. Download one from a sheet.") from None
    return written
