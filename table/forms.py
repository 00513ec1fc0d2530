from typing import Any

from django import forms

from characters.models import Petition
from play.actions.rolls import RollRequest
from play.models import Visibility
from play.presets import DEFAULT_PRESET, PRESETS
from rules.dice import Throw
from rules.three_d6.attempts import Attempt, Move, Ruling
from rules.three_d6.difficulty import Difficulty, Help, Time
from rules.three_d6.roll import DICE
from web.forms import name_field

BASIC, UNTRAINED = "basic", "untrained"
"""What can be picked on a sheet besides a trait or skill, which go by their ids."""


class Repeated(forms.Field):
    """Every value sent under one name."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[str]:
        return [item for item in value or () if item]


class NewCampaignForm(forms.Form):
    name = name_field("Name of the campaign", "You can change it later.", placeholder="The Drowned Coast")
    preset = forms.ChoiceField(
        label="The game",
        choices=[(key, f"{preset.name}. {preset.blurb}") for key, preset in PRESETS.items()],
        initial=DEFAULT_PRESET,
        widget=forms.RadioSelect,
    )


class RollForm(forms.Form):
    """The roll panel. It is sent whole at each change, to get the odds, and once more to roll."""

    character = forms.CharField()
    pick = forms.CharField()
    trait = forms.CharField()
    skill = forms.CharField()
    untrained = forms.CharField()
    points = Repeated()
    new_point = forms.CharField(strip=False)
    time = forms.ChoiceField(choices=[(time, time.replace("_", " ").capitalize()) for time in Time])
    help = forms.ChoiceField(choices=[(help, help.replace("_", " ").capitalize()) for help in Help])
    visibility = forms.ChoiceField(choices=Visibility)
    note = forms.CharField(strip=False)
    shift = forms.IntegerField(min_value=-4, max_value=4)
    floor = forms.IntegerField(min_value=0, max_value=30)
    cap = forms.IntegerField(min_value=0, max_value=30)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields |= {f"die{place}": forms.IntegerField(label="Dice") for place in range(DICE)}
        for field in self.fields.values():
            field.required = False

    @property
    def dice(self) -> list[forms.BoundField]:
        return [self[f"die{place}"] for place in range(DICE)]

    @property
    def faces(self) -> Throw:
        return tuple(face for die in self.dice if (face := self.cleaned_data.get(die.name)) is not None)

    def attempt(self) -> Attempt:
        """From the fields that are valid, so that there are odds to show while one is not."""
        given = self.cleaned_data
        unfinished = [given["new_point"]] if given.get("new_point", "").strip() else []
        difficulty = Difficulty(
            named=(*given.get("points", ()), *unfinished),
            time=Time(given.get("time") or Time.ENOUGH),
            help=Help(given.get("help") or Help.AS_USUAL),
        )
        ruling = Ruling(given.get("shift") or 0, given.get("floor"), given.get("cap"))
        pick = given.get("pick") or BASIC
        if pick == BASIC:
            return Attempt(given.get("skill", ""), Move.BASIC, given.get("trait", ""), difficulty, ruling)
        if pick == UNTRAINED:
            return Attempt(given.get("untrained", ""), Move.USE_SKILL, "", difficulty, ruling)
        return Attempt(pick, None, "", difficulty, ruling)

    def request(self) -> RollRequest:
        given = self.cleaned_data
        visibility = Visibility(given["visibility"]) if given["visibility"] else None
        return RollRequest(given["character"], self.attempt(), given["note"], visibility, self.faces)


class ChatForm(forms.Form):
    text = forms.CharField(required=False)
    character = forms.CharField(required=False)
    to = Repeated(error_messages={"required": "Nobody is ticked to hear this. Pick who should, on the line below."})

    def clean_to(self) -> list[str]:
        """Everyone is a box like the others, so a whisper whose hearer has left is never said aloud."""
        return [hearer for hearer in self.cleaned_data["to"] if hearer != "everyone"]


class AnswerForm(forms.Form):
    state = forms.ChoiceField(choices=Petition.ANSWERS)
