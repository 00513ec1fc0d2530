"""A backup is a zip of one SQLite file and a note of its format, whichever database it is of."""

import json
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from accounts.models import User
from rules.refusal import Refusal
from rules.words import counted
from transfer.backups.migrating import alone, known_migrations, sqlite_path
from transfer.backups.progress import Advance, Progress, unseen
from transfer.backups.rows import copy_rows
from transfer.backups.sessions import IN_A_BACKUP, sign_again
from transfer.backups.sqlite_files import appearing_whole, damaged, opened, write_over
from web.outages import Damaged

FORMAT = 1
NOTE, DATABASE = "backup.json", "thrice.sqlite3"
_DAMAGED = "The database is damaged, so no backup was made. Keep your older backups, and a copy of the data folder."
_OTHER_KEY = (
    "{} will work only under the secret key that made them. If the server has THRICE_SECRET_KEY, set it here too."
)


def back_up(path: Path, warn: Callable[[str], None], progress: Progress = unseen) -> None:
    """As the database was at one moment. It is not migrated first, so this is safe just before an upgrade."""
    with appearing_whole(path) as draft:
        copy = draft.with_name(DATABASE)
        with alone():
            if not has_accounts():
                raise Refusal("There is nothing to back up here. Check THRICE_DATA_DIR and DATABASE_URL.")
            if connection.vendor == "sqlite":
                write_over(sqlite_path(), copy, progress)
            else:
                _into_sqlite(copy, progress)
        if damaged(copy, indexes_too=True):
            raise Damaged(_DAMAGED)
        if lost := sign_again(copy, [settings.SECRET_KEY], IN_A_BACKUP):
            warn(_OTHER_KEY.format(counted(lost, "sign-in")))
        note = {"thrice_backup": FORMAT, "version": version("thrice"), "made_at": timezone.now().isoformat()}
        with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            archive.writestr(NOTE, json.dumps(note))
            with (
                copy.open("rb") as source,
                archive.open(DATABASE, "w", force_zip64=True) as target,
                progress("Packing", copy.stat().st_size) as advance,
            ):
                pour(source, target, advance)


def has_accounts() -> bool:
    return User._meta.db_table in connection.introspection.table_names() and User.objects.exists()


def pour(source: IO[bytes], target: IO[bytes], advance: Advance) -> None:
    while part := source.read(1 << 20):
        target.write(part)
        advance(len(part))


def _into_sqlite(path: Path, progress: Progress) -> None:
    """The tables are made as the applied migrations describe them, which may not be as today's models do."""
    with transaction.atomic(), connection.cursor() as cursor, opened(path) as target:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        known = known_migrations(connection)
        apps = known.project_state(
            [applied for applied in known.applied_migrations if applied in known.graph.nodes]
        ).apps
        record: Any = MigrationRecorder.Migration
        with target.schema_editor() as editor:
            for model in (record, *apps.get_models()):
                editor.create_model(model)
            copy_rows([record, *apps.get_models(include_auto_created=True)], connection, target, progress)
