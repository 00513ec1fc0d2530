"""Reading the journal, and the taps that a page offers."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import gm_seat_at, seat_at
from campaigns.models import Seat
from journal import access
from journal.actions import pages, showing
from journal.contents import PLURALS, page_groups_for
from journal.drawing import Reader
from journal.folio import Folio
from journal.forms import ReadersForm, RevealForm, players_at
from journal.knowledge import all_known
from journal.reading import EVERYONE, SOME, read_all
from journal.searching import suggestions_for
from play.actions import consulting
from web.forms import cleaned
from web.paging import page_of
from web.taps import tap

LISTED = 20


def reader_for(request: HttpRequest, seat: Seat) -> Reader:
    """`as` is the seat through which a GM looks."""
    borrowed = request.GET.get("as", "")
    return Reader(access.viewed_as(seat, borrowed), is_viewed_as=True) if borrowed else Reader(seat)


def _reader_at(request: HttpRequest, campaign_id: str) -> tuple[Reader, dict[str, object]]:
    """With what every page of the journal needs."""
    seat = seat_at(request, campaign_id)
    reader = reader_for(request, seat)
    players = players_at(seat) if seat.is_gm else []
    return reader, {"seat": seat, "reader": reader, "groups": page_groups_for(reader.seat), "players": players}


@require_safe
def journal(request: HttpRequest, campaign_id: str) -> HttpResponse:
    reader, context = _reader_at(request, campaign_id)
    kind, listed = request.GET.get("kind", ""), access.pages_for(reader.seat)
    if kind in PLURALS:
        listed = listed.filter(kind=kind).order_by("sort_key", "id")
    shown = page_of(listed, request.GET, "pages", LISTED)
    context |= {
        "heading": PLURALS.get(kind),
        "pages": shown.of(read_all(reader.seat, shown.rows)),
        "subjects": page_of(all_known(reader.seat), request.GET, "subjects", LISTED),
    }
    return render(request, "journal/journal.html", context)


@require_safe
def page(request: HttpRequest, campaign_id: str, page_id: str) -> HttpResponse:
    reader, context = _reader_at(request, campaign_id)
    folio = Folio(reader, access.page_for(reader.seat, page_id), all_mentions="mentions" in request.GET)
    return render(request, "journal/page.html", context | {"folio": folio})


@require_safe
def suggestions(request: HttpRequest, campaign_id: str) -> HttpResponse:
    found = suggestions_for(seat_at(request, campaign_id), request.GET.get("q", "")[:200])
    return JsonResponse({"results": [vars(suggestion) for suggestion in found]})


@tap
def set_readers(request: HttpRequest, campaign_id: str, page_id: str) -> None:
    seat = seat_at(request, campaign_id)
    given = cleaned(ReadersForm(request.POST))
    if given["audience"] == SOME and not given["seats"]:
        given["audience"] = "gm"
    pages.save_page(seat, page_id, **given)


@tap
def reveal(request: HttpRequest, campaign_id: str, page_id: str, passage_id: str) -> None:
    seat = gm_seat_at(request, campaign_id)
    given = cleaned(RevealForm(request.POST))
    showing.reveal(seat, page_id, passage_id, {"everyone": [EVERYONE], "nobody": []}.get(given["deed"], given["to"]))


@tap
def show(request: HttpRequest, campaign_id: str, page_id: str) -> None:
    showing.show_page(seat_at(request, campaign_id), page_id, sure=request.POST.get("sure") != "no")


@tap
def take_back(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    showing.take_back(seat_at(request, campaign_id), entry_id)


@tap
def mark_seen(request: HttpRequest, campaign_id: str, page_id: str) -> None:
    pages.mark_seen(seat_at(request, campaign_id), page_id)


@tap
def share(request: HttpRequest, campaign_id: str, finding_id: str) -> None:
    consulting.share(seat_at(request, campaign_id), finding_id)


@require_POST
def delete(request: HttpRequest, campaign_id: str, page_id: str) -> HttpResponse:
    pages.delete_page(seat_at(request, campaign_id), page_id)
    messages.success(request, "The page is deleted. It can be brought back from Deleted pages.")
    return redirect("journal", campaign_id)
