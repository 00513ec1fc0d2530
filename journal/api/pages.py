from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from campaigns.models import Seat
from journal import access
from journal.actions import pages, sessions, showing
from journal.knowledge import lore_of
from journal.models import Page, Passage
from journal.reading import AUDIENCES, EVERYONE, SOME, SeenPage, audience_of, read, read_all
from web.api import Strict, list_of, listing, optional_text, paged_listing, sent
from web.templating import url

about_pages = extend_schema(tags=["journal"])


def _seats(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), required=False, max_length=500, help_text=help_text)


class PassageSerializer(Strict):
    id = serializers.CharField(read_only=True)
    text = serializers.CharField(read_only=True)
    revealed_to = serializers.ListField(
        child=serializers.CharField(), max_length=500, help_text='Seats, or `["everyone"]`. Empty while it is secret.'
    )


class PageSerializer(Strict):
    id = serializers.CharField(read_only=True)
    url = serializers.URLField(read_only=True, help_text="Of its web page.")
    title = serializers.CharField()
    text = optional_text("Markdown, and only what you may read. An edit leaves alone what you may not.")
    base = serializers.CharField(
        required=False, allow_blank=True, write_only=True, help_text="The text that you edited, to keep newer edits."
    )
    kind = serializers.ChoiceField(Page.Kind.choices, required=False)
    audience = serializers.ChoiceField(
        AUDIENCES, required=False, help_text="GMs read every page, and a player their own. It is `gm` unless given."
    )
    seats = _seats("The players of `some`. For GMs, and the page's writer.")
    players_write = serializers.BooleanField(required=False, help_text="Those who may read it may edit it.")
    lead = optional_text("What is still to find out, while it is an open lead.")
    subject = serializers.CharField(
        required=False, allow_blank=True, allow_null=True, help_text="A prepared subject's id or name. For GMs."
    )
    session = serializers.IntegerField(read_only=True, allow_null=True)
    part = serializers.CharField(read_only=True, help_text="`plan` or `recap` of that session, or empty.")
    is_plain = serializers.BooleanField(read_only=True, help_text="An older handout, which is not Markdown.")
    passages = PassageSerializer(many=True, read_only=True, required=False, help_text="The secret ones. For GMs.")


def as_seen(seen: SeenPage, viewer: Seat, request: Request) -> dict[str, Any]:
    page = seen.page
    plain = ("id", "title", "kind", "players_write", "lead", "session", "part", "is_plain")
    told = {name: getattr(page, name) for name in plain}
    told |= {"text": seen.text, "url": request.build_absolute_uri(url("page", page.campaign_id, page.pk))}
    if not access.is_keeper(viewer, page):
        return told | {"audience": EVERYONE if page.for_everyone else SOME, "subject": None}
    seats = [seat.pk for seat in page.seats.all() if seat.pk != page.player_id]
    told |= {"audience": audience_of(page, seats), "seats": seats, "subject": page.subject_id if viewer.is_gm else None}
    if viewer.is_gm:
        bodies = {block.key: block.body for block in seen.blocks if block.key in seen.passages}
        told["passages"] = [_passage(seen.passages[key], body) for key, body in bodies.items()]
    return told


def _passage(passage: Passage, body: str) -> dict[str, Any]:
    told = [EVERYONE] if passage.for_everyone else [seat.pk for seat in passage.seats.all()]
    return {"id": passage.pk, "text": body, "revealed_to": told}


def page_reply(request: Request, viewer: Seat, page_id: str, status: int = 200) -> Response:
    seen = read(viewer, access.page_for(viewer, page_id))
    return Response(PageSerializer(as_seen(seen, viewer, request)).data, status=status)


class PagesQuery(Strict):
    kind = serializers.ChoiceField(Page.Kind.choices, required=False)
    page = serializers.IntegerField(required=False, min_value=1, help_text="Follow `next` for the rest.")


@about_pages
class PagesView(APIView):
    @extend_schema(parameters=[PagesQuery], responses=list_of(PageSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The pages that you may read, newest first."""
        seat, query = seat_at(request, campaign_id), PagesQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        found = access.pages_for(seat).prefetch_related("seats")
        if kind := query.validated_data.get("kind"):
            found = found.filter(kind=kind)
        return paged_listing(
            PageSerializer, found, request, lambda rows: [as_seen(seen, seat, request) for seen in read_all(seat, rows)]
        )

    @extend_schema(request=PageSerializer, responses={201: PageSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Write a page."""
        seat = seat_at(request, campaign_id)
        return page_reply(request, seat, pages.save_page(seat, None, **sent(PageSerializer, request)).pk, 201)


@about_pages
class PageView(APIView):
    serializer_class = PageSerializer

    def get(self, request: Request, campaign_id: str, page_id: str) -> Response:
        """One page."""
        return page_reply(request, seat_at(request, campaign_id), page_id)

    def patch(self, request: Request, campaign_id: str, page_id: str) -> Response:
        """Edit a page, or say who sees it."""
        seat = seat_at(request, campaign_id)
        access.page_to_edit(seat, page_id)
        pages.save_page(seat, page_id, **sent(PageSerializer, request))
        return page_reply(request, seat, page_id)

    def delete(self, request: Request, campaign_id: str, page_id: str) -> Response:
        """Delete a page. It can be brought back."""
        pages.delete_page(seat_at(request, campaign_id), page_id)
        return Response(status=204)


@extend_schema(tags=["journal"], request=PassageSerializer, responses=PageSerializer)
class PassageView(APIView):
    def put(self, request: Request, campaign_id: str, page_id: str, passage_id: str) -> Response:
        """Reveal a secret passage, or hide it again. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        showing.reveal(seat, page_id, passage_id, sent(PassageSerializer, request)["revealed_to"])
        return page_reply(request, seat, page_id)


class PageFindingSerializer(serializers.Serializer):
    id = serializers.CharField()
    byline = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    text = serializers.CharField()


@extend_schema(tags=["journal"], responses=list_of(PageFindingSerializer))
class PageFindingsView(APIView):
    def get(self, request: Request, campaign_id: str, page_id: str) -> Response:
        """What has been learned of this page's subject, as far as you may know."""
        seat = seat_at(request, campaign_id)
        known = lore_of(seat, access.page_for(seat, page_id)).known
        found = [vars(finding) | {"byline": one.byline} for one in known for finding in one.findings]
        return listing(PageFindingSerializer, found)


class SessionTextSerializer(Strict):
    text = serializers.CharField(allow_blank=True)
    base = optional_text("The text that you edited, to keep newer edits.")


@extend_schema(tags=["journal"], responses=PageSerializer)
class SessionPageView(APIView):
    def get(self, request: Request, campaign_id: str, number: int, part: str) -> Response:
        """A session's plan or recap."""
        seat = seat_at(request, campaign_id)
        page = access.session_page(seat, number, part)
        return page_reply(request, seat, page.pk if page else "")

    @extend_schema(request=SessionTextSerializer)
    def put(self, request: Request, campaign_id: str, number: int, part: str) -> Response:
        """Write it. A plan is for GMs."""
        seat = seat_at(request, campaign_id)
        page = sessions.write_session_page(seat, number, part, **sent(SessionTextSerializer, request))
        return page_reply(request, seat, page.pk)
