from django import forms

from accounts.models import Policy


class PolicyForm(forms.ModelForm):
    class Meta:
        model = Policy
        fields = ["who_starts", "most_campaigns", "quota_mb"]
        widgets = {"who_starts": forms.RadioSelect}
        help_texts = {
            "who_starts": "To choose somebody, open their account above.",
            "quota_mb": "Over it, an account can still roll and talk, and loses nothing. It cannot add campaigns, "
            "characters, portraits, handouts or library entries.",
        }


class SwitchesForm(forms.Form):
    """Each button sends one of them."""

    is_active = forms.NullBooleanField()
    may_start_campaigns = forms.NullBooleanField()
