from typing import Any

from django.urls import include, path
from drf_spectacular.views import SpectacularJSONAPIView

from accounts import urls as accounts
from campaigns import urls as campaigns
from characters import urls as characters
from hosting import urls as hosting
from journal import urls as journal
from libraries import urls as libraries
from rules import urls as rules
from table import urls as table
from thrice import views
from transfer import urls as transfer
from village import urls as village
from web import receipts

_api: list[Any] = [
    path("schema/", SpectacularJSONAPIView.as_view(authentication_classes=()), name="schema"),
    path("docs/", views.api_docs, name="docs"),
    *hosting.api,
    *transfer.api,
    *village.api,
    *table.api,
    *journal.api,
    *characters.api,
    *libraries.api,
    *campaigns.api,
    *accounts.api,
    *rules.api,
]

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("settle/", receipts.settle, name="settle"),
    path("api/v1/", include((_api, "api"))),
    *hosting.pages,
    *transfer.pages,
    *village.pages,
    *table.pages,
    *journal.pages,
    *characters.pages,
    *libraries.pages,
    *campaigns.pages,
    *accounts.pages,
    *rules.pages,
]

handler400 = "web.errors.bad_request"
handler403 = "web.errors.forbidden"
handler404 = "web.errors.not_found"
handler500 = "hosting.damage.server_error"
