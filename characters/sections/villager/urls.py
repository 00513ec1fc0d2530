from django.urls import path

from characters.sections.villager import views
from characters.sections.villager.api import StandingView

pages = [path("villager/", views.change_villager, name="change-villager")]
api = [path("villager/", StandingView.as_view(), name="villager")]
