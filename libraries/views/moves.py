from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.access import seat_at
from libraries.access import library_for
from libraries.editor import ConditionMenus
from libraries.move_editor import MoveEditor, MoveMenus, place_of
from libraries.views.places import Editing, editor_of
from rules.refusal import NotYours, Refusal
from rules.three_d6.library import Library
from rules.three_d6.move_notation import read_move, write_move
from rules.three_d6.move_odds import clause_chances
from rules.three_d6.move_words import MoveWords, heading
from rules.three_d6.moves import Method
from web.forms import Refused, page
from web.versions import SAVE_AGAIN, version_of


@require_safe
def moves(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    library = library_for(seat)
    cards = [MoveWords(move, library) for move in library.moves.values() if seat.is_gm or not move.retired]
    return render(
        request, "libraries/moves.html", {"seat": seat, "cards": sorted(cards, key=lambda card: card.move.retired)}
    )


@dataclass(frozen=True)
class MovePage:
    url: str
    library: Library
    editor: MoveEditor
    words: MoveWords | None
    lacking: str
    """Why there are no words to preview."""
    refused: Refused = field(default_factory=Refused)

    @property
    def odds(self) -> dict[str, list[Fraction]]:
        """For each outcome's heading, its chance at each of `nets`. Empty if there is only the one."""
        by_net = [clause_chances(self.words.move, net) for net in self.nets] if self.words else [{}]
        return {heading(key): [chances[key] for chances in by_net] for key in by_net[0] if len(by_net[0]) > 1}

    @property
    def nets(self) -> Sequence[int]:
        return range(-1, 4) if self.words and self.words.move.method is Method.THREE_DICE else [0]

    @property
    def menus(self) -> MoveMenus:
        return MoveMenus(self.library)

    @property
    def conditions(self) -> ConditionMenus:
        return ConditionMenus(self.library, self.url)


def _move_page(url: str, library: Library, editor: MoveEditor) -> MovePage:
    try:
        words = MoveWords(read_move("", editor.written(blank="…"), library.id_of), library)
    except Refusal as refusal:
        return MovePage(url, library, editor, words=None, lacking=refusal.message)
    return MovePage(url, library, editor, words, lacking="")


@editor_of("moves")
def move(request: HttpRequest, editing: Editing) -> HttpResponse:
    library, stored = editing.place.library, editing.stored
    if request.method == "POST":
        editor = MoveEditor.from_form(request.POST)
    else:
        editor = MoveEditor.from_written(write_move(stored, refer=str)) if stored else MoveEditor.blank()
    shown = _move_page(request.path, library, editor)
    as_stored = {"move": write_move(stored, refer=str) if stored else None}
    context = {**editing.context, "page": shown, "version": version_of(as_stored)}
    if "preview" in request.POST:
        return render(request, "libraries/move_preview.html", context)
    if "edit" in request.POST:
        return render(request, "libraries/move_editor.html", context)
    if request.method == "POST" and request.POST.get("version") not in (None, context["version"]):
        message = f"Since you opened this page, somebody has changed this move. {SAVE_AGAIN}"
        context["page"] = replace(shown, refused=Refused("m.name", message))
    elif request.method == "POST":
        try:
            messages.success(request, f"{editing.save(editor.written()).name} is saved.")
            return redirect(editing.back)
        except NotYours:
            raise
        except Refusal as refusal:
            context["page"] = replace(shown, refused=Refused(f"m.{place_of(refusal.field)}", refusal.message))
    return page(request, "libraries/move.html", context)
