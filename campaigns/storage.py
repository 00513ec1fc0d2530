"""Roughly how many bytes campaigns and accounts store.

A model that can hold much says whose it is: `CAMPAIGN_PATH` or `ACCOUNT_PATH` is the lookup that leads there.
"""

from collections import Counter
from collections.abc import Collection
from typing import Any

from django.apps import apps
from django.db.models import BinaryField, Count, JSONField, Model, OuterRef, QuerySet, Subquery, TextField

from campaigns.models import Campaign, Entry, Seat
from web import rows

BYTES_A_ROW = 300
BYTES_AN_ENTRY = 1500
"""Of the log, with its roll and its indexes. Measuring each would mean reading the whole log."""


def with_keepers() -> QuerySet[Any]:
    """A campaign counts against one account, its `keeper`: the GM who has been at the table longest."""
    first_gm = Seat.objects.filter(campaign=OuterRef("pk"), is_gm=True).values("user")[:1]
    return Campaign.objects.annotate(keeper=Subquery(first_gm))


def campaigns_kept_by(user_id: str) -> QuerySet[Campaign]:
    return with_keepers().filter(seats__user=user_id, keeper=user_id)


def campaign_bytes(campaign_ids: Collection[str]) -> Counter[str]:
    entries = Entry.objects.filter(campaign__in=campaign_ids).values_list("campaign").annotate(Count("campaign"))
    logs = Counter({campaign_id: count * BYTES_AN_ENTRY for campaign_id, count in entries})
    return logs + _bytes_by("CAMPAIGN_PATH", campaign_ids)


def shelf_bytes(user_ids: Collection[str]) -> Counter[str]:
    return _bytes_by("ACCOUNT_PATH", user_ids)


def bytes_of(user_id: str) -> int:
    kept = list(campaigns_kept_by(user_id).values_list("pk", flat=True))
    return campaign_bytes(kept).total() + shelf_bytes([user_id]).total()


def _bytes_by(path_name: str, ids: Collection[str]) -> Counter[str]:
    """In plain SQL, since it is a statement for each model, and is asked before every page or character is saved."""
    sizes: Counter[str] = Counter()
    for model in apps.get_models() if ids else ():
        if path := getattr(model, path_name, None):
            tables, owner = _joined_up(model, path)
            sql = f"SELECT {owner}, SUM({_size_of_a_row(model)}) FROM {tables} WHERE {owner} IN ({rows.marks_for(ids)})"
            sizes.update(dict(rows.tuples(f"{sql} GROUP BY {owner}", *ids)))
    return sizes


def _joined_up(model: Any, path: str) -> tuple[str, str]:
    """The tables along a path of foreign keys, and the column at its end."""
    *steps, last = path.split("__")
    tables = model._meta.db_table
    for step in steps:
        key, model = _column(model, step), model._meta.get_field(step).related_model
        tables += f" JOIN {model._meta.db_table} ON {key} = {_column(model, model._meta.pk.name)}"
    return tables, _column(model, last)


def _size_of_a_row(model: type[Model]) -> str:
    sizes = [str(BYTES_A_ROW)]
    for field in model._meta.concrete_fields:
        if isinstance(field, TextField | BinaryField):
            sizes.append(f"COALESCE(LENGTH({_column(model, field.name)}), 0)")
        elif isinstance(field, JSONField):
            sizes.append(f"COALESCE(LENGTH(CAST({_column(model, field.name)} AS TEXT)), 0)")
    return " + ".join(sizes)


def _column(model: Any, name: str) -> str:
    return f'{model._meta.db_table}."{model._meta.get_field(name).column}"'
