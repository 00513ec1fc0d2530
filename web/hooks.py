"""For the few places where an app must call one that is above it. The settings list the functions by name."""

from contextlib import AbstractContextManager

from django.conf import settings
from django.utils.module_loading import import_string


def call_each(setting: str, *arguments: object) -> None:
    for name in getattr(settings, setting):
        import_string(name)(*arguments)


def around(setting: str, *arguments: object) -> AbstractContextManager[object]:
    return import_string(getattr(settings, setting))(*arguments)
