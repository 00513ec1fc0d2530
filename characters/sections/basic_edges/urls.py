from django.urls import path

from characters.sections.basic_edges import views
from characters.sections.basic_edges.api import BasicEdgesView

pages = [path("edges/", views.set_edges, name="set-edges")]
api = [path("edges/", BasicEdgesView.as_view(), name="basic-edges")]
