from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import seat_at
from campaigns.models import Seat
from characters.access import character_for, portrait_of
from characters.actions import portraits
from characters.views.sheet import click


def picture(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    return picture_for(request, seat_at(request, campaign_id), character_id)


def picture_for(request: HttpRequest, viewer: Seat, character_id: str) -> HttpResponse:
    """For whoever can see the character's name."""
    character = character_for(viewer, character_id)
    lasting = request.GET.get("edition") == character.portrait_edition
    kept = "private, max-age=31536000, immutable" if lasting else "no-store"
    return HttpResponse(portrait_of(character), content_type="image/webp", headers={"Cache-Control": kept})


portrait = require_safe(picture)


@click
def set_portrait(request: HttpRequest, seat: Seat, character_id: str) -> None:
    upload = request.FILES.get("picture")
    portraits.set_portrait(seat, character_id, upload.read() if upload else b"")


@click
def remove_portrait(request: HttpRequest, seat: Seat, character_id: str) -> None:
    portraits.remove_portrait(seat, character_id)
