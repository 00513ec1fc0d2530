from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import seat_at
from libraries.access import library_for, skill_or_move
from libraries.actions.copying import duplicate_entry
from libraries.catalogue import Listing, search
from libraries.contents import Contents, contents_for
from libraries.kinds import BY_SECTION, KINDS
from libraries.trees import tree_of
from web.forms import cleaned


class SearchForm(forms.Form):
    q = forms.CharField(required=False)
    section = forms.ChoiceField(choices={kind.section: kind.noun for kind in KINDS}, required=False)


@dataclass(frozen=True)
class Search:
    words: str
    section: str
    sections: list[tuple[str, str]]
    listings: list[tuple[Listing, str]]
    """Each with the name of its editor's URL."""
    count: int

    @property
    def summary(self) -> str:
        found = "1 entry" if self.count == 1 else f"{self.count} entries"
        return f"{found} · the first {len(self.listings)}" if self.count > len(self.listings) else found


def searched(request: HttpRequest, contents: Contents) -> Search:
    asked = cleaned(SearchForm(request.GET))
    listings, count = search(contents, asked["q"], asked["section"])
    sections = [("", "Everything"), *((kind.section, kind.section.capitalize()) for kind in KINDS if contents.of(kind))]
    with_editors = [(listing, BY_SECTION[listing.section].editor) for listing in listings]
    return Search(asked["q"], asked["section"], sections, with_editors, count)


@require_safe
def catalogue(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "libraries/catalogue.html", {"seat": seat, "search": searched(request, contents_for(seat))})


@require_POST
def duplicate(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    section, copy = duplicate_entry(seat_at(request, campaign_id), entry_id)
    messages.success(request, "This is the copy. It is in the library already.")
    return redirect(BY_SECTION[section].editor, campaign_id, copy)


@require_safe
def tree(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    library = library_for(seat)
    drawn = tree_of(library, skill_or_move(library, entry_id))
    own = seat.characters.filter(state__in=("draft", "playing")).values_list("pk", "name")
    return render(request, "libraries/tree.html", {"seat": seat, "tree": drawn, "own": own})
