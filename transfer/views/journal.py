from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import gm_seat_at, seat_at
from journal.reading import GM
from rules.refusal import Refusal
from rules.words import counted, first_few
from transfer.downloads import zip_download
from transfer.journal.exports import journal_zip
from transfer.journal.imports import AUDIENCES, import_folder
from transfer.journal.reading import SAME, read_folder
from transfer.preparation import start_from_preparation
from web.forms import REFUSED, cleaned, name_field, page, posted, refusals_on
from web.templating import url


class FolderForm(forms.Form):
    audience = forms.ChoiceField(
        label="Who can see the new pages", choices=AUDIENCES, initial=GM, required=False, widget=forms.RadioSelect
    )
    replace = forms.BooleanField(
        label="A note replaces the text of a page with the same title",
        required=False,
        help_text="The old text is kept as a version. Otherwise the note comes in beside it, with a number.",
    )


class CopyForm(forms.Form):
    name = name_field("Name of the new campaign")


@require_safe
def export_journal(request: HttpRequest, campaign_id: str) -> StreamingHttpResponse:
    seat = seat_at(request, campaign_id)
    return zip_download(journal_zip(seat), f"{seat.campaign.name} journal")


def import_journal(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """The files stay in the browser's form, and are sent once for the preview and again for the import."""
    seat = gm_seat_at(request, campaign_id)
    if request.method != "POST":
        return page(request, "transfer/journal.html", {"seat": seat, "form": FolderForm()})
    given = cleaned(FolderForm(request.POST))
    try:
        folder = read_folder(seat, request.FILES.getlist("file"), given["replace"])
        if "apply" not in request.POST:
            return render(request, "transfer/folder.html", {"folder": folder, "refused": ""})
        import_folder(seat, folder, given["audience"] or GM)
    except Refusal as refusal:
        return render(request, "transfer/folder.html", {"folder": None, "refused": refusal.message}, status=REFUSED)
    came_in = counted(sum(arriving.fate != SAME for arriving in folder.pages), "page")
    left_out = f" Left out: {' '.join(first_few(folder.left_out, 4))}" if folder.left_out else ""
    messages.success(request, f"{came_in} came in.{left_out}")
    return HttpResponseClientRedirect(url("journal", campaign_id))


def copy_campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    form = CopyForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            return redirect("people", start_from_preparation(seat, **form.cleaned_data).campaign_id)
    return page(request, "transfer/copy_campaign.html", {"seat": seat, "form": form})
