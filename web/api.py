"""The conventions of the API: JSON only, unknown fields refused, lists in an envelope."""

import json
from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from io import BytesIO
from itertools import islice
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest
from drf_spectacular.utils import OpenApiParameter, extend_schema_serializer
from rest_framework import serializers
from rest_framework.exceptions import ParseError
from rest_framework.fields import empty
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from rules.refusal import Refusal
from web.errors import headers_of, status_of
from web.paging import page_of

LISTED_AT_A_TIME = 200
MOST_VALUES = 20_000
"""In one request. Each can take a field's checks and get a sentence of its own."""


class Strict(serializers.Serializer):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            writable = {name for name, field in self.fields.items() if not field.read_only}
            if unknown := data.keys() - writable:
                raise serializers.ValidationError({name: ["There is no such field to set."] for name in unknown})
        return super().to_internal_value(data)


class Base64Field(serializers.CharField):
    def run_validation(self, data: Any = empty) -> Any:
        written = super().run_validation(data)
        try:
            return b64decode("".join(written.split()), validate=True)
        except ValueError:
            raise serializers.ValidationError("That is not base64.") from None


class UploadField(Base64Field):
    """For a view that also takes a form with a file, which may be far larger than JSON can be."""

    def run_validation(self, data: Any = empty) -> Any:
        return data if isinstance(data, UploadedFile) else BytesIO(super().run_validation(data))


def optional_text(help_text: str | None = None) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, help_text=help_text)


def sent(serializer: type[serializers.Serializer], request: Request) -> dict[str, Any]:
    """The checked body of a request. A PATCH may leave out any field."""
    checked = serializer(data=request.data, partial=request.method == "PATCH")
    checked.is_valid(raise_exception=True)
    return dict(checked.validated_data)


IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="Any text, fresh for each deliberate request. A repeat gives the first answer with 200; "
    "the same key with other fields gives 409.",
)


def idempotency_key(request: HttpRequest) -> str:
    return request.headers.get(IDEMPOTENCY_KEY.name, "")


@cache
def list_of(item: type[serializers.Serializer]) -> type[serializers.Serializer]:
    """Describes `listing` in the schema."""
    fields = {"results": item(many=True), "next": serializers.URLField(allow_null=True)}
    envelope = type(f"{item.__name__.removesuffix('Serializer')}List", (serializers.Serializer,), fields)
    return extend_schema_serializer(many=False)(envelope)


def listing(item: type[serializers.Serializer], results: Iterable[Any], next_url: str | None = None) -> Response:
    return Response({"results": item(results, many=True).data, "next": next_url})


def paged_listing(
    item: type[serializers.Serializer],
    rows: QuerySet[Any],
    request: Request,
    prepare: Callable[[list[Any]], Iterable[Any]] = list,
) -> Response:
    page = page_of(rows, request.query_params, "page", LISTED_AT_A_TIME)
    following = replace_query_param(request.build_absolute_uri(), "page", page.next) if page.next else None
    return listing(item, prepare(page.rows), following)


class JsonParser(JSONParser):
    def parse(self, *args: Any, **kwargs: Any) -> Any:
        try:
            parsed = super().parse(*args, **kwargs)
            json.dumps(parsed, ensure_ascii=False).encode()
        except RecursionError:
            raise ParseError("That JSON is nested too deeply.") from None
        except UnicodeEncodeError:
            raise ParseError("That JSON holds half of a surrogate pair, which is no character.") from None
        if _holds_too_much(parsed):
            raise ParseError(f"That JSON holds more than {MOST_VALUES:,} values.")
        return parsed


def _holds_too_much(parsed: Any) -> bool:
    values = [parsed]
    for value in values:  # It grows as it is walked.
        if isinstance(value, dict | list):
            values.extend(value.values() if isinstance(value, dict) else value)
            if len(values) > MOST_VALUES:
                return True
    return False


class AlwaysJson(DefaultContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def exception_handler(exception: Exception, context: dict[str, Any]) -> Response | None:
    from rest_framework.views import exception_handler as standard  # DRF's views import this module's classes.

    if isinstance(exception, Refusal):
        beside = {exception.field: [exception.message]} if exception.field else {}
        return Response({"detail": exception.message, **beside}, status_of(exception), headers=headers_of(exception))
    response = standard(exception, context)
    if response and isinstance(exception, serializers.ValidationError):
        response.data = {**response.data, "detail": " ".join(islice(faults_in(exception.detail), 20))}
    return response


def faults_in(detail: Any, field: str = "") -> Iterator[str]:
    if isinstance(detail, Mapping):
        for name, inner in detail.items():
            yield from faults_in(inner, f"{field}.{name}" if field else str(name))
    elif isinstance(detail, list):
        for inner in detail:
            yield from faults_in(inner, field)
    else:
        yield f"{field}: {detail}"
