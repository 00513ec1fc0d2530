from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from campaigns.models import Seat
from characters.access import character_for, characters_for
from characters.actions import characters, insanities, languages, skills
from characters.api.serializers import (
    AwardSerializer,
    CharacterChangeSerializer,
    CharacterSerializer,
    InsanitySerializer,
    NewCharacterSerializer,
    PurchaseSerializer,
    RankSerializer,
    TraitValueSerializer,
    as_seen,
)
from characters.sheets import load_sheet, load_sheets
from libraries.access import library_for
from web.api import Strict, list_of, listing, sent

about_a_character = extend_schema(tags=["characters"], responses=CharacterSerializer)


def character_reply(seat: Seat, character_id: str, status: int = 200) -> Response:
    sheet = load_sheet(character_for(seat, character_id), library_for(seat))
    return Response(CharacterSerializer(as_seen(sheet, seat)).data, status=status)


@about_a_character
class CharactersView(APIView):
    @extend_schema(responses=list_of(CharacterSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The characters that you can see, each as far as you can see it."""
        seat = seat_at(request, campaign_id)
        everyone = load_sheets(characters_for(seat), library_for(seat))
        return listing(CharacterSerializer, [as_seen(sheet, seat) for sheet in everyone])

    @extend_schema(request=NewCharacterSerializer, responses={201: CharacterSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Start a draft."""
        seat = seat_at(request, campaign_id)
        return character_reply(seat, characters.create_character(seat, **sent(NewCharacterSerializer, request)).pk, 201)


@about_a_character
class CharacterView(APIView):
    def get(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """One character."""
        return character_reply(seat_at(request, campaign_id), character_id)

    @extend_schema(request=CharacterChangeSerializer)
    def patch(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Describe, hand over, show, or change the state of a character."""
        seat = seat_at(request, campaign_id)
        characters.change_character(seat, character_id, **sent(CharacterChangeSerializer, request))
        return character_reply(seat, character_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Delete a draft or a non-player character. Its rolls stay."""
        characters.delete_character(seat_at(request, campaign_id), character_id)
        return Response(status=204)


@about_a_character
class RankView(APIView):
    @extend_schema(request=PurchaseSerializer)
    def put(self, request: Request, campaign_id: str, character_id: str, skill_id: str) -> Response:
        """Buy up to a rank, or undo down to it. In play this is for GMs, and a player sends a petition."""
        seat = seat_at(request, campaign_id)
        skills.set_rank(seat, character_id, skill_id, **sent(PurchaseSerializer, request))
        return character_reply(seat, character_id)


@about_a_character
class HeldMoveView(APIView):
    @extend_schema(request=None)
    def put(self, request: Request, campaign_id: str, character_id: str, move_id: str) -> Response:
        """Buy a move."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        skills.set_move(seat, character_id, move_id, bought=True)
        return character_reply(seat, character_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, character_id: str, move_id: str) -> Response:
        """Undo buying a move, and refund it. In play this is for GMs."""
        skills.set_move(seat_at(request, campaign_id), character_id, move_id, bought=False)
        return Response(status=204)


@about_a_character
class LanguageGrantView(APIView):
    @extend_schema(request=RankSerializer)
    def post(self, request: Request, campaign_id: str, character_id: str, language_id: str) -> Response:
        """Grant a language up to a rank, free and for good. For GMs."""
        seat = seat_at(request, campaign_id)
        languages.grant_language(seat, character_id, language_id, **sent(RankSerializer, request))
        return character_reply(seat, character_id)


@about_a_character
class LanguageRefundView(APIView):
    @extend_schema(request=None)
    def post(self, request: Request, campaign_id: str, character_id: str, language_id: str) -> Response:
        """Refund a dead language, once. The ranks stay. For GMs."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        languages.refund_dead_language(seat, character_id, language_id)
        return character_reply(seat, character_id)


@about_a_character
class TraitValueView(APIView):
    @extend_schema(request=TraitValueSerializer)
    def put(self, request: Request, campaign_id: str, character_id: str, trait_id: str) -> Response:
        """Set a trait: in a draft the value chosen, in play the value that counts. In play this is for GMs."""
        seat = seat_at(request, campaign_id)
        skills.set_trait(seat, character_id, trait_id, **sent(TraitValueSerializer, request))
        return character_reply(seat, character_id)


@about_a_character
class InsanitiesView(APIView):
    @extend_schema(request=InsanitySerializer, responses={201: CharacterSerializer})
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Take or inflict an insanity. In play this is for GMs."""
        seat = seat_at(request, campaign_id)
        insanities.add_insanity(seat, character_id, **sent(InsanitySerializer, request))
        return character_reply(seat, character_id, 201)


@about_a_character
class InsanityView(APIView):
    @extend_schema(request=InsanitySerializer)
    def patch(self, request: Request, campaign_id: str, character_id: str, insanity_id: str) -> Response:
        """Rename, worsen or ease an insanity. In play this is for GMs."""
        seat = seat_at(request, campaign_id)
        insanities.change_insanity(seat, character_id, insanity_id, **sent(InsanitySerializer, request))
        return character_reply(seat, character_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, character_id: str, insanity_id: str) -> Response:
        """Cure an insanity. In play this is for GMs."""
        insanities.cure_insanity(seat_at(request, campaign_id), character_id, insanity_id)
        return Response(status=204)


@extend_schema(tags=["characters"], request=AwardSerializer, responses={204: None})
class AwardsView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Award XP to one or more characters. For GMs."""
        skills.award_xp(gm_seat_at(request, campaign_id), **sent(AwardSerializer, request))
        return Response(status=204)
