"""Keeping people signed in from one secret key to another. A guest has no other way back to their seat."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.core import signing

from accounts.models import User

IN_A_BACKUP = "thrice backup"
"""What signs a backup's sessions, so that it need not hold the server's key. Those on users' shelves depend on it."""


def sign_again(path: Path, old_keys: Sequence[str], new_key: str) -> int:
    """Gives how many were under none of those keys. In plain SQL, since the file may be of any version."""
    salt, unread = SessionStore().key_salt, 0
    with closing(sqlite3.connect(path)) as database, database:
        passwords = dict(database.execute("SELECT id, password FROM accounts_user"))
        for name, signed in database.execute("SELECT session_key, session_data FROM django_session").fetchall():
            try:
                held = signing.loads(signed, old_keys[0], salt, fallback_keys=list(old_keys[1:]))
            except signing.BadSignature:
                unread += 1
                continue
            proof = User(password=passwords.get(held.get(SESSION_KEY), ""))._get_session_auth_hash  # type: ignore[attr-defined]
            if held.get(HASH_SESSION_KEY) in map(proof, old_keys):  # One that a new password ended stays ended.
                again = signing.dumps(held | {HASH_SESSION_KEY: proof(new_key)}, new_key, salt, compress=True)
                database.execute("UPDATE django_session SET session_data = ? WHERE session_key = ?", [again, name])
    return unread
