from django import forms
from django.http import QueryDict

from accounts.actions import SHORTEST_PASSWORD
from web.forms import name_field


def _password(label: str, autocomplete: str, help_text: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": autocomplete}, render_value=True),
    )


def _new_password(label: str) -> forms.CharField:
    return _password(label, "new-password", f"At least {SHORTEST_PASSWORD} characters.")


class SignInForm(forms.Form):
    name = name_field("Your name", autocomplete="username", autofocus=True)
    password = _password("Password", "current-password")


class NewAccountForm(forms.Form):
    name = name_field("Your name", "Yours, not your character’s. You sign in with it.", autocomplete="username")
    password = _new_password("Pick a password")


class GuestForm(forms.Form):
    name = name_field("Your name", "Yours, not your character’s. You can add a password later.", autofocus=True)


class RecoveryForm(forms.Form):
    password = _new_password("New password")


class RenameForm(forms.Form):
    name = name_field("Your name", "You sign in with it, in any letter case.")


class PasswordForm(forms.Form):
    current_password = _password("Present password", "current-password")
    password = _new_password("New password")


class DeleteOwnAccountForm(forms.Form):
    current_password = _password("Your password", "current-password")


def revoke_tokens_field() -> forms.BooleanField:
    return forms.BooleanField(
        label="Revoke my API tokens too",
        help_text="Do this if somebody else may have used your account. Your programs then need new tokens.",
        required=False,
    )


class TokenForm(forms.Form):
    name = name_field("What is it for?", placeholder="My dice bot")

    def __init__(self, posted: QueryDict | None = None) -> None:
        super().__init__(posted, auto_id="token_%s")  # It shares a page with another field called "name".
