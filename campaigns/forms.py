from typing import Any

from django import forms

from campaigns.models import Campaign
from rules.words import fold
from web.forms import name_field


class SettingsForm(forms.ModelForm):
    """Only checks. The action saves."""

    class Meta:
        model = Campaign
        fields = ("name", *Campaign.SETTINGS)
        widgets = dict.fromkeys(("rank_cost", "extreme_rolls", "language_test"), forms.RadioSelect)


class DeleteForm(forms.Form):
    confirmation = name_field("Type the campaign’s name to be sure")

    def __init__(self, *args: Any, campaign: Campaign) -> None:
        super().__init__(*args)
        self.campaign = campaign

    def clean_confirmation(self) -> str:
        if fold(self.cleaned_data["confirmation"]) != fold(self.campaign.name):
            raise forms.ValidationError(f"That is not its name. Type “{self.campaign.name}”.")
        return self.campaign.name


class SeatForm(forms.Form):
    name = name_field("Their name")
