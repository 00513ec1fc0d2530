"""The Jinja2 environment. What a template may call is listed in each app's `templating`."""

import re
from importlib import import_module
from pathlib import Path
from typing import Any

from django.conf import settings
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension

import characters.templating
import hosting.templating
import journal.templating
import libraries.templating
import table.templating
import web.templating

APPS = (
    web.templating,
    libraries.templating,
    characters.templating,
    journal.templating,
    table.templating,
    hosting.templating,
)


class Unindented(Extension):
    """Indentation is for whoever reads a template. The live stream is not compressed, so it is not sent."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", " ", source)


def environment(**options: Any) -> Environment:
    beside_games = FileSystemLoader(
        [Path(import_module(game).__file__ or "").with_name("templates") for game in settings.THRICE_GAMES]
    )
    loader = ChoiceLoader([options["loader"], beside_games])
    options |= {"autoescape": True, "undefined": StrictUndefined, "loader": loader}
    made = Environment(**options, trim_blocks=True, lstrip_blocks=True, extensions=[Unindented])
    for app in APPS:
        made.globals.update(app.GLOBALS)
        made.filters.update(app.FILTERS)
    return made
