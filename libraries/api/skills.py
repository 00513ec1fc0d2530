from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from libraries.access import found_in, library_for, of_kind
from libraries.actions import offers as actions
from libraries.kinds.skills import written_skill
from rules.three_d6.library import Kind, Library
from web.api import Strict, list_of, listing, sent


class TraitSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    description = serializers.CharField(required=False, allow_blank=True)
    retired = serializers.BooleanField(required=False, help_text="No longer offered. Sheets that have it keep it.")


class RankedSerializer(TraitSerializer):
    secret = serializers.BooleanField(
        required=False, help_text="Hidden from players who neither hold it nor were shown."
    )


class SkillSerializer(RankedSerializer):
    starting = serializers.BooleanField(required=False, help_text="Everyone has rank 1, free.")
    minor_of = serializers.CharField(required=False, allow_null=True, help_text="The related skill, by name.")
    free = serializers.BooleanField(required=False, help_text="A minor skill that is free with its related skill.")
    limited_to = serializers.CharField(required=False, allow_null=True, help_text="A skill, by name.")
    requires = serializers.DictField(
        required=False,
        help_text='By rank: {"2": {"any": [{"insanity": "minor"}, {"trait": "Willpower", "at_least": 1}]}}',
    )
    imposes = serializers.DictField(
        required=False,
        help_text='By rank: {"2": {"insanity": "minor", "name": "…"}, "3": {"trait": "…", "change": -1}}',
    )


class LanguageSerializer(RankedSerializer):
    kind = serializers.ChoiceField([kind.value for kind in Kind if kind is not Kind.SKILL], required=False)
    common = serializers.BooleanField(source="starting", required=False, help_text="Everyone is Fluent in it, free.")


def _skill(library: Library, skill_id: str) -> dict[str, Any]:
    return {"id": skill_id, **written_skill(found_in(of_kind(library, languages=False), skill_id), library.name_of)}


@extend_schema(tags=["library"])
class TraitsView(APIView):
    @extend_schema(responses=list_of(TraitSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The campaign's traits."""
        return listing(TraitSerializer, library_for(seat_at(request, campaign_id)).traits.values())

    @extend_schema(request=TraitSerializer, responses={201: TraitSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Add a trait. For GMs."""
        trait = actions.save_trait(gm_seat_at(request, campaign_id), None, **sent(TraitSerializer, request))
        return Response(TraitSerializer(trait).data, status=201)


@extend_schema(tags=["library"])
class TraitView(APIView):
    serializer_class = TraitSerializer

    def get(self, request: Request, campaign_id: str, trait_id: str) -> Response:
        """One trait."""
        return Response(TraitSerializer(found_in(library_for(seat_at(request, campaign_id)).traits, trait_id)).data)

    def patch(self, request: Request, campaign_id: str, trait_id: str) -> Response:
        """Edit or retire a trait. For GMs."""
        actions.save_trait(gm_seat_at(request, campaign_id), trait_id, **sent(TraitSerializer, request))
        return self.get(request, campaign_id, trait_id)


@extend_schema(tags=["library"])
class SkillsView(APIView):
    @extend_schema(responses=list_of(SkillSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The campaign's skills."""
        library = library_for(seat_at(request, campaign_id))
        return listing(SkillSerializer, [_skill(library, skill_id) for skill_id in of_kind(library, languages=False)])

    @extend_schema(request=SkillSerializer, responses={201: SkillSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Add a skill. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        skill = actions.save_skill(seat, None, **sent(SkillSerializer, request))
        return Response(_skill(library_for(seat), skill.id), status=201)


@extend_schema(tags=["library"])
class SkillView(APIView):
    serializer_class = SkillSerializer

    def get(self, request: Request, campaign_id: str, skill_id: str) -> Response:
        """One skill."""
        return Response(_skill(library_for(seat_at(request, campaign_id)), skill_id))

    def patch(self, request: Request, campaign_id: str, skill_id: str) -> Response:
        """Edit or retire a skill. For GMs."""
        actions.save_skill(gm_seat_at(request, campaign_id), skill_id, **sent(SkillSerializer, request))
        return self.get(request, campaign_id, skill_id)


@extend_schema(tags=["library"])
class LanguagesView(APIView):
    @extend_schema(responses=list_of(LanguageSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The campaign's languages, etiquettes and codes. Their ranks are bought as a skill's are."""
        return listing(LanguageSerializer, of_kind(library_for(seat_at(request, campaign_id)), languages=True).values())

    @extend_schema(request=LanguageSerializer, responses={201: LanguageSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Add a language. For GMs."""
        language = actions.save_language(gm_seat_at(request, campaign_id), None, **sent(LanguageSerializer, request))
        return Response(LanguageSerializer(language).data, status=201)


@extend_schema(tags=["library"])
class LanguageView(APIView):
    serializer_class = LanguageSerializer

    def get(self, request: Request, campaign_id: str, language_id: str) -> Response:
        """One language."""
        languages = of_kind(library_for(seat_at(request, campaign_id)), languages=True)
        return Response(LanguageSerializer(found_in(languages, language_id)).data)

    def patch(self, request: Request, campaign_id: str, language_id: str) -> Response:
        """Edit or retire a language. For GMs."""
        actions.save_language(gm_seat_at(request, campaign_id), language_id, **sent(LanguageSerializer, request))
        return self.get(request, campaign_id, language_id)
