from django.urls import include, path

from campaigns import api as endpoints
from campaigns.views import people, settings

PAGES = "c/<slug:campaign_id>/"
API = "campaigns/<slug:campaign_id>/"

_pages = [
    path("settings/", settings.settings, name="settings"),
    path("settings/archive/", settings.archive, name="archive"),
    path("settings/delete/", settings.delete, name="delete-campaign"),
    path("people/", people.people, name="people"),
    path("people/<slug:seat_id>/gm/", people.set_gm, name="set-gm"),
    path("people/<slug:seat_id>/hand-over/", people.invite, name="hand-over-seat"),
    path("people/<slug:seat_id>/vacate/", people.vacate_seat, name="vacate-seat"),
    path("people/<slug:seat_id>/remove/", people.remove_seat, name="remove-seat"),
    path("invitations/", people.invite, name="invite"),
    path("invitations/<slug:invitation_id>/guests/", people.admit_guests, name="admit-guests"),
    path("invitations/<slug:invitation_id>/revoke/", people.revoke_invitation, name="revoke-invitation"),
]
pages = [path("join/<slug:code>/", people.join, name="join"), path(PAGES, include(_pages))]

_api = [
    path("", endpoints.CampaignView.as_view(), name="campaign"),
    path("seats/", endpoints.SeatsView.as_view(), name="seats"),
    path("seats/<slug:seat_id>/", endpoints.SeatView.as_view(), name="seat"),
    path("seats/<slug:seat_id>/vacate/", endpoints.VacateView.as_view(), name="vacate-seat"),
    path("invitations/", endpoints.InvitationsView.as_view(), name="invitations"),
    path("invitations/<slug:invitation_id>/", endpoints.InvitationView.as_view(), name="invitation"),
]
api = [path("join/<slug:code>/", endpoints.JoinView.as_view(), name="join"), path(API, include(_api))]
