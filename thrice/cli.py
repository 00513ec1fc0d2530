"""The `thrice` command. Django is set up only once a command runs, so the modules that need it are imported late."""

import json
import os
from importlib.metadata import distributions
from typing import BinaryIO

import click

from rules.systems import CUSTOM, PRESETS


def _start_django(*, migrate: bool = True) -> None:
    """Set up, and bring the database up to date."""
    if any(distributions(name="rules")):
        raise click.ClickException(
            "The PyPI package “rules” is installed here, and Thrice has a module of the same name. "
            "Install Thrice in a virtual environment of its own."
        )
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import call_command
    from django.db import OperationalError

    os.environ["DJANGO_SETTINGS_MODULE"] = "thrice.settings"
    try:
        django.setup()
        if migrate:
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except ImproperlyConfigured as error:
        raise click.ClickException(str(error)) from None
    except OperationalError as error:
        raise click.ClickException(f"The database cannot be opened: {error}") from None
    except OSError as error:
        raise click.ClickException(f"The data folder cannot be used; THRICE_DATA_DIR picks another. {error}") from None


@click.group()
@click.version_option(package_name="thrice")
def main() -> None:
    """A character builder and campaign server for tabletop role-playing."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Use 0.0.0.0 to let phones on your network in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--demo", "with_demo", is_flag=True, help="Add sample campaigns to look around in, if there are none.")
def serve(host: str, port: int, with_demo: bool) -> None:
    """Bring the database up to date and run the server."""
    os.environ["THRICE_HOST"] = host
    _start_django()
    from thrice.serving import serve

    serve(host, port, with_demo)


@main.command()
@click.option("--json", "as_json", is_flag=True, help="Print ids, API tokens and sign-ins as JSON.")
@click.option(
    "--preset",
    "presets",
    multiple=True,
    type=click.Choice([key for key in PRESETS if key != CUSTOM]),
    help="Add only this one.",
)
def demo(as_json: bool, presets: tuple[str, ...]) -> None:
    """Add a sample campaign for each game, and accounts with random passwords."""
    _start_django()
    from thrice.demo import add_demo

    made = add_demo(presets)
    click.echo(json.dumps(made.with_tokens()) if as_json else "\n".join(made.in_words()))


@main.command()
@click.argument("name")
@click.option("--port", default=8000, show_default=True, help="The port that the server runs on.")
def recover(name: str, port: int) -> None:
    """Print a one-use link with which NAME sets a new password."""
    _start_django()
    from thrice.serving import recovery_words

    click.echo("\n".join(recovery_words(name, port)))


@main.group()
def library() -> None:
    """Work with library files."""


@library.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the library as JSON, or else its faults.")
def check(file: BinaryIO, as_json: bool) -> None:
    """Read a library file or a list of skills, and store nothing. It exits with 1 if there are faults."""
    _start_django(migrate=False)
    from libraries.contents import Contents
    from libraries.faults import Faults
    from libraries.merging import merged
    from transfer.files import LARGEST_FILE, read_library_file

    try:
        read = read_library_file(file.read(LARGEST_FILE + 1), file.name)
        contents = merged(Contents(), read.written, partial=read.partial)
    except Faults as found:
        if as_json:
            click.echo(json.dumps({"faults": [vars(fault) for fault in found.faults]}))
        click.echo(found.message, err=True)
        raise SystemExit(1) from None
    for note in read.notes:
        click.echo(note, err=True)
    click.echo(
        json.dumps(contents.written(read.written.get("name", ""))) if as_json else f"It holds {contents.summary}."
    )
