from django.urls import path

from characters.sections.grid import api as endpoints
from characters.sections.grid import views

pages = [
    path("grid/attributes/<slug:attribute>/", views.step_attribute, name="step-attribute"),
    path("grid/descriptors/", views.describe, name="describe"),
    path("grid/gauges/<slug:attribute>/", views.move_gauge, name="move-gauge"),
    path("grid/reflection/", views.reflect, name="reflect"),
]
api = [
    path("grid/", endpoints.GridView.as_view(), name="grid"),
    path("grid/gauges/", endpoints.GaugesView.as_view(), name="gauges"),
    path("grid/reflection/", endpoints.ReflectionView.as_view(), name="reflection"),
]
