"""Subjects and archives, for GMs alone."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at
from libraries.access import archives_for, found_in, library_for, subjects_for
from libraries.actions.lore import save_archive, save_subject
from rules.three_d6.knowledge import Subject
from rules.three_d6.library import Library
from web.api import Strict, list_of, listing, optional_text, sent


def _texts(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), required=False, max_length=500, help_text=help_text)


class PieceSerializer(serializers.Serializer):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    text = serializers.CharField()


class SubjectSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    topic = optional_text("What archives are rated by.")
    skills = _texts("The skills that know it, by name. With none here or under `tenuous`, any skill does.")
    tenuous = _texts("Skills whose link adds 1 to the difficulty.")
    obscurity = serializers.IntegerField(required=False, help_text="0 to 3.")
    fragments = optional_text()
    lead = optional_text()
    full = optional_text()
    secrets = _texts("The GM hands these over.")
    depths = serializers.DictField(child=optional_text(), required=False, help_text='By tier: "0", "2", "4", "6", "8".')
    pieces = PieceSerializer(
        many=True, read_only=True, help_text="All of the above, with the keys that `tellings/` takes."
    )
    retired = serializers.BooleanField(required=False)


class ArchiveSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    description = optional_text()
    topics = serializers.DictField(
        child=serializers.IntegerField(), required=False, help_text='Such as {"Local History": 4}.'
    )
    retired = serializers.BooleanField(required=False)


def _by_name(subject: Subject, library: Library) -> dict[str, Any]:
    links = {link: [library.name_of(skill) for skill in getattr(subject, link)] for link in ("skills", "tenuous")}
    return {**vars(subject), **links, "pieces": subject.pieces}


@extend_schema(tags=["knowledge"])
class SubjectsView(APIView):
    @extend_schema(responses=list_of(SubjectSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The prepared subjects. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        library = library_for(seat)
        return listing(SubjectSerializer, [_by_name(subject, library) for subject in subjects_for(seat).values()])

    @extend_schema(request=SubjectSerializer, responses={201: SubjectSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Prepare a subject. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        subject = save_subject(seat, None, **sent(SubjectSerializer, request))
        return Response(SubjectSerializer(_by_name(subject, library_for(seat))).data, status=201)


@extend_schema(tags=["knowledge"])
class SubjectView(APIView):
    serializer_class = SubjectSerializer

    def get(self, request: Request, campaign_id: str, subject_id: str) -> Response:
        """One subject. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        return Response(SubjectSerializer(_by_name(found_in(subjects_for(seat), subject_id), library_for(seat))).data)

    def patch(self, request: Request, campaign_id: str, subject_id: str) -> Response:
        """Edit or retire a subject. For GMs."""
        save_subject(gm_seat_at(request, campaign_id), subject_id, **sent(SubjectSerializer, request))
        return self.get(request, campaign_id, subject_id)


@extend_schema(tags=["knowledge"])
class ArchivesView(APIView):
    @extend_schema(responses=list_of(ArchiveSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The archives. For GMs."""
        return listing(ArchiveSerializer, archives_for(gm_seat_at(request, campaign_id)).values())

    @extend_schema(request=ArchiveSerializer, responses={201: ArchiveSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Add an archive. For GMs."""
        archive = save_archive(gm_seat_at(request, campaign_id), None, **sent(ArchiveSerializer, request))
        return Response(ArchiveSerializer(archive).data, status=201)


@extend_schema(tags=["knowledge"])
class ArchiveView(APIView):
    serializer_class = ArchiveSerializer

    def get(self, request: Request, campaign_id: str, archive_id: str) -> Response:
        """One archive. For GMs."""
        return Response(ArchiveSerializer(found_in(archives_for(gm_seat_at(request, campaign_id)), archive_id)).data)

    def patch(self, request: Request, campaign_id: str, archive_id: str) -> Response:
        """Edit or retire an archive. For GMs."""
        save_archive(gm_seat_at(request, campaign_id), archive_id, **sent(ArchiveSerializer, request))
        return self.get(request, campaign_id, archive_id)
