"""A backup is unpacked, checked and migrated on the side. Only then does it replace anything, and in one step."""

import json
import os
import subprocess
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, transaction

from accounts.models import User
from rules.refusal import Refusal
from rules.words import counted
from transfer.backups.making import DATABASE, FORMAT, NOTE, back_up, has_accounts, pour
from transfer.backups.migrating import alone, copy_path, known_migrations, migrate, sqlite_path
from transfer.backups.progress import Progress, unseen
from transfer.backups.rows import copy_rows
from transfer.backups.scratch import scratch_in
from transfer.backups.served import is_served
from transfer.backups.sessions import IN_A_BACKUP, sign_again
from transfer.backups.sqlite_files import copy_sqlite, damaged, opened, write_over

_SQLITE = b"SQLite format 3\0"
_NO_BACKUP = "That file is no backup of Thrice, or it is damaged. Nothing was touched."
_OTHER_KEY = (
    "{} will be lost, having been made under another secret key. To keep them, put that server's secret_key file "
    "beside the one that you restore, and restore it again."
)
_IN_USE = "There are games here already. Nothing was touched. With --replace, they are copied aside and replaced."


def restore(
    path: Path, warn: Callable[[str], None], *, replace: bool = False, progress: Progress = unseen
) -> Path | None:
    """From a backup or a bare SQLite file. It returns where the games that it replaced were put, if there were any."""
    if not replace and _in_use():
        raise Refusal(_IN_USE)
    if replace and is_served():
        raise Refusal("Thrice is running on these games. Nothing was touched. Stop it with Ctrl-C, and try again.")
    with scratch_in(settings.THRICE_DATA_DIR) as scratch:
        staged = scratch / DATABASE
        _stage(path, staged, progress)
        key = path.with_name("secret_key")  # Beside the SQLite file of another data folder.
        old_keys = [IN_A_BACKUP, settings.SECRET_KEY, *([key.read_text().strip()] if key.is_file() else [])]
        if lost := sign_again(staged, old_keys, settings.SECRET_KEY):
            warn(_OTHER_KEY.format(counted(lost, "sign-in")))
        with alone():
            return (_into_sqlite if connection.vendor == "sqlite" else _into_postgresql)(staged, progress)


def _in_use() -> bool:
    if connection.vendor == "sqlite" and damaged(sqlite_path()):
        return True
    return has_accounts()


def _stage(path: Path, staged: Path, progress: Progress) -> None:
    with path.open("rb") as given:
        bare = given.read(len(_SQLITE)) == _SQLITE
    if not bare:
        _unpack(path, staged, progress)
    if damaged(path if bare else staged):
        raise Refusal(_NO_BACKUP)
    if bare:
        write_over(path, staged, progress)
    with opened(staged) as database:
        if User._meta.db_table not in database.introspection.table_names():
            raise Refusal(_NO_BACKUP)
        known = known_migrations(database, "That backup")
    if known.graph.nodes.keys() - known.applied_migrations.keys():
        # In a process of its own, since migrations of data write to the default database.
        there = os.environ | {"THRICE_DATA_DIR": str(staged.parent), "DATABASE_URL": ""}
        if subprocess.call(
            [sys.executable, "-m", "thrice", "migrate", "--no-copy"], env=there, stdout=subprocess.DEVNULL
        ):
            raise Refusal("That backup could not be brought up to this version. Nothing was touched.")


def _unpack(path: Path, staged: Path, progress: Progress) -> None:
    try:
        with ZipFile(path) as archive:
            if json.loads(archive.read(NOTE))["thrice_backup"] > FORMAT:
                raise Refusal("That backup is from a newer Thrice. Nothing was touched. Upgrade Thrice, and try again.")
            with (
                archive.open(DATABASE) as source,
                staged.open("wb") as target,
                progress("Unpacking", archive.getinfo(DATABASE).file_size) as advance,
            ):
                pour(source, target, advance)
    except (BadZipFile, KeyError, ValueError, TypeError, EOFError, RuntimeError, zlib.error):
        raise Refusal(_NO_BACKUP) from None


def _into_sqlite(staged: Path, progress: Progress) -> Path | None:
    live, aside = sqlite_path(), copy_path("before-restore", "sqlite3") if _in_use() else None
    connection.close()
    if aside and damaged(live):
        for ending in ("", "-wal", "-shm"):
            if Path(f"{live}{ending}").exists():
                Path(f"{live}{ending}").rename(f"{aside}{ending}")
    elif aside:
        copy_sqlite(live, aside)
    write_over(staged, live, progress)
    return aside


def _into_postgresql(staged: Path, progress: Progress) -> Path | None:
    aside = copy_path("before-restore", "zip") if _in_use() else None
    if aside:
        back_up(aside, lambda _: None, progress)
    migrate()
    models = apps.get_models(include_auto_created=True)
    with opened(staged) as source, transaction.atomic(), connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        copy_rows(models, source, connection, progress)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        cursor.execute("ANALYZE " + ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models))
    return aside
