"""What this checkout offers to programs, in a form that can be kept."""

import importlib
import inspect
import pkgutil
import re
from hashlib import sha256
from pathlib import Path

import click
from django.urls import URLResolver, get_resolver

import thrice.settings
from tests.thrice.urls import EXPECTED
from thrice.cli import main

ROOT = Path(__file__).parents[2]
RELEASES = sorted((ROOT / "tests/samples/releases").glob("*"))
PROMISED_ROOMS = {"models", "access", "actions"}
PACKAGES = sorted(path.parent.name for path in ROOT.glob("*/__init__.py") if path.parent.name != "benchmarks")


def surface():
    return {
        "routes": routes(),
        "commands": commands(),
        "environment": environment_names(),
        "settings": setting_names(),
        "python": python_names(),
        "migrations": migration_digests(),
    }


def routes(patterns=None, start="/", namespace=""):
    """Each address, without the names of its parts, and the methods that it takes."""
    found = {}
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        address = start + re.sub(r"<(\w+):\w+>", r"<\1>", str(pattern.pattern))
        if isinstance(pattern, URLResolver):
            inner = f"{pattern.namespace}:" if pattern.namespace else namespace
            found |= routes(pattern.url_patterns, address, inner)
        else:
            lines = (key.split() for key in EXPECTED)  # `test_every_url` holds these to what the views do.
            found[address] = sorted(method for name, method in lines if name == namespace + pattern.name)
    return found


def commands(command=main, name="thrice"):
    found = {name: {_spelling(parameter): _parameter(parameter) for parameter in command.params}}
    for word, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{name} {word}")
    return found


def _spelling(parameter):
    return parameter.opts[0] if isinstance(parameter, click.Option) else parameter.name.upper()


def _parameter(parameter):
    return {
        "required": parameter.required,
        "takes_a_value": not getattr(parameter, "is_flag", False),
        "default": parameter.default if isinstance(parameter.default, str | int) else None,
        "choices": list(getattr(parameter.type, "choices", ())),
        "environment": parameter.envvar,
    }


def environment_names():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "thrice").glob("*.py"))
    return sorted(set(re.findall(r'"(THRICE_[A-Z_]+|DATABASE_URL)"', source)))


def setting_names():
    return sorted(name for name in vars(thrice.settings) if name.startswith("THRICE_"))


def migration_digests():
    return {
        path.relative_to(ROOT).as_posix(): sha256(path.read_text(encoding="utf-8").encode()).hexdigest()
        for package in PACKAGES
        for path in sorted((ROOT / package).glob("migrations/0*.py"))
    }


def python_names():
    """`module:Name.member`, and its arguments where it has any."""
    found = {"thrice.asgi:application": None}
    for module in _promised_modules():
        for name, thing in vars(module).items():
            home = getattr(thing, "__module__", "")
            from_here = isinstance(home, str) and f"{home}.".startswith(f"{module.__name__}.")
            if from_here and callable(thing) and not name.startswith("_"):
                found |= _described(f"{module.__name__}:{name}", thing)
    return found


def _promised_modules():
    for package in PACKAGES:
        for found in pkgutil.walk_packages([str(ROOT / package)], f"{package}."):
            words = set(found.name.split("."))
            if package == "rules" or (words & PROMISED_ROOMS and not words & {"migrations", "api", "views"}):
                yield importlib.import_module(found.name)


def _described(name, thing):
    found = {name: arguments_of(thing)}
    if not inspect.isclass(thing):
        return found
    ours = [base for base in thing.__mro__ if base.__module__.partition(".")[0] in PACKAGES]
    members = {member for base in ours for member in vars(base)} | set(getattr(thing, "__members__", ()))
    for member in sorted(members - {"Meta", "DoesNotExist", "MultipleObjectsReturned"}):
        if member.startswith("_") or not hasattr(thing, member):
            continue
        inner = getattr(thing, member)
        if inspect.isclass(inner) and inner.__qualname__ == f"{thing.__qualname__}.{member}":
            found |= _described(f"{name}.{member}", inner)
        else:
            found[f"{name}.{member}"] = arguments_of(inner) if inspect.isroutine(inner) else None
    return found


def arguments_of(thing):
    """As `seat, name=, *, preset=`. None if it has no signature of ours."""
    if inspect.isclass(thing) and (hasattr(thing, "__members__") or not inspect.isfunction(thing.__init__)):
        return None
    try:
        signature = inspect.signature(thing)
    except (TypeError, ValueError):
        return None
    bare = [
        parameter.replace(annotation=parameter.empty, default=parameter.empty if _is_required(parameter) else ...)
        for parameter in signature.parameters.values()
    ]
    return str(inspect.Signature(bare)).strip("()").replace("Ellipsis", "")


def _is_required(parameter):
    return parameter.default is parameter.empty
