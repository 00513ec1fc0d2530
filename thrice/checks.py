"""What a start looks at before it serves."""

import sys
from collections.abc import Callable
from dataclasses import replace

import click
from django.conf import settings
from django.db import connection

from hosting import backups, damage
from transfer.backups.making import has_accounts
from transfer.backups.migrating import sqlite_path
from transfer.backups.progress import Progress
from transfer.backups.restoring import restore
from transfer.backups.scratch import sweep_data_folder
from transfer.backups.sqlite_files import damaged


def check_the_data_folder(warn: Callable[[str], None], progress: Progress) -> None:
    sweep_data_folder(settings.THRICE_DATA_DIR)
    if connection.vendor != "sqlite":
        return
    newest = next(iter(backups.kept()), None)
    if sqlite_path().exists() and damaged(sqlite_path(), indexes_too=True):
        if not (newest and _agrees_to_restore("The database is damaged.", newest)):
            raise click.ClickException(damage.advice())
    elif newest is None or has_accounts():
        return
    elif not _agrees_to_restore("The database is missing or empty.", newest):
        copy = replace(newest, path=backups.keep_for_good(newest))
        warn(f"The database is empty. To go back to its newest backup, run:\n\n    {damage.restore_command(copy)}")
        return
    if aside := restore(newest.path, warn, replace=True, progress=progress):
        click.echo(f"The backup is restored. The damaged file is kept at {aside}")


def _agrees_to_restore(trouble: str, backup: backups.Backup) -> bool:
    """With nobody there to ask, nothing is touched."""
    question = f"{trouble} The newest backup, {backup.path.name}, was made {backup.age}.\nGo back to it?"
    return sys.stdin.isatty() and click.confirm(question, default=None)
