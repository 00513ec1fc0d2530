"""A character of the Grid asks to have reflected."""

from rest_framework import serializers

from characters.sections.grid.models import REFLECTION
from table.kinds.base import EntryKind
from table.kinds.notices import PauseSerializer, pending_card


class ReflectionSerializer(PauseSerializer):
    character = serializers.CharField()


KIND = EntryKind(REFLECTION, ReflectionSerializer, pending_card)
