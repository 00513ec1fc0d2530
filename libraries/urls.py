from django.urls import include, path

from campaigns.urls import API, PAGES
from libraries import api as endpoints
from libraries import views

_pages = [
    path("", views.library, name="library"),
    path("traits/new/", views.trait, name="new-trait"),
    path("traits/<slug:trait_id>/", views.trait, name="trait"),
    path("skills/new/", views.skill, name="new-skill"),
    path("skills/<slug:skill_id>/", views.skill, name="skill"),
    path("retire/<slug:entry_id>/", views.retire, name="retire"),
]
pages = [path(f"{PAGES}library/", include(_pages))]

_api = [
    path("traits/", endpoints.TraitsView.as_view(), name="traits"),
    path("traits/<slug:trait_id>/", endpoints.TraitView.as_view(), name="trait"),
    path("skills/", endpoints.SkillsView.as_view(), name="skills"),
    path("skills/<slug:skill_id>/", endpoints.SkillView.as_view(), name="skill"),
]
api = [path(API, include(_api))]
