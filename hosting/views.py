from django.contrib import messages
from django.contrib.auth import logout
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.access import account_for, accounts_for, require_owner, signed_in
from accounts.forms import DeleteOwnAccountForm
from accounts.models import Policy
from accounts.signing_in import require_password
from hosting import actions, backups
from hosting.forms import PolicyForm, SwitchesForm
from hosting.holdings import departure_of, holdings_of
from rules.words import sort_key
from web.forms import cleaned, page, posted, refusals_on
from web.versions import keep_newer


def server(request: HttpRequest) -> HttpResponse:
    owner = signed_in(request)
    accounts = accounts_for(owner)
    form = PolicyForm(posted(request), instance=Policy.in_force())
    version = keep_newer(form)
    if form.is_valid():
        actions.change_policy(owner, **form.cleaned_data)
        messages.success(request, "The limits are saved.")
        return redirect("server")
    context = {
        "form": form,
        "version": version,
        "accounts": sorted(holdings_of(accounts), key=lambda holdings: sort_key(holdings.account.name)),
        "backups": backups.kept(),
        "backups_stopped": backups.why_none_are_made(),
    }
    return page(request, "hosting/server.html", context)


@require_safe
def download_backup(request: HttpRequest, backup_name: str) -> HttpResponseBase:
    require_owner(signed_in(request))
    return backups.download(backup_name)


@require_safe
def account(request: HttpRequest, user_id: str) -> HttpResponse:
    (holdings,) = holdings_of([account_for(signed_in(request), user_id)])
    return render(request, "hosting/account.html", {"holdings": holdings, "policy": Policy.in_force()})


@require_POST
def change_account(request: HttpRequest, user_id: str) -> HttpResponse:
    actions.change_account(signed_in(request), user_id, **cleaned(SwitchesForm(request.POST)))
    return redirect("hosted-account", user_id)


def delete_account(request: HttpRequest, user_id: str) -> HttpResponse:
    owner = signed_in(request)
    doomed = account_for(owner, user_id)
    if request.method == "POST":
        actions.delete_account(owner, user_id)
        messages.success(request, f"{doomed.name}’s account is deleted.")
        return redirect("server")
    return render(request, "hosting/delete_account.html", {"account": doomed, "departure": departure_of(doomed)})


@require_safe
def own_holdings(request: HttpRequest) -> HttpResponse:
    (holdings,) = holdings_of([signed_in(request)])
    return render(request, "hosting/own_holdings.html", {"holdings": holdings, "policy": Policy.in_force()})


def delete_own_account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = (Form if user.is_guest else DeleteOwnAccountForm)(posted(request))
    if form.is_valid():
        with refusals_on(form):
            require_password(request, user, form.cleaned_data.get("current_password", ""))
            actions.delete_own_account(user)
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("sign-in")
    return page(request, "hosting/delete_own_account.html", {"form": form, "departure": departure_of(user)})
