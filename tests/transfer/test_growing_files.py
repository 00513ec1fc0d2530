"""Small files that would grow huge. The real command reads each, under caps on its memory and its processor time."""

import io
import json
import resource
import subprocess
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from tests.server import PROGRAM
from transfer.files import read_library_file

pytestmark = pytest.mark.once

MOST_BYTES = 400_000_000
MOST_SECONDS = 20
"""Of the processor's. Starting takes two or three, and without their limits these files take a minute or more."""
XML = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def workbook(sheets=1, cell="A1"):
    book = openpyxl.Workbook()
    for sheet in (book.active, *(book.create_sheet() for _ in range(sheets - 1))):
        sheet[cell] = "Knots"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def with_parts(raw, parts):
    with ZipFile(io.BytesIO(raw)) as old, ZipFile(saved := io.BytesIO(), "w", ZIP_DEFLATED) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | parts).items():
            new.writestr(name, content)
    return saved.getvalue()


def sheet_of(rows):
    return {"xl/worksheets/sheet1.xml": f"<worksheet {XML}><sheetData>{rows}</sheetData></worksheet>"}


def repeated_shared_string():
    strings = {"xl/sharedStrings.xml": f"<sst {XML}><si><t> {'x' * 200_000}</t></si></sst>"}
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = ZipFile(io.BytesIO(workbook())).read("[Content_Types].xml").decode()
    strings["[Content_Types].xml"] = listed.replace(
        "</Types>", f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    )
    return with_parts(workbook(), strings | sheet_of('<row><c t="s"><v>0</v></c></row>' * 7000))


def aliased_string():
    return f'subjects:\n- name: A\n  secrets: [&a " {"x" * 200_000}", {"*a, " * 30_000}]'.encode()


def aliased_secrets():
    first = f"subjects:\n- {{name: S, secrets: &all [&one {'x' * 2000}{', *one' * 19}]}}\n"
    return (first + "".join(f"- {{name: S{number}, secrets: *all}}\n" for number in range(500))).encode()


def aliased_depth():
    nested = "".join(f"- &a{number + 1} [[[[[*a{number}]]]]]\n" for number in range(300))
    return f"moves:\n- &a0 x\n{nested}".encode()


def circle():
    skills = [{"name": f"Lore {n}", "requires": {"1": {"skill": f"Lore {(n + 1) % 9800}"}}} for n in range(9800)]
    return json.dumps({"skills": skills}).encode()


FILES = {
    "aliased string": (aliased_string, "With each alias"),
    "aliased secrets": (aliased_secrets, "With each alias"),
    "aliased depth": (aliased_depth, "nested more than 30"),
    "shared string": (repeated_shared_string, "characters in all"),
    "many sheets": (lambda: workbook(300, "A50000"), "at most 30 sheets"),
    "far rows": (lambda: workbook(30, "A50000"), "could each be the list"),
    "many cells": (lambda: with_parts(workbook(), sheet_of(f"<row>{'<c/>' * 5_000_000}</row>")), "too many cells"),
    "many styles": (
        lambda: with_parts(workbook(), {"xl/styles.xml": f"<styleSheet><cellXfs>{'<xf/>' * 900_000}"}),
        "too many cells or styles",
    ),
    "many columns": (lambda: b"name,kind" + b",x" * 2_000_000 + b"\nKnots", "at most 1,000 columns"),
    "long key": (lambda: json.dumps({"x" * 1_000_000: 1}).encode(), "is not a key"),
    "circle": (circle, "needs 9,792 more. Take one away"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


@pytest.mark.parametrize("name", FILES)
def test_it_is_refused_in_a_few_lines_that_name_the_cause(name, laptop, tmp_path):
    make, cause = FILES[name]
    (tmp_path / "given").write_bytes(make())
    command = [*PROGRAM, "library", "check", tmp_path / "given"]
    ran = subprocess.run(command, env=laptop, preexec_fn=capped, capture_output=True, text=True)
    assert ran.returncode == 1 and cause in ran.stderr and len(ran.stderr) < 1500


def test_aliases_within_the_limits_still_read_as_if_written_out():
    aliased = b"skills:\n- {name: A, requires: &needs {2: {skill: &b B}}}\n- *b\n- {name: C, requires: *needs}"
    plain = b"skills:\n- {name: A, requires: {2: {skill: B}}}\n- B\n- {name: C, requires: {2: {skill: B}}}"
    assert read_library_file(aliased).written == read_library_file(plain).written
