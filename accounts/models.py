from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from rules.words import fold, name_key
from web.ids import Opaque
from web.text import LONGEST_NAME


class Users(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        user = self.called(username or "")
        if user is None:
            raise self.model.DoesNotExist
        return user

    def called(self, name: str) -> "User | None":
        """Of two early accounts whose names differ only by an apostrophe, each keeps its own spelling."""
        alike = self.filter(folded_name__in=[fold(name), name_key(name)])
        return min(alike, key=lambda user: user.folded_name != fold(name), default=None)


class User(Opaque, AbstractBaseUser):
    name = models.CharField(max_length=LONGEST_NAME)
    folded_name = models.TextField(unique=True)
    is_owner = models.BooleanField(default=False)
    is_demo = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    """While it is off, the account's sessions, tokens and links let nobody in. They are kept."""
    may_start_campaigns = models.BooleanField(default=False)
    """The owner lets them, whatever `Policy.who_starts` says."""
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


class Policy(models.Model):
    """What the owner allows everybody else. It has one row, or none while all is as it came."""

    class Starters(models.TextChoices):
        ANYBODY = "anybody", "Anybody with an account, guests too"
        WITH_A_PASSWORD = "with_a_password", "Anybody whose account has a password"
        CHOSEN = "chosen", "Only people chosen by the owner"

    who_starts = models.CharField("Who may start campaigns", max_length=16, choices=Starters, default=Starters.ANYBODY)
    most_campaigns = models.PositiveIntegerField(
        "Campaigns for each account", default=50, validators=[MinValueValidator(1), MaxValueValidator(100_000)]
    )
    quota_mb = models.PositiveIntegerField(
        "Storage for each account, in MB", default=500, validators=[MinValueValidator(1), MaxValueValidator(1_000_000)]
    )

    @classmethod
    def in_force(cls) -> "Policy":
        return cls.objects.first() or cls(pk=1)

    def lets_start(self, user: User) -> bool:
        if user.is_owner or user.is_demo or user.may_start_campaigns or self.who_starts == self.Starters.ANYBODY:
            return True
        return self.who_starts == self.Starters.WITH_A_PASSWORD and not user.is_guest
