from datetime import datetime
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.access import seats_by_id
from campaigns.models import Seat
from journal.access import is_keeper
from journal.actions.home import LONGEST_PITCH, MOST_HOURS, USUAL_HOURS
from journal.actions.texts import Clash
from journal.models import Page
from journal.reading import EVERYONE, GM, SOME
from libraries.access import subjects_for
from rules.refusal import Refusal
from web.forms import Repeated, ZoneField, name_field, passage_field
from web.text import LONGEST_LINE, LONGEST_NAME


def audiences_for(writer: Seat) -> list[tuple[str, str]]:
    return [(GM, "GMs only" if writer.is_gm else "Me and the GM"), (SOME, "Some"), (EVERYONE, "Everyone")]


def players_at(viewer: Seat) -> list[Seat]:
    return [seat for seat in seats_by_id(viewer).values() if not seat.is_gm]


class TextForm(forms.Form):
    """Apart from the rest of a page, since two edits of a text are merged, where others would be refused."""

    text = passage_field("What it says", longest=None, rows=14)
    base = forms.CharField(required=False, widget=forms.HiddenInput)
    """The text as it was when the writer began."""

    def __init__(self, sent: QueryDict | None, stored: str = "") -> None:
        super().__init__(sent.copy() if sent is not None else None, initial={"text": stored, "base": stored})

    @property
    def written(self) -> dict[str, Any]:
        return {"text": self.cleaned_data["text"], "base": self.cleaned_data["base"] if "base" in self.data else None}

    def refuse(self, refusal: Refusal) -> None:
        if isinstance(refusal, Clash):
            self.data["text"], self.data["base"] = refusal.both, refusal.theirs  # type: ignore[index]
        self.add_error("text", refusal.message)


class PageForm(forms.Form):
    title = name_field("Title", placeholder="The Customs House")
    kind = forms.ChoiceField(label="Kind", choices=Page.Kind, initial=Page.Kind.NOTE, required=False)
    audience = forms.ChoiceField(label="Who can see it", initial=GM, required=False)
    seats = forms.MultipleChoiceField(label="Which players", required=False, widget=forms.CheckboxSelectMultiple)
    lead = forms.CharField(
        label="An open lead",
        required=False,
        max_length=LONGEST_LINE,
        help_text="What is still to find out? It stands on Home, for all who can see the page, until you clear it.",
    )
    subject = forms.ChoiceField(
        label="A prepared subject",
        required=False,
        help_text="Players consult their knowledge of it from this page, and what they earn appears here.",
    )
    players_write = forms.BooleanField(label="Players who can see it can edit it", required=False)

    def __init__(self, sent: QueryDict | None, writer: Seat, page: Page | None, initial: dict[str, str]) -> None:
        stored = {**vars(page), "subject": page.subject_id} if page else {"players_write": not writer.is_gm, **initial}
        super().__init__(sent, initial=stored)
        subjects = subjects_for(writer).values() if writer.is_gm and writer.campaign.plays_3d6 else ()
        choices = {
            "audience": [] if page else audiences_for(writer),
            "seats": [] if page else [(seat.pk, seat.name) for seat in players_at(writer) if seat != writer],
            "subject": [("", "None"), *((subject.id, subject.name) for subject in subjects)] if subjects else [],
        }
        for name, among in choices.items():
            self.fields[name].choices = among  # type: ignore[attr-defined]
            if not among:
                del self.fields[name]
        if page and not is_keeper(writer, page):
            del self.fields["players_write"]

    def clean_kind(self) -> str:
        return self.cleaned_data["kind"] or self["kind"].initial


class ReadersForm(forms.Form):
    audience = forms.CharField()
    seats = Repeated(required=False)


class RevealForm(forms.Form):
    to = Repeated(required=False)
    deed = forms.CharField(required=False)
    """A button that needs nothing ticked: "everyone" or "nobody"."""


class ShowForm(forms.Form):
    caption = forms.CharField(required=False)
    seats = Repeated(required=False)


class PinForm(forms.Form):
    label = forms.CharField(label="Label", required=False, max_length=LONGEST_NAME)
    page = forms.CharField(
        label="The page that it leads to",
        required=False,
        help_text="With no label, the pin takes the page’s title, and shows only to those who can see the page.",
        widget=forms.TextInput({"list": "titles", "autocomplete": "off"}),
    )
    x = forms.FloatField(label="Across, in %", min_value=0, max_value=100, initial=50)
    y = forms.FloatField(label="Down, in %", min_value=0, max_value=100, initial=50)
    secret = forms.BooleanField(label="Only GMs see this pin", required=False)

    def __init__(self, *args: Any, viewer: Seat, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not viewer.is_gm:
            del self.fields["secret"]


class FrontForm(forms.Form):
    pitch = passage_field(
        "The pitch", "A few sentences on what the story is about. The invitation shows them too.", LONGEST_PITCH, rows=4
    )
    picture = forms.FileField(
        label="A cover",
        required=False,
        help_text="A wide picture suits it best.",
        widget=forms.FileInput({"accept": "image/*,.heic"}),
    )
    no_cover = forms.BooleanField(label="Take the cover away", required=False)


class DatesForm(forms.Form):
    """Times are typed in the browser's zone."""

    ON_THE_PAGE = 4

    place = forms.CharField(label="Where", required=False, max_length=LONGEST_NAME)
    hours = forms.IntegerField(label="Hours, for calendars", min_value=1, max_value=MOST_HOURS, initial=USUAL_HOURS)
    zone = ZoneField(required=False, widget=forms.HiddenInput({"data-zone": ""}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for number in range(self.ON_THE_PAGE):
            self.fields[f"start{number}"] = forms.DateTimeField(
                label="Or" if number else "When",
                required=not number,
                widget=forms.DateTimeInput({"type": "datetime-local"}),
            )

    @property
    def start_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("start")]

    @property
    def starts(self) -> list[datetime]:
        typed = filter(None, (self.cleaned_data[field.name] for field in self.start_fields))
        return [start.replace(tzinfo=self.cleaned_data["zone"]) for start in typed]
