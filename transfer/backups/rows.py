"""Every row of one database into another, of either kind."""

from collections.abc import Sequence
from itertools import islice

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import BinaryField, Model

from transfer.backups.progress import Progress

_BATCH, _BATCH_OF_PICTURES = 1000, 10


def copy_rows(
    models: Sequence[type[Model]], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper, progress: Progress
) -> None:
    """Within a transaction of the target's, which checks references only at its end.

    `bulk_create` would not do: it sets each `auto_now` field to now.
    """
    quote = target.ops.quote_name
    total = sum(model._base_manager.using(source.alias).count() for model in models)
    with progress("Copying", total) as advance, target.cursor() as cursor:
        for model in models:
            fields = model._meta.concrete_fields
            columns, marks = ", ".join(quote(field.column or "") for field in fields), ", ".join(["%s"] * len(fields))
            insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})"
            stored = (
                model._base_manager.using(source.alias).order_by().values_list(*(field.attname for field in fields))
            )
            size = _BATCH_OF_PICTURES if any(isinstance(field, BinaryField) for field in fields) else _BATCH
            rows = stored.iterator(size)
            while batch := list(islice(rows, size)):
                ready = [[f.get_db_prep_save(v, target) for f, v in zip(fields, row, strict=True)] for row in batch]
                cursor.executemany(insert, ready)
                advance(len(batch))
