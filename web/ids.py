import hashlib
import secrets

from django.db import models

_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def random_code(length: int) -> str:
    """Five bits a letter, with none that are easily confused."""
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def new_id() -> str:
    return random_code(14)


def id_from(*parts: str) -> str:
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in hashlib.sha256(ascii(parts).encode()).digest()[:14])


class Opaque(models.Model):
    """A random id tells nobody how many rows there are, hidden ones among them."""

    id = models.CharField(primary_key=True, max_length=14, default=new_id, editable=False)

    class Meta:
        abstract = True
