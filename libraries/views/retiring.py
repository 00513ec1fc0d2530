from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.access import signed_in
from campaigns.access import gm_seat_at
from libraries.access import shelved_for
from libraries.actions.entries import set_retired, set_shelved_retired
from libraries.views.places import page_listing
from rules.words import counted
from web.templating import url


@require_POST
def retire(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    """Retire any kind of entry, or bring it back."""
    (section,) = set_retired(gm_seat_at(request, campaign_id), [entry_id], request.POST.get("retired") == "yes")
    return _back(request, url(page_listing(section), campaign_id), url("catalogue", campaign_id))


@require_POST
def retire_ticked(request: HttpRequest, campaign_id: str) -> HttpResponse:
    gm = gm_seat_at(request, campaign_id)
    if ticked := request.POST.getlist("entries"):
        set_retired(gm, ticked, request.POST.get("retired") == "yes")
    return _told(request, url("catalogue", campaign_id))


@require_POST
def retire_shelved(request: HttpRequest, library_id: str) -> HttpResponse:
    shelved = shelved_for(user := signed_in(request), library_id)
    if ticked := request.POST.getlist("entries"):
        set_shelved_retired(user, shelved.pk, ticked, request.POST.get("retired") == "yes")
    return _told(request, url("shelved", library_id))


def _told(request: HttpRequest, listed_on: str) -> HttpResponse:
    count, done = len(request.POST.getlist("entries")), request.POST.get("retired") == "yes"
    news = f"{'Retired' if done else 'Brought back'}: {counted(count, 'entry')}." if count else "Nothing was ticked."
    messages.success(request, news)
    return _back(request, listed_on)


def _back(request: HttpRequest, *lists: str) -> HttpResponse:
    """To the same page of the list, or to the same search."""
    came_from = urlsplit(request.headers.get("Referer", ""))
    if came_from.path in lists:
        return redirect(f"{came_from.path}?{came_from.query}".removesuffix("?"))
    return redirect(lists[0])
