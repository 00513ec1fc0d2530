from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import seat_at
from campaigns.models import Seat
from journal import access
from journal.actions import pictures, showing
from journal.forms import PinForm, ShowForm, players_at
from journal.models import Picture, Pin
from journal.pins import pins_for
from journal.views.pages import reader_for
from rules.refusal import Refusal
from web import forms
from web.paging import page_of
from web.taps import tap
from web.versions import keep_newer

LISTED = 48
TITLES_OFFERED = 300


def file_for(viewer: Seat, code: str, size: str) -> HttpResponse:
    """A picture never changes under its code, so a browser that was given it may keep it."""
    webp = access.webp_of(access.picture_for(viewer, code), size)
    return HttpResponse(
        webp, content_type="image/webp", headers={"Cache-Control": "private, max-age=604800, immutable"}
    )


@require_safe
def file(request: HttpRequest, campaign_id: str, picture_code: str, size: str) -> HttpResponse:
    return file_for(seat_at(request, campaign_id), picture_code, size)


def _added(request: HttpRequest, seat: Seat) -> Picture:
    upload = request.FILES.get("picture")
    return pictures.add_picture(seat, upload.read() if upload else b"", upload.name or "" if upload else "")


def gallery(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, refusal = seat_at(request, campaign_id), ""
    if request.method == "POST":
        try:
            return redirect("picture", campaign_id, _added(request, seat).code)
        except Refusal as refused:
            refusal = refused.message
    listed = page_of(access.pictures_for(seat), request.GET, "pictures", LISTED)
    return forms.page(request, "journal/gallery.html", {"seat": seat, "pictures": listed, "refused": refusal})


@require_POST
def upload(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """For the editor, which puts the picture in the text."""
    return JsonResponse({"path": _added(request, seat_at(request, campaign_id)).path})


def picture(request: HttpRequest, campaign_id: str, picture_code: str) -> HttpResponse:
    """`pin` is the one that the form changes. Without it, the form adds one."""
    actor = seat_at(request, campaign_id)
    reader = reader_for(request, actor)
    seat = reader.seat
    found, pin_id = access.picture_for(seat, picture_code), request.GET.get("pin", "")
    pin = access.pin_to_change(seat, picture_code, pin_id if pin_id.isalnum() else "") if pin_id else None
    form = PinForm(forms.posted(request), viewer=seat, initial=_as_typed(seat, pin) if pin else None)
    version = keep_newer(form) if pin else ""
    if form.is_bound:
        access.require_keeper(actor, found)
        if form.is_valid():
            with forms.refusals_on(form):
                pictures.save_pin(actor, picture_code, pin_id or None, **form.cleaned_data)
                return redirect("picture", campaign_id, picture_code)
    is_keeper = reader.can_act and access.is_keeper(seat, found)
    context = {
        "seat": actor,
        "reader": reader,
        "picture": found,
        "pins": pins_for(seat, [found])[found.pk],
        "is_keeper": is_keeper,
        "pin": pin,
        "form": form,
        "version": version,
        "players": players_at(seat) if seat.is_gm else [],
        "titles": access.pages_for(seat).values_list("title", flat=True)[:TITLES_OFFERED] if is_keeper else [],
    }
    return forms.page(request, "journal/picture.html", context)


def _as_typed(viewer: Seat, pin: Pin) -> dict[str, object]:
    page = access.pages_for(viewer).filter(pk=pin.page_id).first() if pin.page_id else None
    return {**vars(pin), "page": page.title if page else ""}


@tap
def show(request: HttpRequest, campaign_id: str, picture_code: str) -> None:
    seat = seat_at(request, campaign_id)
    showing.show_picture(seat, picture_code, **forms.cleaned(ShowForm(request.POST)))


@require_POST
def delete(request: HttpRequest, campaign_id: str, picture_code: str) -> HttpResponse:
    pictures.delete_picture(seat_at(request, campaign_id), picture_code)
    return redirect("pictures", campaign_id)


@require_POST
def remove_pin(request: HttpRequest, campaign_id: str, picture_code: str, pin_id: str) -> HttpResponse:
    pictures.remove_pin(seat_at(request, campaign_id), picture_code, pin_id)
    return redirect("picture", campaign_id, picture_code)
