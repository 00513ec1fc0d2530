"""Roughly how many bytes campaigns and accounts store.

A model that can hold much says whose it is: `CAMPAIGN_PATH` or `ACCOUNT_PATH` is the lookup that leads there.
"""

from collections import Counter
from collections.abc import Collection
from typing import Any

from django.apps import apps
from django.db.models import BinaryField, Count, JSONField, Model, OuterRef, QuerySet, Subquery, Sum, TextField, Value
from django.db.models.functions import Cast, Coalesce, Length

from campaigns.models import Campaign, Entry, Seat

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
    sizes: Counter[str] = Counter()
    for model in apps.get_models():
        if path := getattr(model, path_name, None):
            rows = model._base_manager.filter(**{f"{path}__in": ids}).order_by()
            sizes.update(dict(rows.values_list(path).annotate(size=Sum(_size_of_a_row(model)))))
    return sizes


def _size_of_a_row(model: type[Model]) -> Any:
    size: Any = Value(BYTES_A_ROW)
    for field in model._meta.concrete_fields:
        if isinstance(field, TextField | BinaryField):
            size += Length(field.name)
        elif isinstance(field, JSONField):
            size += Coalesce(Length(Cast(field.name, TextField())), 0)
    return size
