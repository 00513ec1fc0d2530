"""`python -m tests.libraries.write_the_schema` writes static/library.schema.json from the kinds of entry."""

import json
import os
from pathlib import Path

import django

SCHEMA_FILE = Path(__file__).parents[2] / "static/library.schema.json"
WIDEST = 116


def laid_out(value, indent="", label=""):
    """On one line where it fits."""
    line = indent + label + json.dumps(value, ensure_ascii=False)
    if len(line) <= WIDEST or not isinstance(value, dict | list):
        return line
    if isinstance(value, list):
        opening, closing, parts = "[", "]", [laid_out(inner, f"{indent}  ") for inner in value]
    else:
        opening, closing, parts = "{", "}", [laid_out(value[key], f"{indent}  ", f'"{key}": ') for key in value]
    return "\n".join([indent + label + opening, ",\n".join(parts), indent + closing])


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from libraries.shapes import json_schema

    SCHEMA_FILE.write_text(laid_out(json_schema()) + "\n", encoding="utf-8", newline="\n")
