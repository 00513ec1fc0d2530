"""Feedback, and the playtest report."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from table.playtest import feedback
from table.playtest.report import Report, report_for
from web.api import Strict, list_of, paged_listing, sent


class NewFeedbackSerializer(Strict):
    text = serializers.CharField()
    roll = serializers.SlugField(required=False, help_text="It can be about one of these four. The id of a roll.")
    entry = serializers.SlugField(required=False, help_text="The id of an entry of the library.")
    rules = serializers.CharField(required=False, help_text="A page, such as `double`, and perhaps `#` and a section.")
    session = serializers.IntegerField(required=False, min_value=1, max_value=10**6)


class FeedbackSerializer(serializers.Serializer):
    author = serializers.CharField(source="author_name")
    about = serializers.CharField(help_text="In words, as its author saw it then.")
    question = serializers.CharField(help_text="The GM's question that it answers, or empty.")
    text = serializers.CharField()
    created_at = serializers.DateTimeField()


class QuestionsSerializer(Strict):
    questions = serializers.ListField(child=serializers.CharField(), max_length=feedback.MOST_QUESTIONS, required=False)


class QuestionAnswersSerializer(Strict):
    answers = serializers.DictField(child=serializers.CharField(allow_blank=True), help_text="By question.")


class ReportQuery(serializers.Serializer):
    also = serializers.ListField(child=serializers.CharField(), required=False, help_text="More campaigns of yours.")
    names = serializers.BooleanField(default=False, help_text="Name the people and the campaigns.")


class RatingUseSerializer(serializers.Serializer):
    name = serializers.CharField()
    rolls = serializers.IntegerField()


class ReportBarSerializer(serializers.Serializer):
    name = serializers.CharField(source="label")
    count = serializers.IntegerField()
    note = serializers.CharField()


class ReportChartSerializer(serializers.Serializer):
    key = serializers.CharField()
    title = serializers.CharField()
    sentence = serializers.CharField()
    sample = serializers.IntegerField()
    caution = serializers.CharField(help_text="Empty unless the sample is too small to go by.")
    bars = ReportBarSerializer(many=True)


class PlaytestReportSerializer(serializers.Serializer):
    campaigns = serializers.ListField(child=serializers.CharField())
    games = serializers.ListField(child=serializers.CharField())
    rolls = serializers.IntegerField()
    ratings = RatingUseSerializer(many=True, help_text="All that has been rolled, the most rolled first.")
    charts = ReportChartSerializer(many=True)
    feedback = FeedbackSerializer(many=True)


@extend_schema(tags=["playtests"])
class FeedbackView(APIView):
    @extend_schema(responses=list_of(FeedbackSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """Your own notes, or as a GM everybody's. Newest first."""
        return paged_listing(FeedbackSerializer, feedback.feedback_for(seat_at(request, campaign_id)), request)

    @extend_schema(request=NewFeedbackSerializer, responses={201: FeedbackSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Leave a note. GMs read it, and may pass it on."""
        note = feedback.leave_feedback(seat_at(request, campaign_id), **sent(NewFeedbackSerializer, request))
        return Response(FeedbackSerializer(note).data, 201)


@extend_schema(tags=["playtests"])
class QuestionsView(APIView):
    @extend_schema(responses=QuestionsSerializer)
    def get(self, request: Request, campaign_id: str) -> Response:
        """The GM's questions, unless you have answered them."""
        asked = feedback.questions_for(seat_at(request, campaign_id))
        return Response({"questions": asked.questions if asked else []})

    @extend_schema(request=QuestionsSerializer, responses={204: None})
    def put(self, request: Request, campaign_id: str) -> Response:
        """Ask the usual three questions about the newest session, or your own. For GMs."""
        feedback.ask_questions(gm_seat_at(request, campaign_id), **sent(QuestionsSerializer, request))
        return Response(status=204)

    @extend_schema(request=QuestionAnswersSerializer, responses={204: None})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Answer them."""
        feedback.answer_questions(seat_at(request, campaign_id), **sent(QuestionAnswersSerializer, request))
        return Response(status=204)


def report_asked_for(request: Request, campaign_id: str) -> Report:
    gm, query = gm_seat_at(request, campaign_id), ReportQuery(data=request.query_params)
    query.is_valid(raise_exception=True)
    return report_for(gm, **query.validated_data)


@extend_schema(tags=["playtests"], parameters=[ReportQuery], responses=PlaytestReportSerializer)
class ReportView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """What has been bought, set and rolled, with the feedback. For GMs."""
        return Response(PlaytestReportSerializer(report_asked_for(request, campaign_id)).data)
