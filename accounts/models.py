from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.urls import reverse

from rules.words import fold
from web.ids import Opaque
from web.text import LONGEST_NAME


class Users(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold(username or ""))


class User(Opaque, AbstractBaseUser):
    name = models.CharField(max_length=LONGEST_NAME)
    folded_name = models.TextField(unique=True)
    is_owner = models.BooleanField(default=False)
    is_demo = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = Users()

    USERNAME_FIELD = "folded_name"

    @property
    def is_guest(self) -> bool:
        """With no password, only the browser that joined is signed in."""
        return not self.has_usable_password()


class OneUseLink(Opaque):
    class Purpose(models.TextChoices):
        OWNER = "owner"
        NEWCOMER = "newcomer"
        RECOVERY = "recovery"

    digest = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=16, choices=Purpose)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()

    @staticmethod
    def path(code: str) -> str:
        return reverse("welcome", args=[code])


class Token(Opaque):
    """An API token. Only its digest is kept."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=LONGEST_NAME)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]
