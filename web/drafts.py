"""A form whose parts come and go, held as the nested mapping that its fields' dotted names spell."""

from typing import Any

from django.http import QueryDict

DEEPEST = 8

Draft = dict[str, Any]


def draft_of(form: QueryDict, root: str) -> Draft:
    """Under the root "m", the field "m.options.0.text" is draft["options"]["0"]["text"]."""
    draft: Draft = {}
    for name in form:
        steps = name.split(".")
        if steps[0] == root and 1 < len(steps) <= DEEPEST:
            reach(draft, steps[1:-1])[steps[-1]] = form[name]
    return draft


def reach(draft: Draft, steps: list[str]) -> Draft:
    """The part at that path, made if need be."""
    for step in steps:
        draft[step] = part(draft, step)
        draft = draft[step]
    return draft


def part(draft: Draft, key: str) -> Draft:
    return found if isinstance(found := draft.get(key), dict) else {}


def rows(draft: Draft, key: str) -> list[Draft]:
    return [row for row in part(draft, key).values() if isinstance(row, dict)]


def numbered(parts: list[Draft]) -> Draft:
    return {str(place): row for place, row in enumerate(parts)}


def typed(draft: Draft, key: str) -> str:
    return found.strip() if isinstance(found := draft.get(key), str) else ""


def number_or_text(draft: Draft, key: str) -> int | str:
    """What is no number is passed on as typed, for the rules to refuse."""
    try:
        return int(typed(draft, key))
    except ValueError:
        return typed(draft, key)
