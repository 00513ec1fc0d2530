from typing import Any

from django import forms
from django.db import models
from django.http import QueryDict
from django.utils.html import format_html

from campaigns.games import presets
from campaigns.models import Campaign
from campaigns.models.campaign import SETTING_GROUPS, SettingGroup
from rules.systems import DEFAULT_PRESET
from rules.words import name_key
from web.forms import name_field


def _preset_field() -> forms.ChoiceField:
    choices = [
        (
            key,
            format_html(
                "<span><b>{}</b><small>{}</small><small>{}</small></span>", preset.name, preset.characters, preset.dice
            ),
        )
        for key, preset in presets().items()
    ]
    return forms.ChoiceField(label="The game", choices=choices, initial=DEFAULT_PRESET, widget=forms.RadioSelect)


def _settings_field(field: "models.Field[Any, Any]", **kwargs: Any) -> forms.Field | None:
    if field.choices:
        kwargs["widget"] = forms.RadioSelect
    return field.formfield(**kwargs)


class NewCampaignForm(forms.ModelForm):
    """These forms only check. The action saves."""

    name = name_field("Name of the campaign", "You can change it later.", placeholder="The Drowned Coast")
    preset = _preset_field()

    class Meta:
        model = Campaign
        fields: tuple[str, ...] = ("name", "preset", *SETTING_GROUPS[0].names)
        formfield_callback = _settings_field

    def __init__(self, sent: QueryDict | None, **kwargs: Any) -> None:
        """A setting that is not sent stays as it is, but for a box, which is then unticked."""
        super().__init__(sent and sent.copy(), **kwargs)
        for name, field in self.fields.items():
            if sent and name not in sent and name != "name" and not isinstance(field, forms.BooleanField):
                self.data[name] = self.get_initial_for_field(field, name)  # type: ignore[index]


class SettingsForm(NewCampaignForm):
    name = name_field("Name of the campaign")

    class Meta(NewCampaignForm.Meta):
        fields = ("name", "preset", *Campaign.SETTINGS)

    def groups(self) -> list[tuple[SettingGroup, bool, list[forms.BoundField]]]:
        """With whether each is shown. The rest stay in the form, so that changing the game and back loses nothing."""
        fields = {group: [self[name] for name in group.names] for group in SETTING_GROUPS}
        return [
            (group, self.instance.heeds(group) or any(field.errors for field in among), among)
            for group, among in fields.items()
        ]


class DeleteForm(forms.Form):
    confirmation = name_field("Type the campaign’s name to be sure")

    def __init__(self, *args: Any, campaign: Campaign) -> None:
        super().__init__(*args)
        self.campaign = campaign

    def clean_confirmation(self) -> str:
        if name_key(self.cleaned_data["confirmation"]) != name_key(self.campaign.name):
            raise forms.ValidationError(f"That is not its name. Type “{self.campaign.name}”.")
        return self.campaign.name


class SeatForm(forms.Form):
    name = name_field("Their name")
