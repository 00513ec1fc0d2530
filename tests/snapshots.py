"""Setting a scene takes longer than most tests do, so a process sets each once and after that copies its rows."""

from copy import deepcopy

from django.apps import apps
from django.db import connection

_taken = {}


def _tables():
    ours = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label not in ("auth", "contenttypes")
    ]
    return [connection.ops.quote_name(model._meta.db_table) for model in ours]


def _rows(cursor, table):
    cursor.execute(f"SELECT * FROM {table}")
    return cursor.fetchall()


def scene(set_up, *given):
    """What `set_up` returns, with the database as it left it. So nothing may be stored first that differs by test."""
    with connection.cursor() as cursor:
        if set_up not in _taken:
            _taken[set_up] = set_up(*given), {table: _rows(cursor, table) for table in _tables()}
        else:
            for table, rows in _taken[set_up][1].items():
                cursor.execute(f"DELETE FROM {table}")
                if rows:
                    cursor.executemany(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(rows[0]))})", rows)
    return deepcopy(_taken[set_up][0])
