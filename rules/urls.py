from django.urls import path

from rules import views
from rules.api import ContestOddsView, DepthsView, DifficultyView, OddsView, WordsView
from rules.what_if import WhatIfView, what_if

pages = [
    path("odds/", views.odds, name="odds"),
    path("odds/what-if/", what_if, name="what-if"),
    path("rules/", views.reference, name="rules"),
    path("rules/<slug:page>/", views.reference, name="system-rules"),
]
api = [
    path("odds/", OddsView.as_view(), name="odds"),
    path("odds/contest/", ContestOddsView.as_view(), name="contest-odds"),
    path("odds/depths/", DepthsView.as_view(), name="depths"),
    path("odds/difficulty/", DifficultyView.as_view(), name="difficulty"),
    path("odds/what-if/", WhatIfView.as_view(), name="what-if"),
    path("words/", WordsView.as_view(), name="words"),
]
