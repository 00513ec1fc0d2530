"""The cells of a workbook as text. Its limits are on the whole, and most are checked before any of it is parsed."""

import io
import re
import warnings
import zipfile
from typing import Any

from libraries.faults import fault
from rules.refusal import Refusal
from transfer.files.limits import MOST_CHARACTERS, MOST_ROWS, TOO_MANY_ROWS

Row = tuple[int, list[str]]
"""A line's number, and its cells."""

WIDEST = 100
MOST_SHEETS = 30
LARGEST_UNPACKED = 30_000_000
MOST_TAGS = 1_000_000
"""Room for some 200,000 cells."""
MOST_TAGS_BESIDE_CELLS = 150_000
"""Styles and the like take far longer to read."""
_REMEDY = "Copy the list into a workbook of its own, or save it as CSV."


def sheets_in(raw: bytes) -> dict[str, list[Row]]:
    """By title, without the rows and sheets that are empty."""
    import openpyxl  # Megabytes that most servers never need.

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(raw)))
        with warnings.catch_warnings(action="ignore"):  # Of styles and extensions, which do not matter here.
            book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True, keep_links=False)
            reader = _Reader()
            return {sheet.title: rows for sheet in book.worksheets if (rows := reader.rows_of(sheet))}
    except Refusal:
        raise
    except Exception:  # A damaged workbook can fail in any of the zip, XML and spreadsheet libraries.
        raise fault(None, "This is not a workbook that Thrice can read. Save it as XLSX or CSV.") from None


def _check_size(archive: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise fault(None, f"A workbook can unpack to at most {LARGEST_UNPACKED // 1_000_000} MB. {_REMEDY}")
    sheets = tags = tags_beside_cells = 0
    for part in archive.infolist():
        content = archive.read(part)
        tags += content.count(b"<")
        if not re.search("worksheets/|sharedStrings|calcChain", part.filename):
            tags_beside_cells += content.count(b"<")
        if tags > MOST_TAGS or tags_beside_cells > MOST_TAGS_BESIDE_CELLS:
            raise fault(None, f"This workbook has too many cells or styles to read. {_REMEDY}")
        sheets += len(re.findall(rb"[<:]sheet\s", content))
    if sheets > MOST_SHEETS:
        raise fault(None, f"A workbook can have at most {MOST_SHEETS} sheets. {_REMEDY}")


class _Reader:
    """It counts across sheets, and counts a text each time that a cell shows it."""

    def __init__(self) -> None:
        self.rows = self.characters = 0

    def rows_of(self, sheet: Any) -> list[Row]:
        sheet.reset_dimensions()
        filled = []
        for line, values in enumerate(sheet.iter_rows(max_col=WIDEST, values_only=True), 1):
            if line > MOST_ROWS:
                raise fault(None, TOO_MANY_ROWS)
            if values.count(None) < len(values) and (cells := self._filled_cells(values)):
                filled.append((line, cells))
        width = max((max(cells) + 1 for _, cells in filled), default=0)
        return [(line, [cells.get(column, "") for column in range(width)]) for line, cells in filled]

    def _filled_cells(self, values: tuple[Any, ...]) -> dict[int, str]:
        typed = {column: _as_typed(value) for column, value in enumerate(values) if value is not None}
        self.rows += 1
        self.characters += sum(map(len, typed.values()))
        if self.rows > MOST_ROWS:
            raise fault(None, f"A workbook has at most {MOST_ROWS:,} rows in all. {_REMEDY}")
        if self.characters > MOST_CHARACTERS:
            raise fault(None, f"A workbook’s cells hold at most {MOST_CHARACTERS:,} characters in all. {_REMEDY}")
        return {column: kept for column, cell in typed.items() if (kept := cell.strip())}


def _as_typed(value: Any) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
