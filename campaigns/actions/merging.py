"""One person with two seats gets one."""

from typing import Any

from campaigns.models import Seat
from campaigns.writing import Writing


def merge_seats(write: Writing, empty: Seat) -> None:
    """All that was the empty seat's, whichever app holds it, becomes the writer's."""
    relations: list[Any] = [field for field in Seat._meta.get_fields(include_hidden=True) if field.one_to_many]
    for relation in relations:
        model, column = relation.related_model, relation.field.name
        rows = model._base_manager.filter(**{column: empty})
        if model._meta.auto_created:  # A list of seats, such as those who hear a whisper, may hold both.
            (other,) = (field.name for field in model._meta.fields if field.is_relation and field.name != column)
            rows = rows.exclude(**{f"{other}__in": model._base_manager.filter(**{column: write.seat}).values(other)})
        rows.update(**{column: write.seat})
    write.announce(f"{write.seat.name} takes {empty.name}’s seat.")
    write.touch()
    empty.delete()
