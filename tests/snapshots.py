"""Setting a scene takes longer than most tests do, so a process sets each once and after that copies its rows."""

from copy import deepcopy

from django.apps import apps
from django.db import connection

_taken = {}


def _rows(cursor):
    models = [
        it for it in apps.get_models(include_auto_created=True) if it._meta.app_label not in ("auth", "contenttypes")
    ]
    for table in (connection.ops.quote_name(model._meta.db_table) for model in models):
        cursor.execute(f"SELECT * FROM {table}")
        if rows := cursor.fetchall():
            yield table, rows


def scene(set_up):
    """What `set_up` returns, with what it stored. The database must be empty."""
    with connection.cursor() as cursor:
        if set_up not in _taken:
            _taken[set_up] = set_up(), list(_rows(cursor))
        else:
            for table, rows in _taken[set_up][1]:
                cursor.executemany(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(rows[0]))})", rows)
    return deepcopy(_taken[set_up][0])
