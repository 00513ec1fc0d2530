"""What reaches the terminal: no secrets, and no flood while the disk or the database is out."""

import logging
import math
import re

from web.outages import Outage, is_damage, outage_behind

QUIET_SECONDS = 30

_SECRETS = re.compile(
    r"""(?x)
      (/(?:join|welcome)/) [^/\s]+                   # Invitations and one-use links.
    | (/api/(?:v\d+/)?webhooks/) \S+
    | (\bthrice_) [A-Za-z0-9]{40}                    # API tokens.
    | (://[^\s:/@]*:) \S+(?=@)                       # Passwords in addresses.
    | (\bpassword=) \S+
    | (^(?:DETAIL|CONTEXT|LINE\ \d+):\ +) .*         # PostgreSQL quotes the row or the query.
    """,
    re.MULTILINE,
)


def without_secrets(text: str) -> str:
    return _SECRETS.sub(lambda found: f"{found[found.lastindex or 0]}[hidden]", text)


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


class Outages(logging.Filter):
    """One line now and then, in place of a traceback from each request."""

    def __init__(self) -> None:
        super().__init__()
        self._told: dict[Outage, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if is_damage(error):  # `hosting.damage` says so once, with the remedy.
            return False
        outage = outage_behind(error)
        if outage is None:
            return True
        if 0 <= record.created - self._told.get(outage, -math.inf) < QUIET_SECONDS:
            return False
        self._told[outage] = record.created
        record.msg, record.args, record.exc_info = "%s (%s)", (outage.message, str(error).partition("\n")[0]), None
        return True
