"""The folder that holds the SQLite file and the generated secret key."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_data_path


def data_dir() -> Path:
    given = os.environ.get("THRICE_DATA_DIR")
    folder = Path(given).expanduser().resolve() if given else user_data_path("thrice", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """Made on the first start. It is put in place whole, so a crash leaves no empty key."""
    path = folder / "secret_key"
    if not path.exists():
        with NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        try:
            with suppress(FileExistsError):  # Of two processes that start together, the first wins.
                os.link(draft.name, path)
        except OSError:  # A memory stick's file system may have no links.
            Path(draft.name).replace(path)
        Path(draft.name).unlink(missing_ok=True)
    return path.read_text().strip()
