"""Writing pages, and bringing back what they were."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import seat_at
from campaigns.models import Seat
from journal import access
from journal.actions import pages, sessions
from journal.actions.texts import checked_text
from journal.drawing import Reader, drawn
from journal.forms import PageForm, TextForm
from journal.models import Page
from journal.reading import read, versions_for
from journal.text.passages import blocks_of
from play.models.handouts import as_linked
from rules.refusal import NotYours, Refusal
from web import forms
from web.paging import page_of
from web.templating import url
from web.versions import keep_newer

LISTED = 30


def edit(request: HttpRequest, campaign_id: str, page_id: str | None = None) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    page = access.page_to_edit(seat, page_id) if page_id else None
    offered = {name: request.GET[name] for name in ("title", "kind") if name in request.GET}
    form = PageForm(forms.posted(request), seat, page, offered)
    text = TextForm(forms.posted(request), read(seat, page).text if page else "")
    if page is None and (about := as_linked(request.GET.get("about", ""))):
        text.initial["text"] = f"About [[{about}]]: "
    version = keep_newer(form) if page else ""
    if form.is_valid() and text.is_valid():
        with forms.refusals_on(form):
            if saved := _saved(seat, page_id, form.cleaned_data, text):
                return redirect("page", campaign_id, saved.pk)
    context = {"seat": seat, "page": page, "form": form, "text": text, "version": version}
    return forms.page(request, "journal/editor.html", context | {"may_delete": page and access.is_keeper(seat, page)})


def _saved(seat: Seat, page_id: str | None, details: dict[str, Any], text: TextForm) -> Page | None:
    try:
        return pages.save_page(seat, page_id, **details, **text.written)
    except Refusal as refusal:
        if refusal.field != "text":
            raise
        text.refuse(refusal)
        return None


def session_page(request: HttpRequest, campaign_id: str, number: int, part: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    sessions.require_session_page(seat, number, part)
    page = access.session_page(seat, number, part)
    title = access.page_to_edit(seat, page.pk).title if page else sessions.title_of(seat, number, part)
    text = TextForm(forms.posted(request), read(seat, page).text if page else "")
    back = url("screen", campaign_id) + "#plan" if part == Page.Part.PLAN else url("recap", campaign_id, number)
    if text.is_valid():
        try:
            sessions.write_session_page(seat, number, part, **text.written)
            return redirect(back)
        except NotYours:
            raise
        except Refusal as refusal:
            text.refuse(refusal)
    context = {"seat": seat, "title": title, "part": part, "page": page, "text": text, "back": back}
    return forms.page(request, "journal/session_editor.html", context)


@require_POST
def preview(request: HttpRequest, campaign_id: str) -> HttpResponse:
    reader = Reader(seat_at(request, campaign_id), is_read_only=True)
    page_id = request.POST.get("page", "")
    runs = drawn(reader, blocks_of(checked_text(request.POST.get("text", ""))), page_id if page_id.isalnum() else "")
    return render(request, "journal/preview.html", {"runs": runs})


@require_safe
def versions(request: HttpRequest, campaign_id: str, page_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    kept, page = versions_for(seat, page_id), access.page_for(seat, page_id)
    chosen = next((seen for seen in kept if seen.version.pk == request.GET.get("version")), kept[0] if kept else None)
    reader = Reader(seat, is_read_only=True)
    runs = drawn(reader, chosen.blocks, page_id, is_plain=chosen.version.is_plain) if chosen else []
    context = {"seat": seat, "page": page, "versions": kept, "chosen": chosen, "runs": runs}
    return render(request, "journal/versions.html", context)


@require_POST
def bring_back_version(request: HttpRequest, campaign_id: str, page_id: str, version_id: str) -> HttpResponse:
    pages.bring_back_version(seat_at(request, campaign_id), page_id, version_id)
    messages.success(request, "That version is back. The one that it replaced is kept too.")
    return redirect("page", campaign_id, page_id)


@require_safe
def deleted(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    listed = page_of(access.deleted_pages_for(seat).only("title", "kind"), request.GET, "pages", LISTED)
    return render(request, "journal/deleted.html", {"seat": seat, "pages": listed})


@require_POST
def bring_back(request: HttpRequest, campaign_id: str, page_id: str) -> HttpResponse:
    pages.bring_back_page(seat_at(request, campaign_id), page_id)
    return redirect("page", campaign_id, page_id)


@require_POST
def destroy(request: HttpRequest, campaign_id: str, page_id: str) -> HttpResponse:
    pages.destroy_page(seat_at(request, campaign_id), page_id)
    return redirect("deleted-pages", campaign_id)
