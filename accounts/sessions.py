"""Django's sessions, with the two rows that every request needs read by plain SQL."""

from typing import Any

from django.contrib.auth.backends import BaseBackend
from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

from accounts.models import User
from web import rows

BACKEND = "accounts.sessions.SessionBackend"


class SessionStore(db.SessionStore):
    """The class's name salts what is stored, so it must stay as Django has it."""

    def load(self) -> dict[str, Any]:
        sql = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        found = rows.tuples(sql, self.session_key, now)
        return self.decode(found[0][0]) if found else super().load()


class SessionBackend(BaseBackend):
    """Passwords, and sessions that began in 0.1.0, are left to Django's `ModelBackend`."""

    def get_user(self, user_id: str) -> User | None:
        return next(iter(rows.select(User, "id = %s AND is_active", user_id)), None)
