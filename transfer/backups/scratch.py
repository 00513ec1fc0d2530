"""Folders for unfinished work. One whose process was killed is found by its free lock, and cleared away."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

_PREFIX = ".thrice-unfinished-"
_WITHOUT_A_LOCK = ".restoring-*"
"""As Thrice 0.1.0 left them."""
_LOCK = "in-use"


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    sweep(folder)
    with TemporaryDirectory(prefix=_PREFIX, dir=folder) as scratch, FileLock(Path(scratch, _LOCK)):
        yield Path(scratch)


def sweep(folder: Path) -> None:
    for lock in folder.glob(f"{_PREFIX}*/{_LOCK}"):
        with suppress(Timeout, OSError):
            with FileLock(lock, timeout=0):
                pass
            shutil.rmtree(lock.parent)


def sweep_data_folder(folder: Path) -> None:
    for inner in (folder, folder / "copies", folder / "backups"):
        sweep(inner)
    for left in folder.glob(_WITHOUT_A_LOCK):
        shutil.rmtree(left, ignore_errors=True)
