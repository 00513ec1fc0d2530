from django.urls import path

from rules.api import OddsView

api = [path("odds/", OddsView.as_view(), name="odds")]
