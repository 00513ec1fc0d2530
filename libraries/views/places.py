"""The two places where a library is edited. An editor is written once, for either."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from accounts.access import signed_in
from accounts.models import User
from campaigns.access import gm_seat_at
from campaigns.models import Seat
from libraries.access import found_in, library_for, shelved_for
from libraries.actions import catches, edges, lore, offers, roles
from libraries.actions.entries import save_entry, save_shelved_entry
from libraries.actions.shelf import contents_of
from libraries.contents import Contents, entries_for
from libraries.kinds import BY_SECTION
from libraries.kinds.kind import Entry
from libraries.models import Shelved
from rules.three_d6.library import Library
from web.templating import url

_SAVED_BY: dict[str, Any] = {
    "traits": offers.save_trait,
    "skills": offers.save_skill,
    "languages": offers.save_language,
    "subjects": lore.save_subject,
    "archives": lore.save_archive,
    "edges": edges.save_edge,
    "roles": roles.save_role,
    "catches": catches.save_catch,
}
_LISTED_ON = {
    **dict.fromkeys(("traits", "skills", "languages"), "library"),
    **dict.fromkeys(("subjects", "archives"), "lore"),
    "insanities": "listed-insanities",
    "tables": "random-tables",
}


def page_listing(section: str) -> str:
    """The name of its URL."""
    return _LISTED_ON.get(section, section)


@dataclass(frozen=True)
class InCampaign:
    seat: Seat
    label = "Library"

    @cached_property
    def library(self) -> Library:
        return library_for(self.seat)

    def entries(self, section: str) -> Mapping[str, Entry]:
        return entries_for(self.seat, BY_SECTION[section])

    def save(self, section: str, entry_id: str | None, changes: dict[str, Any]) -> Entry:
        if section == "moves":
            return offers.save_move(self.seat, entry_id, changes)
        if section in _SAVED_BY:
            return _SAVED_BY[section](self.seat, entry_id, **changes)
        return save_entry(self.seat, section, entry_id, **changes)

    def list_url(self, section: str) -> str:
        return url(page_listing(section), self.seat.campaign_id)


@dataclass(frozen=True)
class OnShelf:
    user: User
    shelved: Shelved
    seat = None

    @property
    def label(self) -> str:
        return f"{self.shelved.name}, on your shelf"

    @cached_property
    def _contents(self) -> Contents:
        return contents_of(self.shelved, to_show=True)

    @property
    def library(self) -> Library:
        return self._contents.offers

    def entries(self, section: str) -> Mapping[str, Entry]:
        return self._contents.of(BY_SECTION[section])

    def save(self, section: str, entry_id: str | None, changes: dict[str, Any]) -> Entry:
        return save_shelved_entry(self.user, self.shelved.pk, section, entry_id, changes)

    def list_url(self, section: str) -> str:
        return f"{url('shelved', self.shelved.pk)}?section={section}"


@dataclass(frozen=True)
class Editing:
    """One entry, or a new one."""

    place: InCampaign | OnShelf
    section: str
    entry_id: str | None

    @cached_property
    def stored(self) -> Entry | None:
        return found_in(self.place.entries(self.section), self.entry_id) if self.entry_id else None

    @property
    def initial(self) -> dict[str, Any]:
        return dict(vars(self.stored)) if self.stored else {}

    @property
    def back(self) -> str:
        return self.place.list_url(self.section)

    @property
    def context(self) -> dict[str, Any]:
        noun = BY_SECTION[self.section].noun
        return {"seat": self.place.seat, "entry": self.stored, "noun": noun, "back": self.back, "place": self.place}

    def save(self, changes: dict[str, Any]) -> Entry:
        return self.place.save(self.section, self.entry_id, changes)


Editor = Callable[[HttpRequest, Editing], HttpResponse]
_EDITORS: dict[str, Editor] = {}


def editor_of(section: str) -> Callable[[Editor], Callable[..., HttpResponse]]:
    """Makes it the view for a campaign's entries, and the one that `on_the_shelf` uses."""

    def register(editor: Editor) -> Callable[..., HttpResponse]:
        _EDITORS[section] = editor

        @wraps(editor)
        def view(request: HttpRequest, campaign_id: str, **entry_id: str) -> HttpResponse:
            place = InCampaign(gm_seat_at(request, campaign_id))
            return editor(request, Editing(place, section, next(iter(entry_id.values()), None)))

        return view

    return register


def on_the_shelf(request: HttpRequest, library_id: str, section: str, entry_id: str | None = None) -> HttpResponse:
    user = signed_in(request)
    place = OnShelf(user, shelved_for(user, library_id))
    if section not in _EDITORS:
        raise Http404
    return _EDITORS[section](request, Editing(place, section, entry_id))
