"""The `thrice` command. Django is set up only once a command runs, so the modules that need it are imported late."""

import json
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from importlib.metadata import distributions
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from rules.refusal import Refusal
from rules.systems import CUSTOM, PRESETS
from rules.words import counted
from web.logs import without_secrets
from web.outages import Outage, is_damage, outage_behind

if TYPE_CHECKING:
    from transfer.backups.progress import Advance


def _warn(words: str) -> None:
    click.echo(f"Warning: {words}", err=True)


@contextmanager
def _explained() -> Iterator[None]:
    """What its user can mend is said in a sentence, without a traceback."""
    from django.core.exceptions import ImproperlyConfigured
    from django.db import DatabaseError

    try:
        yield
    except (ImproperlyConfigured, Refusal) as error:
        raise click.ClickException(without_secrets(str(error))) from None
    except (DatabaseError, sqlite3.Error, OSError) as error:
        if is_damage(error):
            from hosting.damage import advice

            raise click.ClickException(advice()) from None
        if outage_behind(error) is Outage.DISK:
            what = "The disk is full or failing. Free some space, and try again."
        elif isinstance(error, OSError):
            what = "A file or folder cannot be used. If it is the data folder, THRICE_DATA_DIR picks another."
        else:
            what = "The database cannot be used."
        raise click.ClickException(without_secrets(f"{what} ({str(error).strip()})")) from None


@contextmanager
def _progress_bar(label: str, size: int) -> "Iterator[Advance]":
    with click.progressbar(length=size, label=f"{label:<9}", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield bar.update


def _start_django(*, migrate: bool = True, copy_aside: bool = True) -> None:
    """Set up, and bring the database up to date."""
    if any(distributions(name="rules")):
        raise click.ClickException(
            "The PyPI package “rules” is installed here, and Thrice has a module of the same name. "
            "Install Thrice in a virtual environment of its own."
        )
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "thrice.settings"
    with _explained():
        django.setup()
        if migrate:
            _migrate(copy_aside=copy_aside)


def _migrate(*, copy_aside: bool = True) -> None:
    from django.db import connection

    from transfer.backups import migrating
    from transfer.backups.served import is_served

    if connection.vendor == "sqlite" and is_served() and not migrating.is_up_to_date():
        raise Refusal("An older Thrice is still running. Stop it, with Ctrl-C in its window, and then try again.")
    if copy := migrating.migrate(copy_aside=copy_aside):
        click.echo(f"The database is upgraded. A copy from before is at {copy}", err=True)


@click.group()
@click.version_option(package_name="thrice")
def main() -> None:
    """A character builder and campaign server for tabletop role-playing."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Use 0.0.0.0 to let phones on your network in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--demo", "with_demo", is_flag=True, help="Add sample campaigns to look around in, if there are none.")
@click.option(
    "--workers",
    default=1,
    show_default=True,
    type=click.IntRange(1, 64),
    envvar="THRICE_WORKERS",
    help="Processes to serve with. More than one needs PostgreSQL.",
)
@click.option("--open", "open_browser", is_flag=True, help="Open Thrice in this computer's browser.")
def serve(host: str, port: int, with_demo: bool, workers: int, open_browser: bool) -> None:
    """Bring the database up to date and run the server."""
    os.environ["THRICE_HOST"] = host
    _start_django(migrate=False)
    from thrice.checks import check_the_data_folder
    from thrice.serving import serve

    with _explained():
        check_the_data_folder(_warn, _progress_bar)
        _migrate()
        serve(host, port, with_demo, workers, open_browser=open_browser)


@main.command()
@click.option("--no-copy", is_flag=True, help="Do not copy a SQLite database aside first.")
def migrate(no_copy: bool) -> None:
    """Bring the database up to date, as every start does."""
    _start_django(copy_aside=not no_copy)
    click.echo("The database is up to date.")


@main.command()
@click.argument("file", default=".", type=click.Path())
def backup(file: str) -> None:
    """Write everything to FILE, or to a dated file in that folder. The server can go on running."""
    _start_django(migrate=False)
    from transfer.backups.making import back_up

    path = Path(file)
    if path.is_dir() or file.endswith(("/", os.sep)):
        path /= f"thrice-{datetime.now():%Y-%m-%d-%H%M%S}.zip"
    if path.exists():
        raise click.ClickException(f"{path} exists already. Give another name, or a folder.")
    if not path.parent.is_dir():
        raise click.ClickException(f"There is no folder {path.parent}. Make it first.")
    with _explained():
        back_up(path, _warn, _progress_bar)
    click.echo(f"Backed up {_what_is_here()} to {path.resolve()}")


def _what_is_here() -> str:
    from accounts.models import User
    from campaigns.models import Campaign

    campaigns = Campaign.even_deleted.count()  # It names no column, so the database can be of any version.
    return f"{counted(campaigns, 'campaign')} and {counted(User.objects.count(), 'account')}"


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Replace the games that are here, after copying them aside.")
def restore(file: Path, replace: bool) -> None:
    """Bring back a backup, or a SQLite file of Thrice's, into either kind of database."""
    _start_django(migrate=False)
    from transfer.backups.restoring import restore

    with _explained():
        if aside := restore(file, _warn, replace=replace, progress=_progress_bar):
            click.echo(f"What was here before is at {aside}")
    click.echo(f"Restored {_what_is_here()}.")


@main.command()
@click.option("--json", "as_json", is_flag=True, help="Print ids, API tokens and sign-ins as JSON.")
@click.option(
    "--preset",
    "presets",
    multiple=True,
    type=click.Choice([key for key in PRESETS if key != CUSTOM], case_sensitive=False),
    help="Add only this one.",
)
def demo(as_json: bool, presets: tuple[str, ...]) -> None:
    """Add a sample campaign for each game, and accounts with random passwords."""
    _start_django()
    from thrice.demo import add_demo

    with _explained():
        made = add_demo(presets)
    click.echo(json.dumps(made.with_tokens()) if as_json else "\n".join(made.in_words()))


@main.command()
@click.argument("name", nargs=-1, required=True)
@click.option("--port", default=8000, show_default=True, help="The port that the server runs on.")
def recover(name: tuple[str, ...], port: int) -> None:
    """Print a one-use link with which NAME sets a new password."""
    _start_django()
    from thrice.greeting import recovery_words

    with _explained():
        click.echo("\n".join(recovery_words(" ".join(name), port)))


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
