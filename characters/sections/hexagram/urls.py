from django.urls import path

from characters.sections.hexagram import views
from characters.sections.hexagram.api import CastView, TossesView

pages = [
    path("hexagram/toss/", views.toss_line, name="toss-line"),
    path("hexagram/recast/", views.allow_recast, name="allow-recast"),
]
api = [
    path("hexagram/", CastView.as_view(), name="hexagram"),
    path("hexagram/tosses/", TossesView.as_view(), name="tosses"),
]
