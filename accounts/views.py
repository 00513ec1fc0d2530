from typing import Any

from django.contrib import messages
from django.contrib.auth import authenticate, logout, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.forms import Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from accounts import access, actions
from accounts.forms import (
    NewAccountForm,
    PasswordForm,
    RecoveryForm,
    RenameForm,
    SignInForm,
    TokenForm,
    revoke_tokens_field,
)
from accounts.models import User
from accounts.signing_in import DISABLED, is_disabled, require_password, sign_in
from web.errors import failure
from web.forms import page, posted, refusals_on
from web.links import SharedLink


@login_not_required
def sign_in_page(request: HttpRequest) -> HttpResponse:
    form = SignInForm(posted(request))
    if form.is_valid():
        user = authenticate(request, username=form.cleaned_data["name"], password=form.cleaned_data["password"])
        if isinstance(user, User):
            sign_in(request, user)
            onward = request.GET.get("next", "")
            safe = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)
            return redirect(onward if safe else "home")
        wrong = "That name and password do not go together. Check both."
        form.add_error("password", DISABLED if is_disabled(**form.cleaned_data) else wrong)
    return page(request, "accounts/sign_in.html", {"form": form, "has_owner": access.server_has_owner()})


@login_not_required
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    return redirect("sign-in")


@login_not_required
def welcome(request: HttpRequest, code: str) -> HttpResponse:
    link = access.live_link(code)
    if link is None:
        message = "This link has been used, or is too old. Sign in, or ask the server’s owner for a new one."
        return failure(request, 404, "This link no longer works", message)
    form = (RecoveryForm if link.user else NewAccountForm)(posted(request))
    if form.is_valid():
        with refusals_on(form):
            sign_in(request, actions.use_link(code, **form.cleaned_data))
            return redirect("home")
    return page(request, "accounts/welcome.html", {"form": form, "link": link})


def _password_form(user: User, posted: QueryDict | None = None) -> Form:
    form = (RecoveryForm if user.is_guest else PasswordForm)(posted)
    if user.tokens.exists():
        form.fields["revoke_tokens"] = revoke_tokens_field()
    return form


def _account_page(request: HttpRequest, **shown: Any) -> HttpResponse:
    user = User.objects.get(pk=access.signed_in(request).pk)
    forms = {"name_form": RenameForm(initial={"name": user.name}), "password_form": _password_form(user)}
    context = {**forms, "token_form": TokenForm(), "tokens": user.tokens.all(), "user": user, **shown}
    if "secret" in shown:
        return render(request, "accounts/account.html", context)
    return page(request, "accounts/account.html", context)


def account(request: HttpRequest) -> HttpResponse:
    """One page with three forms; the button that was pressed says which."""
    user = access.signed_in(request)
    match request.POST.get("which"):
        case "name":
            name_form = RenameForm(request.POST)
            if name_form.is_valid():
                with refusals_on(name_form):
                    actions.rename(user, **name_form.cleaned_data)
                    messages.success(request, "Your name is changed.")
                    return redirect("account")
            return _account_page(request, name_form=name_form)
        case "password":
            password_form = _password_form(user, request.POST)
            if password_form.is_valid():
                with refusals_on(password_form):
                    typed = password_form.cleaned_data
                    require_password(request, user, typed.get("current_password", ""))
                    actions.change_password(user, typed["password"], revoke_tokens=typed.get("revoke_tokens", False))
                    update_session_auth_hash(request, user)
                    messages.success(request, "Your password is saved, and your other devices are signed out.")
                    return redirect("account")
            return _account_page(request, password_form=password_form)
        case "token":
            token_form = TokenForm(request.POST)
            if token_form.is_valid():
                with refusals_on(token_form):
                    _, secret = actions.make_token(user, **token_form.cleaned_data)
                    return _account_page(request, secret=secret)
            return _account_page(request, token_form=token_form)
    return _account_page(request)


@require_POST
def revoke_token(request: HttpRequest, token_id: str) -> HttpResponse:
    actions.revoke_token(access.token_for(access.signed_in(request), token_id))
    messages.success(request, "The token is revoked.")
    return redirect("account")


@require_POST
def recovery_link(request: HttpRequest, user_id: str) -> HttpResponse:
    user = access.account_for(access.signed_in(request), user_id)
    link_id, path = actions.standing_recovery_link(user, replacing=request.POST.get("replacing", ""))
    context = {"link": SharedLink.to(path, request), "link_id": link_id, "account": user}
    return render(request, "accounts/link.html", context)


@require_POST
def newcomer_link(request: HttpRequest) -> HttpResponse:
    link = SharedLink.to(actions.newcomer_link(access.signed_in(request)), request)
    return render(request, "accounts/link.html", {"link": link})
