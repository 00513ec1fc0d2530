from collections.abc import Iterable
from dataclasses import replace

from django import forms

from characters.sections.skills.section import BASIC, UNTRAINED
from libraries.effect_editor import Menus
from play.actions.recording import RollRequest
from play.models import Visibility
from rules.groups import Need
from rules.three_d6.attempts import Attempt, Ruling, Verdict
from rules.three_d6.difficulty import MOST_POINTS, OBSCURITIES, Difficulty, Help, Time
from rules.three_d6.effect_notation import HIGHEST_RESULT, WIDEST_MODIFIER, WIDEST_SHIFT, read_take
from rules.three_d6.languages import Use
from rules.three_d6.library import Library
from rules.three_d6.moves import CoreMove, Method
from web.forms import DiceForm, Repeated

ASK, RESEARCH, CHALLENGE = "ask", "research", "challenge"
EACH, TOGETHER, AGAINST = "each", "together", "against"


def _bounded(lowest: int, highest: int) -> forms.IntegerField:
    return forms.IntegerField(min_value=lowest, max_value=highest, required=False)


def _choice(among: Iterable[str]) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(value, value.replace("_", " ").capitalize()) for value in among], required=False)


class PanelForm(DiceForm):
    """The roll panel. It is sent whole at each change, to get the odds, and once more to act."""

    character = forms.CharField()
    pick = forms.CharField()
    for_character = forms.CharField()
    for_pick = forms.CharField()
    """These two are what the panel was drawn for, which lags behind a tap until the server has answered."""
    terms = forms.CharField()
    visibility = forms.ChoiceField(choices=Visibility)
    note = forms.CharField(strip=False)
    rival = forms.CharField()
    """Who is challenged."""

    @property
    def seen_by(self) -> Visibility | None:
        return Visibility(self.cleaned_data["visibility"]) if self.cleaned_data["visibility"] else None

    @property
    def is_for_another(self) -> bool:
        return any(
            self.data.get(f"for_{name}") not in (None, "", self.data.get(name)) for name in ("character", "pick")
        )

    @property
    def problem(self) -> str:
        return next((f"{self[name].label}: {errors[0]}" for name, errors in self.errors.items()), "")


class RollForm(PanelForm):
    """In the 3d6 game, and for languages."""

    deed = _choice([ASK, RESEARCH, CHALLENGE, *Verdict, *Use])
    """Which button was pressed, if it was not Roll."""
    trait = forms.CharField()
    skill = forms.CharField()
    untrained = forms.CharField()
    chosen = forms.CharField()
    """The skill for Consult Knowledge, or for a move that leaves it open."""
    aimed_at = forms.CharField()
    subject = forms.CharField(strip=False)
    obscurity = _bounded(min(OBSCURITIES), max(OBSCURITIES))
    tenuous = forms.BooleanField()
    points = Repeated()
    new_point = forms.CharField(strip=False)
    time = _choice(Time)
    help = _choice(Help)
    bonus = _bounded(-WIDEST_MODIFIER, WIDEST_MODIFIER)
    shift = _bounded(-WIDEST_SHIFT, WIDEST_SHIFT)
    floor = _bounded(0, HIGHEST_RESULT)
    cap = _bounded(0, HIGHEST_RESULT)
    take = forms.TypedChoiceField(choices=Menus.takes, coerce=read_take, empty_value=None)

    def _points(self) -> list[str]:
        unfinished = self.cleaned_data.get("new_point", "")
        points = list(self.cleaned_data.get("points", ()))
        return [*points, unfinished] if unfinished.strip() else points

    def attempt(self, library: Library) -> Attempt:
        """From the fields that are valid, so that there are odds to show while one is not, and that suit the pick."""
        given = self.cleaned_data
        time, help = Time(given.get("time") or Time.ENOUGH), Help(given.get("help") or Help.AS_USUAL)
        difficulty = Difficulty(time=time, help=help).with_points(self._points())
        verdict = Verdict(given["deed"]) if given.get("deed") in list(Verdict) else None
        ruling = Ruling(
            given.get("shift") or 0,
            given.get("floor"),
            given.get("cap"),
            given.get("take"),
            given.get("bonus") or 0,
            verdict,
        )
        pick, chosen = given.get("pick") or BASIC, given.get("chosen", "")
        if pick == BASIC:
            return Attempt(given.get("skill", ""), CoreMove.BASIC, given.get("trait", ""), difficulty, ruling)
        if pick == UNTRAINED:
            return Attempt(given.get("untrained", ""), CoreMove.USE_SKILL, "", difficulty, ruling)
        if pick == CoreMove.CONSULT:
            obscure = replace(difficulty, obscurity=given.get("obscurity") or 0, tenuous=given.get("tenuous", False))
            return Attempt(chosen, CoreMove.CONSULT, "", obscure, ruling, given.get("subject", ""))
        if move := library.moves.get(pick):
            aimed_at = given.get("aimed_at", "") if move.has_a_target else ""
            if move.method is not Method.THREE_DICE:
                return Attempt(move=pick, aimed_at=aimed_at)
            return Attempt(chosen if move.any_skill else "", pick, "", difficulty, ruling, aimed_at=aimed_at)
        return Attempt(pick, None, "", difficulty, ruling)

    def request(self, library: Library) -> RollRequest:
        given = self.cleaned_data
        attempt = self.attempt(library)
        terms = "" if attempt.ruling.verdict else given["terms"]
        return RollRequest(given["character"], attempt, given["note"], self.seen_by, self.faces, terms)


class CallForm(RollForm):
    """The same terms on the GM's screen, for several characters."""

    characters = Repeated()
    mode = _choice([EACH, TOGETHER, AGAINST])
    find = forms.CharField()
    need = _choice(Need)
    first_move = forms.CharField()
    no_dice = forms.BooleanField()
    difficulty = forms.IntegerField(
        min_value=0, max_value=MOST_POINTS, error_messages={"invalid": "Difficulty is a whole number."}
    )
    names = Repeated()
    """Of as many of its points as have one."""
    lines = forms.CharField()
    """Or else the points, one a line."""

    def _points(self) -> list[str]:
        given = self.cleaned_data
        count = given.get("difficulty") or 0
        names = [name for name in given.get("names", ()) if name.strip()][:count]
        lines = [line for line in given.get("lines", "").splitlines() if line.strip()]
        return [*names, str(count - len(names)), *lines]


class ChatForm(forms.Form):
    text = forms.CharField(required=False)
    character = forms.CharField(required=False)
    answers = forms.CharField(required=False)
    to = Repeated(error_messages={"required": "Nobody is ticked to hear this. Pick who should, on the line below."})

    def clean_to(self) -> list[str]:
        """Everyone is a box like the others, so a whisper whose hearer has left is never said aloud."""
        return [hearer for hearer in self.cleaned_data["to"] if hearer != "everyone"]
