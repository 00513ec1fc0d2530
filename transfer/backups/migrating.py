"""Bringing the database up to this version, once however many servers start together."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from filelock import FileLock

from rules.refusal import Refusal
from transfer.backups.sqlite_files import copy_sqlite

_LOCK = int.from_bytes(b"thrice")


def migrate(*, copy_aside: bool = True) -> Path | None:
    """Where the SQLite file was copied first, if it was."""
    with alone():
        if is_up_to_date():
            return None
        copy = None
        if copy_aside and connection.vendor == "sqlite" and known_migrations(connection).applied_migrations:
            copy = copy_path("before-upgrade", "sqlite3")
            copy_sqlite(sqlite_path(), copy)
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        return copy


def is_up_to_date() -> bool:
    known = known_migrations(connection)
    return known.graph.nodes.keys() <= known.applied_migrations.keys()


def known_migrations(database: BaseDatabaseWrapper, what: str = "This database") -> MigrationLoader:
    """It refuses one that has been through a migration that this version lacks."""
    loader = MigrationLoader(database)
    known = {
        *loader.disk_migrations,
        *(old for migration in loader.disk_migrations.values() for old in migration.replaces),
    }
    if unknown := loader.applied_migrations.keys() - known:
        raise Refusal(
            f"{what} is from a newer Thrice, or from another program: it has the change {'.'.join(max(unknown))}. "
            "Nothing was touched. Upgrade Thrice, and try again."
        )
    return loader


def sqlite_path() -> Path:
    return Path(connection.settings_dict["NAME"])


def copy_path(why: str, ending: str) -> Path:
    folder = settings.THRICE_DATA_DIR / "copies"
    folder.mkdir(exist_ok=True)
    return folder / f"{why}-{timezone.now():%Y-%m-%d-%H%M%S-%f}.{ending}"


@contextmanager
def alone() -> Iterator[None]:
    """Either lock dies with its process."""
    if connection.vendor == "sqlite":
        with FileLock(f"{sqlite_path()}.lock", is_singleton=True):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
        try:
            yield
        finally:
            if connection.is_usable():
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK])
