from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone

from play.village.playing import Moment
from rules.after_dark.contest import Call, Effort
from rules.after_dark.deeds import Act, Deed
from village.projection import NOBODY
from web.forms import SentFields, cleaned

SITS_OUT = "out"


def _number(what: str) -> forms.IntegerField:
    return forms.IntegerField(required=False, error_messages={"invalid": f"{what} is a whole number."})


def _named(sent: QueryDict, prefix: str) -> list[str]:
    """What follows the prefix, for fields that are named after an id."""
    return [name.removeprefix(prefix) for name in sent if name.startswith(prefix)]


class BeginForm(forms.Form):
    def __init__(self, sent: QueryDict) -> None:
        super().__init__(sent)
        self.characters, self.roles = _named(sent, "role_of_"), _named(sent, "deal_")
        self.fields |= {f"role_of_{character}": forms.CharField(required=False) for character in self.characters}
        self.fields |= {f"deal_{role}": _number("How many to deal") for role in self.roles}

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        parts = {
            character: given.get(f"role_of_{character}")
            for character in self.characters
            if given.get(f"role_of_{character}") != SITS_OUT
        }
        return {
            "characters": list(parts),
            "assigned": {character: role for character, role in parts.items() if role},
            "deal": {role: count for role in self.roles if (count := given.get(f"deal_{role}"))},
        }


class MomentForm(forms.Form):
    game = forms.CharField(required=False, empty_value=None)
    day = forms.IntegerField(required=False)

    def moment(self) -> Moment:
        """Refuses a form with any fault."""
        given = cleaned(self)
        return Moment(given["game"], given["day"])


class DeedForm(MomentForm):
    """It sends the fields of every deed, and only those of the chosen one count."""

    act = forms.TypedChoiceField(
        choices=[(act, act) for act in Act], coerce=Act, error_messages={"required": "Pick what you do tonight."}
    )
    target = forms.CharField(required=False)
    defence_bid = _number("A bid")

    def __init__(self, sent: QueryDict) -> None:
        super().__init__(sent)
        self.words = f"words_{sent.get('act')}"
        self.fields[self.words] = forms.CharField(required=False)
        if sent.get("act") == Act.ATTACK:
            self.fields["attack_bid"] = _number("A bid")

    @property
    def deed(self) -> Deed:
        given = self.cleaned_data
        target = given["target"] if Deed(given["act"]).takes_target() else None
        bids = given.get("attack_bid") or 0, given["defence_bid"] or 0
        return Deed(given["act"], target or None, given[self.words], *bids)


class AmendForm(MomentForm):
    def __init__(self, sent: QueryDict) -> None:
        super().__init__(sent)
        self.residents = _named(sent, "harm_")
        for resident in self.residents:
            self.fields |= {
                f"harm_{resident}": _number("Damage"),
                f"ruling_{resident}": forms.CharField(required=False),
            }

    @property
    def amendments(self) -> dict[str, dict[str, Any]]:
        return {
            resident: {name: self.cleaned_data[f"{name}_{resident}"] for name in ("harm", "ruling")}
            for resident in self.residents
        }


class DeadlineForm(forms.Form):
    count = forms.IntegerField(
        min_value=1,
        max_value=9999,
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), "Give a whole number above 0."),
    )
    unit = forms.ChoiceField(choices=[(unit, unit) for unit in ("minutes", "hours", "days")], required=False)

    @property
    def deadline(self) -> datetime:
        given = cleaned(self)
        return timezone.now() + timedelta(**{given["unit"] or "minutes": given["count"]})


class AnswerForm(forms.Form):
    answerer = forms.CharField(required=False)
    call = forms.TypedChoiceField(
        choices=[(call, call) for call in Call], coerce=Call, empty_value=None, required=False
    )
    bid = _number("A bid")
    die = _number("A die")

    @property
    def effort(self) -> Effort:
        """Without the fields that a call has hidden."""
        call, bid, die = (self.cleaned_data[name] for name in ("call", "bid", "die"))
        return Effort((bid or 0) if call in (None, Call.BIDS) else 0, die if call in (None, Call.DICE) else None)


class FightForm(AnswerForm):
    attacker = forms.CharField(error_messages={"required": "Pick who attacks."})
    defender = forms.CharField(error_messages={"required": "Pick whom to fight."})
    note = forms.CharField(required=False)


class BallotForm(forms.Form):
    against = forms.CharField(error_messages={"required": "Pick whom to banish, or nobody."})

    def clean_against(self) -> str | None:
        return None if self.cleaned_data["against"] == NOBODY else str(self.cleaned_data["against"])


class ResidentForm(SentFields):
    damage = forms.IntegerField()
    banished = forms.BooleanField(required=False)
