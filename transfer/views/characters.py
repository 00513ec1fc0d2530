import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import gm_seat_at, seat_at
from characters.access import character_played_by
from characters.models import Arrival
from characters.sheets import load_sheet
from libraries.access import library_for
from transfer.characters import imports
from transfer.characters.copies import duplicate_character
from transfer.characters.exports import character_file
from transfer.characters.form import read_character_file
from transfer.downloads import download
from transfer.files import check_size
from transfer.forms import CharacterFileForm
from web.forms import page, posted, refusals_on


@require_safe
def printed(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    sheet = load_sheet(character_played_by(seat, character_id), library_for(seat))
    return render(request, "transfer/printed.html", {"seat": seat, "sheet": sheet})


@require_safe
def download_character(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    sheet = load_sheet(character_played_by(seat, character_id), library_for(seat))
    return download(
        json.dumps(character_file(sheet), ensure_ascii=False, indent=2) + "\n", sheet.character.name, "json"
    )


@require_POST
def duplicate(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    copy_id = duplicate_character(gm_seat_at(request, campaign_id), character_id)
    return HttpResponse(status=204) if "HX-Request" in request.headers else redirect("character", campaign_id, copy_id)


def bring(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form = seat_at(request, campaign_id), CharacterFileForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            check_size(form.cleaned_data["file"].size)
            entry = imports.bring(seat, read_character_file(form.cleaned_data["file"].read()))
            return redirect("arrival", campaign_id, entry.pk)
    return page(request, "transfer/bring.html", {"seat": seat, "form": form})


def arrival(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    if request.method == "POST":
        npc = {"yes": True, "no": False}.get(request.POST.get("npc", ""))
        answered = imports.answer(seat, entry_id, request.POST.get("accepted") == "yes", npc)
        if answered.character_id:
            return redirect("character", campaign_id, answered.character_id)
        return redirect("characters", campaign_id)
    brought = imports.arrival_for(seat, entry_id)
    waits = brought.state == Arrival.State.WAITING and not seat.campaign.archived
    trial = imports.try_out(brought.entry.owner or seat, brought.file) if waits else None
    return render(request, "transfer/arrival.html", {"seat": seat, "arrival": brought, "trial": trial})
