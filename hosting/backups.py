"""The backups that a server on SQLite makes by itself, and which of them it keeps.

Each file is given the modification time that the database had, so that comparing the two says whether anything has
changed, whatever the clock has done.
"""

import os
import shutil
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.http import FileResponse, Http404
from django.utils import timezone
from django.utils.timesince import timesince

from transfer.backups.making import back_up, has_accounts
from transfer.backups.migrating import sqlite_path
from transfer.backups.served import settle

EVERY = timedelta(hours=1)
NEWEST_KEPT, MONTHS_KEPT = 3, 4
ROOM_LEFT_FOR_PLAY = 50_000_000
_NAME = "thrice-%Y-%m-%d-%H%M%S"


@dataclass(frozen=True)
class Backup:
    path: Path
    made_at: datetime
    bytes: int
    changed_at_ns: int

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def age(self) -> str:
        if timezone.now() - self.made_at < timedelta(minutes=1):
            return "just now"
        return f"{timesince(self.made_at, depth=1)} ago"


def folder() -> Path:
    return settings.THRICE_DATA_DIR / "backups"


def kept() -> list[Backup]:
    """Newest first. Files of other names are somebody else's, and are left alone."""
    found = []
    for path in folder().glob("thrice-*.zip"):
        with suppress(ValueError, FileNotFoundError):
            made_at, status = datetime.strptime(path.stem, _NAME).replace(tzinfo=UTC), path.stat()
            found.append(Backup(path, made_at, status.st_size, status.st_mtime_ns))
    return sorted(found, key=lambda backup: backup.made_at, reverse=True)


def download(name: str) -> FileResponse:
    backup = next((backup for backup in kept() if backup.name == name), None)
    if backup is None:
        raise Http404
    response = FileResponse(backup.path.open("rb"), as_attachment=True)
    response.block_size = 1 << 18
    return response


def keep_for_good(backup: Backup) -> Path:
    """A copy where backups of an emptied database will never take its place."""
    copy = settings.THRICE_DATA_DIR / "copies" / backup.path.name
    copy.parent.mkdir(exist_ok=True)
    if not copy.exists():
        shutil.copyfile(backup.path, copy)
    return copy


def why_none_are_made() -> str:
    if connection.vendor != "sqlite":
        return "Thrice does not back up PostgreSQL by itself. Run “thrice backup” every day."
    if not settings.THRICE_BACKUPS_KEPT:
        return "Backups are turned off, by the setting THRICE_BACKUPS_KEPT."
    # A backup is first a whole copy, and then a zip of that.
    if shutil.disk_usage(settings.THRICE_DATA_DIR).free < 2 * sqlite_path().stat().st_size + ROOM_LEFT_FOR_PLAY:
        return "The disk is too full for another backup. Free some space."
    return ""


def back_up_if_due(*, stopping: bool = False) -> None:
    if why_none_are_made() or not has_accounts():
        return
    settle()
    changed_at_ns, now, earlier = sqlite_path().stat().st_mtime_ns, timezone.now(), kept()
    if any(backup.changed_at_ns == changed_at_ns for backup in earlier):
        return
    if not stopping and any(timedelta(0) <= now - backup.made_at < EVERY for backup in earlier):
        return
    folder().mkdir(exist_ok=True)
    while (path := folder() / f"{now:{_NAME}}.zip").exists():  # A start and a stop can fall in one second.
        now += timedelta(seconds=1)
    back_up(path, warn=lambda _: None)
    os.utime(path, ns=(changed_at_ns, changed_at_ns))
    for backup in surplus(kept(), settings.THRICE_BACKUPS_KEPT):
        if backup.path != path:  # With the clock set back, it looks like the oldest.
            with suppress(PermissionError):  # Windows keeps a file that is being downloaded.
                backup.path.unlink(missing_ok=True)


def surplus(backups: Sequence[Backup], days: int) -> list[Backup]:
    """All but the newest few, and the last of each of the latest days and months that have one."""

    def last_of_each(period_of: Callable[[datetime], Hashable], count: int) -> list[Backup]:
        last: dict[Hashable, Backup] = {}
        for backup in backups:
            last.setdefault(period_of(backup.made_at), backup)
        return list(last.values())[:count]

    daily = last_of_each(datetime.date, days)
    monthly = last_of_each(lambda moment: (moment.year, moment.month), MONTHS_KEPT)
    return [backup for backup in backups[NEWEST_KEPT:] if backup not in daily + monthly]
