from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from characters.access import character_played_by, insanity_of
from characters.actions.goals import drop_goal, pin_goal
from characters.actions.surprise import surprise
from characters.api.serializers import DegreeField
from characters.api.views import about_a_character, character_reply
from characters.goals import Plan, aimed_at, pinned_goal, usual_rank
from characters.sheets import load_sheet
from libraries.access import library_for
from rules.refusal import Refusal
from rules.three_d6.dormancy import dormant_at, dormant_once_eased
from rules.three_d6.routes import Step, Way
from web.api import Strict, sent


class GoalSerializer(Strict):
    skill = serializers.CharField(help_text="A skill, a language or a move, by name or id.")
    rank = serializers.IntegerField(required=False, help_text="The first that is locked, or else the highest.")


class RouteQuery(GoalSerializer):
    skill = serializers.CharField(required=False, help_text="A skill, a language or a move. Or else the pinned goal.")
    move = serializers.CharField(required=False, help_text="For a move that has the name of a skill.")


class RouteStepSerializer(serializers.Serializer):
    key = serializers.CharField()
    kind = serializers.CharField(help_text="rank, move, trait or insanity.")
    id = serializers.CharField(allow_null=True, help_text="Of the skill, move or trait.")
    name = serializers.CharField()
    rank = serializers.IntegerField(help_text="Or a trait's value, or an insanity's degree from 1 to 3.")
    xp = serializers.IntegerField()
    state = serializers.CharField(help_text="held, open, locked, free (it comes by itself) or gm.")
    imposes = serializers.CharField()
    teachers = serializers.ListField(child=serializers.CharField())
    after = serializers.ListField(child=serializers.CharField(), help_text="The keys of the steps that lead to it.")


class RouteWaySerializer(serializers.Serializer):
    xp = serializers.IntegerField()
    steps = RouteStepSerializer(many=True, help_text="In an order in which they can be taken.")
    held = RouteStepSerializer(many=True)


class RouteSerializer(RouteWaySerializer):
    goal = serializers.CharField()
    cheapest = serializers.BooleanField(help_text="False if the search gave up, so that there may be a cheaper way.")
    other_ways = RouteWaySerializer(many=True, help_text="Those that need something else of the GM, or nothing.")


class DormancyQuery(Strict):
    trait = serializers.CharField(required=False, help_text="By name or id, with the value that it would have.")
    value = serializers.IntegerField(required=False)
    insanity = serializers.CharField(required=False, help_text="By id. With no degree it would be cured.")
    degree = DegreeField(required=False)


class DormancySerializer(serializers.Serializer):
    dormant = serializers.ListField(child=serializers.CharField())


def _asked(query: type[Strict], request: Request) -> dict[str, Any]:
    asked = query(data=request.query_params)
    asked.is_valid(raise_exception=True)
    return dict(asked.validated_data)


def _step(plan: Plan, step: Step) -> dict[str, Any]:
    own = {key: getattr(step, key) for key in ("key", "kind", "name", "xp", "state", "imposes", "after")}
    subject = None if step.kind == "insanity" else step.need.subject
    return own | {"id": subject, "rank": step.need.at_least, "teachers": plan.teachers_of(step)}


def _way(plan: Plan, way: Way) -> dict[str, Any]:
    return {
        "xp": way.xp,
        "steps": [_step(plan, one) for one in way.steps],
        "held": [_step(plan, one) for one in way.held],
    }


@extend_schema(tags=["characters"], parameters=[RouteQuery], responses=RouteSerializer)
class RouteView(APIView):
    def get(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """The cheapest way from this sheet to a rank or a move. One that cannot be reached gives 400, and why."""
        seat = seat_at(request, campaign_id)
        sheet = load_sheet(character_played_by(seat, character_id), library_for(seat))
        asked, goal = _asked(RouteQuery, request), pinned_goal(sheet)
        if asked.keys() & {"skill", "move"}:
            entry = sheet.library.move(asked["move"]) if "move" in asked else aimed_at(sheet.library, asked["skill"])
            goal = entry.id, asked.get("rank", usual_rank(sheet, entry))
        if goal is None:
            raise Refusal("No goal is pinned. Name a skill.", "skill")
        plan = Plan(seat, sheet, goal)
        if plan.route is None:
            raise Refusal(plan.obstacle, "skill")
        first, *others = (_way(plan, way) for way in plan.route.ways)
        found = first | {"goal": plan.name, "cheapest": plan.route.is_cheapest, "other_ways": others}
        return Response(RouteSerializer(found).data)


@about_a_character
class GoalView(APIView):
    @extend_schema(request=GoalSerializer)
    def put(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Pin a goal, in place of any other."""
        seat = seat_at(request, campaign_id)
        pin_goal(seat, character_id, **sent(GoalSerializer, request))
        return character_reply(seat, character_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Unpin the goal."""
        drop_goal(seat_at(request, campaign_id), character_id)
        return Response(status=204)


@about_a_character
class SurpriseView(APIView):
    @extend_schema(request=None)
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Fill whatever is left of a draft with legal choices."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        surprise(seat, character_id)
        return character_reply(seat, character_id)


@extend_schema(tags=["characters"], parameters=[DormancyQuery], responses=DormancySerializer)
class DormancyView(APIView):
    def get(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """The ranks and moves that would go dormant, were a trait lowered, or an insanity eased or cured."""
        seat = seat_at(request, campaign_id)
        character = character_played_by(seat, character_id)
        sheet, asked = load_sheet(character, library_for(seat)).skill_sheet, _asked(DormancyQuery, request)
        if "insanity" in asked:
            insanity = insanity_of(character, asked["insanity"])
            return Response({"dormant": dormant_once_eased(sheet, insanity.pk, asked.get("degree"))})
        if not asked.keys() >= {"trait", "value"}:
            raise Refusal("Give a trait and a value, or an insanity.", "trait")
        return Response({"dormant": dormant_at(sheet, sheet.library.trait(asked["trait"]), asked["value"])})
