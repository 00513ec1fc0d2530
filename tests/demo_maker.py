"""Adds a demo for each preset named on standard input. It spares every test the seconds that `thrice demo` takes."""

import json
import os
import sys

import django
from django.contrib.auth.hashers import PBKDF2PasswordHasher

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "thrice.settings"
    django.setup()
    PBKDF2PasswordHasher.iterations = 1

    from thrice.demo import add_demo

    for preset in sys.stdin:
        print(json.dumps(add_demo([preset.strip()]).with_tokens()), flush=True)
