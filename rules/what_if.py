"""The page, and the API, that compare two variants. Their address holds all that they show, so it can be shared."""

from dataclasses import asdict
from itertools import pairwise
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rules.api import OddsSerializer
from rules.double import LOWEST_TARGET, STANDARD, Way
from rules.feats import HIGHEST_TARGET
from rules.systems import System
from rules.three_d6.library import RANKS
from rules.variants import LEADS, MODIFIERS, Variant

SIDES = ("a", "b")


class _Whole(forms.IntegerField):
    widget = forms.TextInput

    def __init__(self, label: str, lowest: int, highest: int, required: bool = True) -> None:
        message = f"Give a whole number from {lowest} to {highest}."
        errors = dict.fromkeys(("required", "invalid", "min_value", "max_value"), message)
        super().__init__(label=label, min_value=lowest, max_value=highest, required=required, error_messages=errors)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(str(value or "").replace("−", "-"))


class VariantForm(forms.Form):
    failure = _Whole("Failure from", -10, 30)
    weak = _Whole("Weak from", -10, 30)
    strong = _Whole("Strong from", -10, 30)
    remarkable = _Whole("Remarkable from", -10, 30)
    lowest = _Whole("Lowest net modifier", -10, 0)
    highest = _Whole("Highest net modifier", 0, 10)
    cost = forms.ChoiceField(label="A rank costs", choices={"flat": "1 XP", "escalating": "Its number"})
    blunder = forms.ChoiceField(label="Double’s blunder is on", choices={way.value: way.capitalize() for way in Way})
    decisive = _Whole("A win is decisive by", 1, 20, required=False)

    def clean(self) -> None:
        thresholds = [name for name in ("failure", "weak", "strong", "remarkable") if name in self.cleaned_data]
        for (lower, low), (upper, high) in pairwise([(name, self.cleaned_data[name]) for name in thresholds]):
            if high <= low:
                self.add_error(upper, f"{upper.capitalize()} must begin above {lower}, which begins at {low}.")


class SituationForm(forms.Form):
    value = _Whole("Value in Double", -10, 20)
    target = _Whole("Target in Double", LOWEST_TARGET, HIGHEST_TARGET)
    system = forms.ChoiceField(
        label="Contests in", choices={System.THREE_D6: "3d6", System.DOUBLE: "Double", System.EDGE: "Edge"}
    )


USUAL: dict[str, str] = {
    **{f"{side}-{name}": str(value or "") for side in SIDES for name, value in asdict(Variant()).items()},
    **{"value": "3", "target": str(STANDARD), "system": System.THREE_D6},
}


def _forms(query: QueryDict) -> tuple[SituationForm, list[VariantForm]]:
    given = USUAL | query.dict()
    return SituationForm(given), [VariantForm(given, prefix=side) for side in SIDES]


def _tables(variant: Variant, value: int, target: int, system: str) -> dict[str, Any]:
    return {
        "ladder": [{"modifier": modifier, "odds": variant.ladder(modifier)} for modifier in MODIFIERS],
        "prices": variant.prices,
        "double": variant.policies(value, target),
        "contests": [{"modifier": lead, "odds": variant.contest(System(system), lead)} for lead in LEADS],
    }


def _compared(situation: SituationForm, sides: list[VariantForm]) -> dict[str, Any]:
    if not all(form.is_valid() for form in (situation, *sides)):
        return {}
    return {str(form.prefix): _tables(Variant(**form.cleaned_data), **situation.cleaned_data) for form in sides}


def _changes(a: VariantForm, b: VariantForm) -> list[str]:
    def shown(field: forms.BoundField) -> str:
        return str(dict(getattr(field.field, "choices", ())).get(field.data, field.data or "as usual"))

    pairs = zip(a, b, strict=True)
    return [f"{old.label} {shown(old)} → {shown(new)}" for old, new in pairs if old.data != new.data]


@login_not_required
@require_safe
def what_if(request: HttpRequest, **around: Any) -> HttpResponse:
    situation, sides = _forms(request.GET)
    context = {"situation": situation, "sides": sides, "compared": _compared(situation, sides), "ranks": RANKS}
    return render(request, "rules/what_if.html", context | {"changes": _changes(*sides)} | around)


class VariantRowSerializer(serializers.Serializer):
    modifier = serializers.IntegerField(help_text="Before it is held. In a contest, the other side has 0.")
    odds = OddsSerializer()


class StoppingPointSerializer(serializers.Serializer):
    """Each figure is an exact fraction, such as 5/12."""

    stops_on = serializers.IntegerField(allow_null=True, help_text="The highest first die. Null is reckless.")
    success = serializers.CharField()
    stuck = serializers.CharField()
    stopped = serializers.CharField()
    failure = serializers.CharField()
    time = serializers.CharField()
    success_in_the_end = serializers.CharField(allow_null=True, help_text="Trying again when stopped or stuck.")
    time_in_the_end = serializers.CharField(allow_null=True)


class VariantTablesSerializer(serializers.Serializer):
    ladder = VariantRowSerializer(many=True)
    prices = serializers.DictField(child=serializers.IntegerField(), help_text="The XP to reach each rank from none.")
    double = StoppingPointSerializer(many=True)
    contests = VariantRowSerializer(many=True)


class WhatIfSerializer(serializers.Serializer):
    a = VariantTablesSerializer()
    b = VariantTablesSerializer()


class WhatIfView(APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema(tags=["odds"], parameters=[OpenApiParameter(name) for name in USUAL], responses=WhatIfSerializer)
    def get(self, request: Request) -> Response:
        """Two variants of the rules, side by side. What is left out is as written. No token is needed."""
        situation, sides = _forms(request.query_params)
        faults = {name: ["There is no such field."] for name in request.query_params.keys() - USUAL.keys()}
        for form in (situation, *sides):
            faults |= {form.add_prefix(name): list(map(str, errors)) for name, errors in form.errors.items()}
        if faults:
            raise serializers.ValidationError(faults)
        return Response(WhatIfSerializer(_compared(situation, sides)).data)
