from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.access import seats_around
from campaigns.models import Seat
from characters.actions.skills import LARGEST_AWARD
from characters.models import Belonging, Character
from libraries.forms import TraitForm
from rules.three_d6.requirements import DEGREES
from web.forms import SentFields, name_field, passage_field
from web.text import LONGEST_LINE

NPC, ON_OFFER = "npc", "on_offer"


class NewCharacterForm(forms.Form):
    name = name_field("Character’s name", "You can change it later.", autofocus=True)

    def __init__(self, *args: Any, viewer: Seat, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if viewer.is_gm:
            seats = [(seat.pk, "Me" if seat == viewer else seat.name) for seat in seats_around(viewer)]
            self.fields["seat"] = forms.ChoiceField(
                label="Whose is it?",
                choices=[
                    (NPC, "Nobody’s: a non-player character, hidden until I show it"),
                    *seats,
                    (ON_OFFER, "Whoever takes it: a ready-made character for a latecomer"),
                ],
                initial=NPC,
                widget=forms.RadioSelect,
            )

    def clean(self) -> dict[str, Any]:
        if (nobodys := self.cleaned_data.get("seat")) in (NPC, ON_OFFER):
            return self.cleaned_data | {"seat": None, nobodys: True}
        return self.cleaned_data


class AwardForm(forms.Form):
    xp = forms.IntegerField(
        label="XP each",
        initial=1,
        min_value=-LARGEST_AWARD,
        max_value=LARGEST_AWARD,
        help_text="A negative number takes back XP that is not spent.",
    )
    reason = forms.CharField(label="What for", required=False, max_length=LONGEST_LINE, help_text="It goes in the log.")
    back = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, among: Iterable[Character], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["characters"] = forms.MultipleChoiceField(
            label="Who gets it",
            choices=[(character.pk, character.name) for character in among],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Pick at least one character."},
        )
        self.order_fields(["characters"])


class ReasonForm(forms.Form):
    trainer = forms.ChoiceField(
        label="Who agrees to it?", required=False, widget=forms.RadioSelect, help_text="Training costs the same XP."
    )
    reason = passage_field("How was it learned?", "For the GM, point to something that happened in the story.", rows=3)
    xp = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, trainers: Iterable[Character]) -> None:
        super().__init__(*args)
        choices = [(trainer.pk, f"{trainer.name} teaches it, if their player agrees") for trainer in trainers]
        self.fields["trainer"].choices = [("", "The GM accepts my reason"), *choices]  # type: ignore[attr-defined]
        self.has_trainers = bool(choices)


class ProposalForm(TraitForm):
    pass


# The builder's clicks. Only a stale or altered page gets these wrong.


class RankForm(forms.Form):
    rank = forms.IntegerField()


class PurchaseForm(RankForm):
    xp = forms.IntegerField(required=False)


class GoalForm(RankForm):
    skill = forms.CharField()


class MoveForm(forms.Form):
    xp = forms.IntegerField(required=False)
    bought = forms.BooleanField(required=False)


class SpendForm(forms.Form):
    option = forms.IntegerField(required=False)
    left = forms.IntegerField(required=False)


class BelongingForm(forms.Form):
    kind = forms.ChoiceField(choices=Belonging.Kind)
    name = forms.CharField(required=False)
    maximum = forms.IntegerField(required=False, error_messages={"invalid": "Type a whole number, or nothing."})
    modifier = forms.IntegerField(required=False)

    def clean(self) -> dict[str, Any]:
        """The form holds the fields of every kind."""
        given = self.cleaned_data
        maximum, modifier = given.pop("maximum", None), given.pop("modifier", None)
        if given.get("kind") == Belonging.Kind.CONDITION and modifier:
            return given | {"effect": {"modifier": modifier}}
        return given | {"maximum": maximum} if given.get("kind") == Belonging.Kind.COUNTER else given


class BelongingChangeForm(SentFields):
    name = forms.CharField(required=False)
    value = forms.IntegerField(error_messages={"required": "Type a whole number.", "invalid": "Type a whole number."})
    step = forms.IntegerField()


class StepForm(forms.Form):
    step = forms.TypedChoiceField(choices=[(1, "up"), (-1, "down")], coerce=int)


class InsanityForm(forms.Form):
    name = forms.CharField(required=False)
    degree = forms.TypedChoiceField(choices=[(key, key) for key in DEGREES], coerce=DEGREES.__getitem__)


class NewInsanityForm(InsanityForm):
    listed = forms.CharField(required=False)

    def clean(self) -> dict[str, Any]:
        """A name that is typed goes before one that is picked."""
        listed = self.cleaned_data.pop("listed", "")
        return self.cleaned_data | {"name": self.cleaned_data.get("name") or listed}


class InsanityChangeForm(SentFields, InsanityForm):
    pass


class TextForm(forms.Form):
    field = forms.ChoiceField(choices=[(name, name) for name in ("name", "description", "private_notes", "gm_notes")])
    typed = forms.CharField(required=False)
    was = forms.CharField(required=False)


class CharacterForm(SentFields):
    npc = forms.BooleanField(required=False)
    on_offer = forms.BooleanField(required=False)
    seat = forms.CharField(required=False)
    shown = forms.ChoiceField(choices=Character.Shown)
    state = forms.ChoiceField(choices=Character.State)
    foe_rating = forms.IntegerField(required=False)
