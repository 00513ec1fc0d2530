"""The checks on templates that a formatter or a type checker would make on code."""

import re

import pytest
from django.conf import settings
from django.template import engines
from jinja2 import nodes
from jinja2.meta import find_undeclared_variables

pytestmark = pytest.mark.once

FOLDER = settings.ASSETS / "templates"
SOURCES = {path.relative_to(FOLDER).as_posix(): path.read_text(encoding="utf-8") for path in FOLDER.rglob("*.html")}
BLOCK_ELEMENTS = "article|aside|details|div|fieldset|form|h[1-3]|header|li|nav|ol|p|section|table|tr|ul"


@pytest.fixture(scope="module")
def environment():
    return engines["jinja2"].env


@pytest.fixture(scope="module")
def trees(environment):
    return {name: environment.parse(source) for name, source in SOURCES.items()}


def lines_matching(pattern):
    return [
        f"{name}:{number}"
        for name, source in SOURCES.items()
        for number, line in enumerate(source.splitlines(), 1)
        if re.search(pattern, line)
    ]


def macros_in(tree):
    return {macro.name: macro for macro in tree.find_all(nodes.Macro)}


def taken_from_outside(tree):
    """Jinja also counts a name that is set in only one branch of an `if`."""
    stored = {name.name for name in tree.find_all(nodes.Name) if name.ctx == "store"}
    return find_undeclared_variables(tree) - stored


def test_no_line_is_over_120_characters():
    files = [*FOLDER.rglob("*.html"), *settings.ASSETS.glob("static/css/*"), *settings.ASSETS.glob("static/js/*")]
    lines = [(file.name, line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    assert len(files) > 100 and [(name, line) for name, line in lines if len(line) > 120] == []


def test_no_line_opens_two_blocks():
    assert lines_matching(rf"<({BLOCK_ELEMENTS})[ >].*<({BLOCK_ELEMENTS})[ >]") == []


def test_no_template_is_included_or_imported_with_its_callers_context():
    assert lines_matching(r"\{%-? include |with context") == []


def test_only_the_manual_is_let_through_unescaped():
    unescaped = lines_matching(r"(?<!\")\|\s*safe\b|autoescape")
    assert [line.partition(":")[0] for line in unescaped] == ["rules/reference.html"]


def test_a_file_of_macros_uses_nothing_that_it_was_not_given(environment, trees):
    libraries = {name: tree for name, tree in trees.items() if re.search(r"macros|^cards/|/play\.|/builder\.", name)}
    unknown = {name: taken_from_outside(tree) - environment.globals.keys() for name, tree in libraries.items()}
    assert len(libraries) > 40 and {name: names for name, names in unknown.items() if names} == {}


def test_every_imported_macro_exists_and_is_used(trees):
    faults = []
    for name, tree in trees.items():
        used = {node.name for node in tree.find_all(nodes.Name)}
        for statement in tree.find_all(nodes.FromImport):
            offered = macros_in(trees[statement.template.value])
            faults += [(name, macro) for macro in statement.names if macro not in offered or macro not in used]
    assert faults == []


def test_every_macro_is_called_with_the_arguments_that_it_names(trees):
    def fits(call, macro):
        names = [argument.name for argument in macro.args]
        given = [*names[: len(call.args)], *(keyword.key for keyword in call.kwargs)]
        required = names[: len(names) - len(macro.defaults)]
        return len(call.args) <= len(names) and set(required) <= set(given) <= set(names)

    faults = []
    for name, tree in trees.items():
        known = macros_in(tree)
        for statement in tree.find_all(nodes.FromImport):
            known |= {macro: macros_in(trees[statement.template.value])[macro] for macro in statement.names}
        for call in tree.find_all(nodes.Call):
            if isinstance(call.node, nodes.Name) and call.node.name in known and not fits(call, known[call.node.name]):
                faults.append(f"{name}:{call.lineno}")
    assert faults == []
