from django.urls import path

from characters.sections.timeline import api as endpoints
from characters.sections.timeline import views

pages = [
    path("timeline/", views.change_life, name="change-life"),
    path("timeline/periods/<int:number>/", views.write_period, name="write-period"),
    path("timeline/grants/", views.grant_edge, name="grant-edge"),
    path("timeline/grants/<slug:grant_id>/remove/", views.take_back_edge, name="take-back-edge"),
]
api = [
    path("timeline/", endpoints.LifeView.as_view(), name="life"),
    path("timeline/periods/<int:number>/", endpoints.LifePeriodView.as_view(), name="life-period"),
    path("timeline/grants/", endpoints.GrantsView.as_view(), name="grants"),
    path("timeline/grants/<slug:grant_id>/", endpoints.GrantView.as_view(), name="grant"),
]
# Under a campaign, where those above are under a character.
party_pages = [path("years/", views.pass_years, name="pass-years")]
party_api = [path("years/", endpoints.YearsView.as_view(), name="years")]
