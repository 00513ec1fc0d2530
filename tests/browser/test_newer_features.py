"""The scripts and styles use nothing that came after Safari 15.4, the oldest browser that docs/phones.md names.

The versions are Safari's on iOS, from MDN's browser-compat-data. The lists hold what one is likely to reach for, and
not everything: look up anything unfamiliar there.
"""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "static"

NEWER_SCRIPT = {
    "16": r"AbortSignal\.timeout|requestSubmit|showPicker",
    "16, copying arrays": r"\.(?:toSorted|toReversed|toSpliced|with)\(",
    "16.4": r"Array\.fromAsync|requestFullscreen|wakeLock|userActivation|adoptedStyleSheets|CompressionStream",
    "16.4, syntax": r"\(\?<[=!]|\bstatic\s*\{",
    "17": r"(?:show|hide|toggle)Popover|URL\.canParse|Response\.json|\.(?:union|intersection|difference|isSubsetOf)\(",
    "17.4": r"AbortSignal\.any|\.groupBy\(|withResolvers|checkVisibility|(?:parse|set)HTMLUnsafe",
    "18 or later": r"URL\.parse|startViewTransition|Promise\.try|RegExp\.escape|Temporal\.|URLPattern|cookieStore",
    "18.4, iterator helpers": r"Iterator\.|\.(?:keys|values|entries)\(\)\.(?!next)\w+",
    "none yet": r"requestIdleCallback|moveBefore",
}
NEWER_STYLE = {
    "16": r"@container|container-type|[\d.]cq(?:[whib]|min|max)\b|subgrid|overscroll-behavior|overflow\S*: clip",
    "16.2": r"color-mix\(",
    "16.4": r"@property|@media[^{]*[<>]|[\d.]r?lh\b|:dir\(",
    "16.5": r":user-(?:in)?valid",
    "17": r":popover-open|(?<!-)hyphens:",
    "17.4 or 17.5": r"@scope|@starting-style|light-dark\(|text-wrap|transition-behavior",
    "18 or later": r"\(from |content-visibility|view-transition|scrollbar-|field-sizing|anchor-name|::details-content",
    "18, unprefixed": r"(?<!-)backdrop-filter",
    "26.2, as a shorthand": r"(?<!-)text-decoration: [\w-]+ [\w-]",
}
NEWER_MARKUP = {
    "15.5": r"<\w[^<>]*\sinert[\s>]",
    "16.4": r'type="importmap"',
    "17": r"<search\b|<\w[^<>]*\spopover(?:target)?[\s=>]",
    "17.2": r"<details[^<>]*\sname=",
    "26.2": r"\scommandfor=",
}
USED_ONLY_IF_PRESENT = {
    "tv.js": {"requestFullscreen", "wakeLock"},
    "waiting.js": {"userActivation"},
    "htmx.min.js": {"adoptedStyleSheets", "parseHTMLUnsafe", "startViewTransition", "moveBefore"},
}


def code_of(file):
    return re.sub(r"/\*\s.*?\*/|(?:^|\s)// [^\n]*", "", file.read_text(encoding="utf-8"), flags=re.DOTALL)


def newer_features(files, features):
    return [
        f"{file.name} uses {found} (Safari: {version})"
        for file in files
        for version, pattern in features.items()
        for found in re.findall(pattern, code_of(file))
        if found not in USED_ONLY_IF_PRESENT.get(file.name, ())
    ]


def nested_rules(style):
    """The rules that are inside another, other than an at-rule such as @media. Nesting came with Safari 16.5."""
    nested, enclosing = [], []
    for before, brace in re.findall(r"([^{};]*)([{}])", style):
        if brace == "}":
            enclosing.pop()
            continue
        if enclosing and not enclosing[-1].startswith("@"):
            nested.append(before.strip())
        enclosing.append(before.strip())
    return nested


@pytest.mark.parametrize(
    ("pattern", "features"),
    [("static/**/*.js", NEWER_SCRIPT), ("static/**/*.css", NEWER_STYLE), ("templates/**/*.html", NEWER_MARKUP)],
    ids=["scripts", "styles", "templates"],
)
def test_nothing_needs_a_safari_newer_than_15_4(pattern, features):
    files = sorted(ROOT.glob(pattern))
    assert files and newer_features(files, features) == []


def test_no_style_is_nested_in_another():
    assert [rule for file in STATIC.glob("css/*.css") for rule in nested_rules(code_of(file))] == []
