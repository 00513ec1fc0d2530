"""A campaign's library files, the GM's shelf, and the preview of an import."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.access import signed_in
from campaigns.access import gm_seat_at
from campaigns.models import Seat
from libraries.access import shelf_of, shelved_for
from libraries.actions import shelf as actions
from libraries.contents import contents_for
from libraries.faults import Faults
from libraries.views.catalogue import searched
from rules.refusal import Conflict
from transfer import imports
from transfer.downloads import library_download
from transfer.forms import ImportForm, NameForm, ShelveForm
from web.forms import cleaned, page, posted, refusals_on

SHOWN = 300


def _with_import(request: HttpRequest, target: imports.Target, template: str, context: dict[str, Any]) -> HttpResponse:
    """A page whose form leads to a preview."""
    user = signed_in(request)
    form = ImportForm(posted(request), request.FILES or None, user=user, offer_shelf=target is not None)
    if form.is_valid():
        with refusals_on(form):
            try:
                return redirect("import", imports.keep(user, target, *form.read()).pk)
            except Faults as found:
                context["faults"] = found.faults
    return page(request, template, {"form": form, "faults": [], **context})


def _home_of(target: imports.Target) -> str:
    if isinstance(target, Seat):
        return reverse("catalogue", args=[target.campaign_id])
    return reverse("shelved", args=[target.pk]) if target else reverse("shelf")


def _name_of(target: imports.Target) -> str:
    if isinstance(target, Seat):
        return target.campaign.name
    return target.name if target else "a new library on your shelf"


def import_preview(request: HttpRequest, upload_id: str) -> HttpResponse:
    user = signed_in(request)
    upload, target, file = imports.kept(user, upload_id)
    context: dict[str, Any] = {
        "upload": upload,
        "seat": target if isinstance(target, Seat) else None,
        "back": _home_of(target),
        "destination": _name_of(target),
        "conflict": "",
        "faults": [],
        "preview": None,
    }
    try:
        if request.method == "POST":
            try:
                done, target = imports.apply(user, target, file, upload.name, request.POST.get("digest", ""))
            except Conflict as conflict:
                context["conflict"] = conflict.message
            else:
                upload.delete()
                messages.success(request, f"Imported: {len(done.added):,} added and {len(done.changed):,} changed.")
                return redirect(_home_of(target))
        context |= {"preview": imports.preview(target, file), "shown": SHOWN}
    except Faults as found:
        context["faults"] = found.faults
    return page(request, "transfer/preview.html", context)


def library_files(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    return _with_import(request, seat, "transfer/library.html", {"seat": seat, "shelf": shelf_of(signed_in(request))})


@require_safe
def download_library(request: HttpRequest, campaign_id: str, ending: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    return library_download(contents_for(seat), seat.campaign.name, ending)


@require_POST
def shelve_library(request: HttpRequest, campaign_id: str) -> HttpResponse:
    shelved = actions.shelve_campaigns(gm_seat_at(request, campaign_id), **cleaned(ShelveForm(request.POST)))
    messages.success(request, f"It is on your shelf, as {shelved.name}.")
    return redirect("library-files", campaign_id)


def shelf(request: HttpRequest) -> HttpResponse:
    return _with_import(request, None, "transfer/shelf.html", {"shelf": shelf_of(signed_in(request))})


def shelved(request: HttpRequest, library_id: str) -> HttpResponse:
    library = shelved_for(signed_in(request), library_id)
    context = {"library": library, "search": searched(request, actions.contents_of(library, to_show=True))}
    return _with_import(request, library, "transfer/shelved.html", context)


@require_safe
def download_shelved(request: HttpRequest, library_id: str, ending: str) -> HttpResponse:
    library = shelved_for(signed_in(request), library_id)
    return library_download(actions.contents_of(library), library.name, ending)


@require_POST
def copy_shelved(request: HttpRequest, library_id: str = "") -> HttpResponse:
    return redirect("shelved", actions.shelve_copy(signed_in(request), library_id).pk)


def rename_shelved(request: HttpRequest, library_id: str) -> HttpResponse:
    library = shelved_for(signed_in(request), library_id)
    form = NameForm(posted(request), initial={"name": library.name})
    if form.is_valid():
        with refusals_on(form):
            actions.rename_shelved(signed_in(request), library_id, **form.cleaned_data)
            return redirect("shelved", library_id)
    return page(request, "transfer/rename.html", {"form": form, "library": library})


@require_POST
def delete_shelved(request: HttpRequest, library_id: str) -> HttpResponse:
    actions.delete_shelved(signed_in(request), library_id)
    return redirect("shelf")
