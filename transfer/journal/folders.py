"""The files that were sent, whether loose or in a zip. Nothing is unpacked until the whole is known to be in bounds."""

import struct
import unicodedata
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo, is_zipfile

from rules.refusal import Refusal
from transfer.journal import limits

FIELD = "file"
_NAMED_IN_UTF_8 = 0x800
_DIRECTORY_END = b"PK\x05\x06"
_TOO_MANY = f"A zip can hold {limits.MOST_ENTRIES:,} files. Split it, and import each part."
_DAMAGED = "That zip is damaged, or has a password. Make it again, with none."


@dataclass(frozen=True)
class File:
    path: PurePosixPath
    size: int
    checksum: int
    read: Callable[[], bytes]


def files_among(uploads: Sequence[IO[bytes]]) -> list[File]:
    """Without hidden ones, such as Obsidian's settings."""
    files: list[File] = []
    for upload in uploads:
        path = PurePosixPath(str(getattr(upload, "name", "") or "journal.zip"))
        if path.suffix.lower() == ".zip" or (not path.suffix and is_zipfile(upload)):
            files += _zipped(upload)
        else:
            content = upload.read()
            files.append(File(path, len(content), zlib.crc32(content), partial(bytes, content)))
    if len(files) > limits.MOST_ENTRIES:
        raise Refusal(_TOO_MANY, FIELD)
    if sum(file.size for file in files) > limits.LARGEST_UNPACKED:
        raise Refusal(f"That unpacks to more than {limits.LARGEST_UNPACKED // 1_000_000:,} MB. Split it.", FIELD)
    return sorted((file for file in files if not _is_hidden(file.path)), key=lambda file: file.path)


def _is_hidden(path: PurePosixPath) -> bool:
    return any(part == "__MACOSX" or (part.startswith(".") and part != "..") for part in path.parts)


def _zipped(upload: IO[bytes]) -> list[File]:
    if _size_of_its_directory(upload) > limits.MOST_ENTRIES * limits.LONGEST_PATH:
        raise Refusal(_TOO_MANY, FIELD)
    try:
        archive = ZipFile(upload)
    except (BadZipFile, ValueError, NotImplementedError, OSError):
        raise Refusal("That is not a zip that Thrice can open. Zip the folder again.", FIELD) from None
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
    if any(len(entry.filename) > limits.LONGEST_PATH for entry in entries):
        raise Refusal(f"A path in that zip is longer than {limits.LONGEST_PATH} characters. Shorten it.", FIELD)
    if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
        raise Refusal("That zip is packed in an unusual way. Zip the folder again, with the usual method.", FIELD)
    return [File(_path_of(entry), entry.file_size, entry.CRC, partial(_read, archive, entry)) for entry in entries]


def _size_of_its_directory(upload: IO[bytes]) -> int:
    """`ZipFile` would read all of it before its entries could be counted."""
    upload.seek(max(upload.seek(0, 2) - 66_000, 0))
    _, found, end = upload.read().rpartition(_DIRECTORY_END)
    return struct.unpack_from("<I", end, 8)[0] if found and len(end) >= 12 else 0


def _path_of(entry: ZipInfo) -> PurePosixPath:
    name = entry.filename
    if not entry.flag_bits & _NAMED_IN_UTF_8:
        with suppress(UnicodeError):  # A Mac writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    try:
        with archive.open(entry) as packed:
            return packed.read(entry.file_size + 1)  # It may hold more than it says.
    except (BadZipFile, RuntimeError, NotImplementedError, ValueError, EOFError, OSError, zlib.error):
        raise Refusal(_DAMAGED, FIELD) from None
