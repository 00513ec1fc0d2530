"""What the buttons on cards send."""

from django import forms

from characters.models import Petition
from play.means import NO_RATING, OPTIONS
from play.models import Choice, Visibility
from rules.feats import Feat
from rules.three_d6.attempts import Verdict
from rules.three_d6.difficulty import OBSCURITIES
from table.feat_form import FeatOptionsForm
from web.forms import DiceForm, Repeated


class AnswerForm(forms.Form):
    state = forms.ChoiceField(choices=Petition.ANSWERS)


class RevealForm(forms.Form):
    to = forms.ChoiceField(choices=Visibility.choices[:2], required=False)

    def clean_to(self) -> str:
        return self.cleaned_data["to"] or Visibility.EVERYONE


class PickForm(forms.Form):
    choice = forms.CharField()
    picked = Repeated(required=False)

    def clean_picked(self) -> list[int]:
        return [forms.IntegerField().clean(place) for place in self.cleaned_data["picked"]]


class CatchForm(forms.Form):
    kind = forms.ChoiceField(choices=[(kind, kind.label) for kind in Choice.CATCHES])
    what = forms.CharField(required=False)
    price = forms.CharField(required=False)
    options = forms.CharField(required=False)

    def clean_options(self) -> list[str]:
        return self.cleaned_data["options"].splitlines()


class MeansForm(FeatOptionsForm):
    """The rating and the options that a card offers."""

    rating = forms.CharField()

    @property
    def picked(self) -> str:
        return "" if self.cleaned_data["rating"] == NO_RATING else self.cleaned_data["rating"]

    def feat(self, section: str) -> Feat:
        return Feat(section, self.picked, **{name: self.cleaned_data[name] for name in OPTIONS})


class SideForm(MeansForm):
    character = forms.CharField()
    terms = forms.CharField()
    real_dice = forms.BooleanField()
    points = forms.CharField()


class ContestTermsForm(forms.Form):
    first_move = forms.CharField(required=False)
    no_dice = forms.BooleanField(required=False)


class HandForm(forms.Form):
    character = forms.CharField(required=False)
    how = forms.CharField(required=False)


class HandAnswerForm(forms.Form):
    hand = forms.CharField()
    accepted = forms.BooleanField(required=False)


class ConsequenceForm(forms.Form):
    consequence = forms.CharField()
    applied = forms.BooleanField(required=False)


class AskedRollForm(MeansForm):
    section = forms.CharField()
    """Of a feat, if the card's choices come with it."""
    careful = forms.BooleanField()
    terms = forms.CharField()
    verdict = forms.TypedChoiceField(
        choices=[(verdict, verdict) for verdict in Verdict], coerce=Verdict, empty_value=None
    )


class TermsForm(forms.Form):
    point = forms.CharField(required=False)
    obscurity = forms.TypedChoiceField(choices=OBSCURITIES, coerce=int, empty_value=None, required=False)
    target = forms.IntegerField(required=False)


class DecisionForm(forms.Form):
    choice = forms.ChoiceField(choices=[("stop", "Stop"), ("go_on", "Go on")])
    second_die = forms.IntegerField(required=False)


class RepeatForm(DiceForm):
    careful = forms.BooleanField()
    burn = forms.BooleanField()


class AddressForm(forms.Form):
    point = forms.CharField(error_messages={"required": "Pick the point that you address."})
    how = forms.CharField(required=False)


class PleaForm(forms.Form):
    plea = forms.CharField()
    accepted = forms.BooleanField(required=False)


class TargetForm(forms.Form):
    target = forms.IntegerField(required=False)


class ReadForm(forms.Form):
    entry_id = forms.CharField()
