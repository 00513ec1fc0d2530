"""The public odds, and the games' words."""

from fractions import Fraction
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rules.contests import DECISIVE_BY, DicePlusValue, Entrant, ThreeDice, contest_odds
from rules.double import STANDARD, DoubleRoll, Way
from rules.edge.rolls import USUAL_TARGET, BasicRoll, EdgeRoll
from rules.odds import Odds
from rules.systems import System
from rules.three_d6.difficulty import Wish, nearest_difficulty
from rules.three_d6.knowledge import depth_counts, single_depth_counts
from rules.three_d6.odds import odds_of
from rules.three_d6.roll import HIGHEST_NET, LOWEST_NET, Terms
from rules.two_sides.action import CoinRoll
from rules.views import manual_page
from rules.words import listed

_WITH_ODDS = [system.value for system in System if system is not System.AFTER_DARK]


class OddsQuery(serializers.Serializer):
    system = serializers.ChoiceField([System.THREE_D6.value], required=False)
    modifier = serializers.IntegerField(default=0, help_text="The sum of modifiers. It is held within −3 to +4.")
    shift = serializers.IntegerField(default=0, help_text="Upshifts less downshifts.")
    cap = serializers.IntegerField(required=False)
    floor = serializers.IntegerField(required=False)


class EdgeQuery(serializers.Serializer):
    system = serializers.CharField()
    value = serializers.IntegerField(
        default=0, help_text="Edge and Double. For `basic_edge`, 0, 2 or 4. For `two_sides`, 1 if leaning."
    )
    target = serializers.IntegerField(required=False, help_text="Edge (6 unless given) and Double (10).")


class BasicQuery(EdgeQuery):
    target = None  # type: ignore[assignment]
    criticals = serializers.BooleanField(default=False, help_text="For `basic_edge`.")


class CoinQuery(serializers.Serializer):
    system = serializers.CharField()
    value = serializers.IntegerField(default=0, min_value=0, max_value=1)


class DoubleQuery(EdgeQuery):
    way = serializers.ChoiceField(
        [way.value for way in Way], default=Way.RECKLESS.value, help_text="For `double`: reckless unless given."
    )
    blunder = serializers.ChoiceField(
        [way.value for way in Way], default=Way.CAREFUL.value, help_text="What it hits: careful unless given."
    )
    first = serializers.IntegerField(required=False, min_value=1, max_value=6, help_text="The die that has fallen.")


class AnyOddsQuery(serializers.Serializer):
    """Describes them all in the schema, with no defaults: the docs page would send those of every system at once."""

    def get_fields(self) -> dict[str, serializers.Field]:
        fields = OddsQuery().get_fields() | DoubleQuery().get_fields() | BasicQuery().get_fields()
        fields["system"] = serializers.ChoiceField(_WITH_ODDS)
        for field in fields.values():
            field.required, field.default = False, serializers.empty
        return fields


class OddsSerializer(serializers.Serializer):
    out_of = serializers.IntegerField()
    counts = serializers.DictField(child=serializers.IntegerField(), help_text="Throws that give each outcome.")


class DifficultyQuery(serializers.Serializer):
    rank = serializers.IntegerField(min_value=LOWEST_NET, max_value=HIGHEST_NET)
    wish = serializers.ChoiceField([wish.value for wish in Wish], default=Wish.FAIL.value)
    percent = serializers.IntegerField(min_value=0, max_value=100)


class DifficultySerializer(serializers.Serializer):
    difficulty = serializers.IntegerField()
    odds = OddsSerializer()


class DepthsSerializer(serializers.Serializer):
    out_of = serializers.IntegerField()
    counts = serializers.DictField(child=serializers.IntegerField(), help_text="Throws that reach each tier.")
    by_depth = serializers.DictField(child=serializers.IntegerField(), help_text="The same for each single depth.")


def _asked(serializer: type[serializers.Serializer], request: Request) -> dict[str, Any]:
    query = serializer(data=request.query_params)
    if unknown := request.query_params.keys() - query.fields.keys():
        raise serializers.ValidationError({name: ["There is no such field."] for name in unknown})
    query.is_valid(raise_exception=True)
    return query.validated_data


def _terms(request: Request) -> Terms:
    asked = _asked(OddsQuery, request)
    return Terms.of(asked["modifier"], shift=asked["shift"], floor=asked.get("floor"), cap=asked.get("cap"))


def _odds(request: Request) -> Odds[Any]:
    match request.query_params.get("system", System.THREE_D6):
        case System.THREE_D6:
            return odds_of(_terms(request))
        case System.BASIC_EDGE:
            asked = _asked(BasicQuery, request)
            return BasicRoll(asked["value"], criticals=asked["criticals"]).odds
        case System.EDGE:
            asked = _asked(EdgeQuery, request)
            return EdgeRoll(asked["value"], asked.get("target", USUAL_TARGET)).odds
        case System.DOUBLE:
            asked = _asked(DoubleQuery, request)
            roll = DoubleRoll(asked["value"], asked.get("target", STANDARD), Way(asked["way"]), Way(asked["blunder"]))
            return roll.odds_after((asked["first"],) if "first" in asked else ())
        case System.TWO_SIDES:
            return CoinRoll(_asked(CoinQuery, request)["value"]).odds
    raise serializers.ValidationError({"system": [f"Name {listed(_WITH_ODDS, 'or')}."]})


class _Public(APIView):
    authentication_classes = ()
    permission_classes = ()


class OddsView(_Public):
    @extend_schema(parameters=[AnyOddsQuery], responses=OddsSerializer, tags=["odds"])
    def get(self, request: Request) -> Response:
        """The exact odds of a roll. No token is needed."""
        return Response(OddsSerializer(_odds(request)).data)


class ContestQuery(serializers.Serializer):
    system = serializers.ChoiceField(_WITH_ODDS, default=System.THREE_D6.value)
    value = serializers.IntegerField(default=0, help_text="Side A's, with any first move. 3d6 holds it to −3 to +4.")
    against = serializers.IntegerField(default=0, help_text="Side B's.")


def _entrant(system: str, value: int) -> Entrant:
    if system == System.THREE_D6:
        return ThreeDice(Terms.of(value))
    if system == System.DOUBLE:
        return DicePlusValue(DoubleRoll(value, STANDARD))
    return DicePlusValue(CoinRoll(value) if system == System.TWO_SIDES else EdgeRoll(value, USUAL_TARGET))


class ContestOddsView(_Public):
    @extend_schema(parameters=[ContestQuery], responses=OddsSerializer, tags=["odds"])
    def get(self, request: Request) -> Response:
        """The exact odds of a contest, for side A. No token is needed."""
        asked = _asked(ContestQuery, request)
        own, other = (_entrant(asked["system"], asked[side]) for side in ("value", "against"))
        return Response(OddsSerializer(contest_odds(own, other, DECISIVE_BY[asked["system"]])).data)


class DepthsView(_Public):
    @extend_schema(parameters=[OddsQuery], responses=DepthsSerializer, tags=["odds"])
    def get(self, request: Request) -> Response:
        """How many throws reach each tier under Depth of Knowledge. No token is needed."""
        terms = _terms(request)
        counts = {"counts": depth_counts(terms), "by_depth": single_depth_counts(terms)}
        return Response(DepthsSerializer({"out_of": odds_of(terms).out_of, **counts}).data)


class DifficultyView(_Public):
    @extend_schema(parameters=[DifficultyQuery], responses=DifficultySerializer, tags=["odds"])
    def get(self, request: Request) -> Response:
        """The difficulty at which a rank comes nearest to failing, or being flawless, so often. No token is needed."""
        asked = _asked(DifficultyQuery, request)
        difficulty = nearest_difficulty(asked["rank"], Wish(asked["wish"]), Fraction(asked["percent"], 100))
        odds = odds_of(Terms.of(asked["rank"], -difficulty))
        return Response(DifficultySerializer({"difficulty": difficulty, "odds": odds}).data)


class TermSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    meaning = serializers.CharField()


class TermsSerializer(serializers.Serializer):
    results = TermSerializer(many=True)
    next = serializers.URLField(allow_null=True)


@extend_schema(tags=["words"], responses=TermsSerializer)
class WordsView(APIView):
    authentication_classes = permission_classes = ()

    def get(self, request: Request) -> Response:
        """What the games' words mean."""
        return Response(TermsSerializer({"results": manual_page("words").terms.values(), "next": None}).data)
