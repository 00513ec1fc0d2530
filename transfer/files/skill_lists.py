"""Lists of skills: a table with a header, from a spreadsheet or its text, or just a name on each line."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from libraries.faults import MOST_FAULTS, Fault, Faults, Placed, fault
from rules.refusal import Refusal
from rules.words import first_few, listed, nearest
from transfer.files.limits import MOST_ROWS, TOO_MANY_ROWS
from transfer.files.trees import FLAGS, key_of, truth
from transfer.files.workbooks import Row, sheets_in

Read = tuple[dict[str, Any], list[str]]
"""A library file's plain form, and notes on what was passed over."""

MOST_COLUMNS = 1000
ROWS_ABOVE_A_HEADER = 30
ROWS_SAMPLED = 500
_COLUMNS = {
    **{key: key for key in ("name", "description", "kind", "minor_of", "limited_to", "starting", "free")},
    **dict.fromkeys(("skill", "skills", "names", "skill_name"), "name"),
    "desc": "description",
    "type": "kind",
    "minorof": "minor_of",
    "limitedto": "limited_to",
}
_KINDS = {"skill": "skills", "minor": "skills", "trait": "traits"} | dict.fromkeys(
    ("language", "etiquette", "code"), "languages"
)
_HEADING = re.compile(r"(?i)\s*(?:#+ *)?(skill|trait|language)s\s*:?\s*")
_BULLET = r"^\s*([-*•–]|\d{1,4}[.)])\s+"
_NO_HEADER = "The list has several columns, and no header. Add a first row such as: name, description, kind, minor of."


def from_text(text: str) -> Read:
    if text.count("\n") > MOST_ROWS:
        raise fault(None, TOO_MANY_ROWS)
    if is_described_under_headings(text):
        return _table(_lines(text))
    text = _without_markdown(text)
    delimiter = max(
        "\t;,|", key=lambda mark: _best_header(islice(_rows(text, mark, strict=False), ROWS_ABOVE_A_HEADER))[0]
    )
    score, _ = _best_header(islice(_rows(text, delimiter, strict=False), ROWS_ABOVE_A_HEADER))
    if score == 1 and delimiter == "\t" and "\t" not in text:  # One column, in which a comma is just a comma.
        delimiter = "," if '"' in text else "\t"
    return _table(list(_rows(text, delimiter, strict=True))) if score else _table(_lines(text))


def is_described_under_headings(text: str) -> bool:
    """Such as "Skills:" and then "- Haggling: Get the better price", which YAML would read as something else."""
    first, *rest = [line for line in text.split("\n") if line.strip()]
    bullets = [line for line in rest if not _HEADING.fullmatch(line)]
    return (
        _HEADING.fullmatch(first) is not None
        and all(re.match(rf"(?i){_BULLET}(?![{{\"']|name *:)\S", line) for line in bullets)
        and any(": " in line for line in bullets)
    )


def _without_markdown(text: str) -> str:
    """A table from a notes app has a rule under its header, and often bold cells. Each line keeps its number."""
    lines = text.split("\n")
    is_rule = ["|" in line and "-" in line and not line.strip("|:-–— \t") for line in lines]
    if not any(is_rule):
        return text
    written = io.StringIO()
    rows = ([] if rule else _markdown_cells(line) for line, rule in zip(lines, is_rule, strict=True))
    csv.writer(written, delimiter="|", lineterminator="\n").writerows(rows)
    return written.getvalue()


def _markdown_cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    return [cell.replace("\\|", "|").replace("**", "").strip() for cell in cells]


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    reader, line = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1
    lines = text.split("\n") if strict else []
    try:
        for cells in reader:
            if strict and reader.line_num > line and not _closes(lines[line - 1 : reader.line_num], delimiter):
                raise fault(line, "A quotation mark opens here, and is never closed.")
            if strict and any(cells[MOST_COLUMNS:]):
                raise fault(line, f"A list has at most {MOST_COLUMNS:,} columns.")
            if any(kept := [cell.strip() for cell in cells[:MOST_COLUMNS]]):
                yield line, kept
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise fault(line, "A cell here is far too long. Is a quotation mark left open?") from None


def _closes(lines: list[str], delimiter: str) -> bool:
    """Whether a row that spans lines ends its quotations where its cells end."""
    try:
        return bool(list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)))
    except csv.Error:
        return False


def _lines(text: str) -> list[Row]:
    """A name a line, perhaps after a bullet or a number, and perhaps with a description after a tab, colon or dash."""
    rows: list[Row] = [(0, ["kind", "name", "description"])]
    kind = "skill"
    lines = text.split("\n")
    has_bullets = any(re.match(_BULLET, line) and re.sub(_BULLET, "", line) != line.lstrip() for line in lines)
    for number, line in enumerate(lines, 1):
        heading = _HEADING.fullmatch(line)
        # In a bare list, “Languages” may well be a skill.
        if heading and (number == 1 or has_bullets or re.search(r"[:#*]", line)):
            kind = heading[1]
            continue
        line = re.sub(_BULLET, "", line).replace("**", "").strip()
        cells = [
            cell.strip() for cell in (line.split("\t") if "\t" in line else re.split(r": | [-–—] ", line, maxsplit=1))
        ]
        if len([cell for cell in cells if cell]) > 2 or re.search(r"[,;|]", cells[0]):
            raise fault(number, f"{_NO_HEADER} Or put one name on each line, with no commas.")
        if line.endswith(":") and len(cells) == 1:
            raise fault(number, f"“{line[:40]}” looks like a heading. Take it out, or take away its colon.")
        if line:
            rows.append((number, [kind, *cells]))
    return rows


def from_workbook(raw: bytes) -> Read:
    sheets = sheets_in(raw)
    headed = {title: rows for title, rows in sheets.items() if _best_header(rows[:ROWS_ABOVE_A_HEADER])[0]} or sheets
    if len(headed) != 1:
        problem = (
            f"The sheets {listed(headed)} could each be the list. Keep one." if headed else "There is nothing in it."
        )
        raise fault(None, problem)
    (rows,) = headed.values()
    if not _best_header(rows[:ROWS_ABOVE_A_HEADER])[0]:
        if wide := next((line for line, cells in rows if any(cells[1:])), None):
            raise fault(wide, _NO_HEADER)
        rows = [(0, ["name"]), *rows]
    return _table(rows)


def _columns(cells: list[str]) -> list[str | None]:
    """“Ability” holds the names only if nothing else does. Beside them, it is what another game rolls a skill with."""
    keys = [key_of(cell.rstrip(":*")) for cell in cells]
    known = _COLUMNS if "name" in map(_COLUMNS.get, keys) else _COLUMNS | {"ability": "name"}
    return [known.get(key) for key in keys]


def _best_header(rows: Iterable[Row]) -> tuple[int, int]:
    """How many known columns the likeliest header has, and its place. A header has a column of names."""
    headers = [
        (len(set(columns) - {None}), key_of(cells[0].rstrip(":*")) != "skills", -place)  # "Skills" may be just a title.
        for place, (_, cells) in enumerate(rows)
        if "name" in (columns := _columns(cells))
    ]
    score, _, place = max(headers, default=(0, False, 0))
    return score, -place


def _table(rows: list[Row]) -> Read:
    start = _best_header(rows[:ROWS_ABOVE_A_HEADER])[1]
    header_line, header = rows[start]
    columns = _columns(header)
    if twice := next((column for column in columns if column and columns.count(column) > 1), None):
        raise fault(header_line, f"There are two columns for “{twice.replace('_', ' ')}”. Keep one.")
    extra = [f"“{cell[:40]}”" for cell, column in zip(header, columns, strict=True) if cell and not column]
    notes = [f"These columns are not read: {listed(first_few(extra))}."] if extra else []
    body = [(line, cells) for line, cells in rows[start + 1 :] if not _repeats_the_header(cells, columns)]
    if "kind" in columns and _holds_other_words(body, place := columns.index("kind")):
        columns[place] = None
        notes.append(f"The column “{header[place]}” does not say skill, trait or language, so it is not read.")
    if start:
        notes.append(f"What is above the header on line {header_line} is not read.")
    written: dict[str, Any] = {}
    faults = []
    for line, cells in body:
        try:
            if any(cells[len(columns) :]):
                raise Refusal("This row has more cells than the header. Put quotes around text with a comma in it.")
            given = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}
            if given:
                section, entry = _entry(line, given)
                written.setdefault(section, []).append(entry)
        except Refusal as refusal:
            faults.append(Fault(line, refusal.message))
            if len(faults) == MOST_FAULTS:
                break
    if faults or not written:
        raise Faults(faults or [Fault(header_line, "There are no skills under the header.")])
    return written, notes


def _repeats_the_header(cells: list[str], columns: list[str | None]) -> bool:
    """As it may atop each page of a printed list."""
    named = zip(cells, _columns(cells), columns, strict=False)
    return len(cells) >= len(columns) and all(own == column for cell, own, column in named if cell or column)


def _holds_other_words(body: list[Row], place: int) -> bool:
    """Mostly such as Combat or Physical. A kind that is only misspelt is refused on its row."""
    words = [cells[place] for _, cells in body[:ROWS_SAMPLED] if place < len(cells) and cells[place]]
    kinds = [word for word in words if _kind_of(word) in _KINDS or nearest(word, _KINDS)]
    return 2 * len(kinds) < len(words)


def _kind_of(typed: str) -> str:
    return key_of(typed).removesuffix("_skill").removesuffix("s")


def _entry(line: int, given: dict[str, str]) -> tuple[str, Placed]:
    typed = given.pop("kind", "skill")
    kind = _kind_of(typed)
    if kind not in _KINDS:
        remedy = nearest(typed, _KINDS) or f" Give {listed(_KINDS, 'or')}."
        raise Refusal(f"“{typed[:40]}” is no kind.{remedy}")
    if kind == "minor" and "minor_of" not in given:
        raise Refusal("A minor skill needs the skill that it is a minor of, in a column called “minor of”.")
    entry = Placed(line)
    entry.update({key: truth(cell) if key in FLAGS else cell for key, cell in given.items()})
    if _KINDS[kind] != "skills":
        for key in ("minor_of", "limited_to", "starting", "free"):
            if entry.pop(key, None):
                raise Refusal(f"Only a skill has “{key.replace('_', ' ')}”. Clear that cell, or change the kind.")
    if _KINDS[kind] == "languages":
        entry["kind"] = kind
    return _KINDS[kind], entry
