"""Adds a demo for the presets on each line of its input. It spares every test the seconds that `thrice demo` takes."""

import json
import os
import sys

import django
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.test import Client


def session_of(user):
    client = Client()
    client.force_login(user, settings.AUTHENTICATION_BACKENDS[-1])
    return client.session.session_key


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "thrice.settings"
    django.setup()
    PBKDF2PasswordHasher.iterations = 1

    from thrice.demo import add_demo

    for preset in sys.stdin:
        demo = add_demo(preset.split())
        sessions = {who: session_of(user) for who, user in demo.users.items()}
        print(json.dumps(demo.with_tokens() | {"sessions": sessions}), flush=True)
