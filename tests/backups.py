"""Making, opening and comparing backups."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZipFile

from tests.server import thrice

KEPT = sorted((Path(__file__).parent / "samples/backups").glob("*.zip"))


def done(environment, *arguments):
    ran = thrice(environment, *map(str, arguments))
    assert ran.returncode == 0, ran.stderr
    return ran.stdout + ran.stderr


def unpacked(backup, folder):
    with ZipFile(backup) as archive:
        return Path(archive.extract("thrice.sqlite3", folder))


def rows(path):
    """JSON is compared by what it means. Sessions are signed anew, and Django keeps its own books."""

    def meant(value):
        with suppress(ValueError, TypeError):
            return json.dumps(json.loads(value), sort_keys=True)
        return value

    with closing(sqlite3.connect(path)) as database:
        database.row_factory = lambda cursor, row: {
            column[0]: meant(v) for column, v in zip(cursor.description, row, strict=True)
        }
        names = [found["name"] for found in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        ours = [name for name in names if not name.startswith(("django_", "sqlite_", "auth_"))]
        return {name: database.execute(f"SELECT * FROM {name} ORDER BY 1").fetchall() for name in ours}


def within(old, new):
    """Later versions may say more."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(old[key], new.get(key)) for key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new
