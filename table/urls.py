from django.urls import include, path

from campaigns.urls import API, PAGES
from table.api import campaigns, rolls, talk
from table.api.log import LogView, StreamView
from table.views import home, log, table

_pages = [
    path("", table.table, name="table"),
    path("desk/", table.desk, name="desk"),
    path("roll/", table.roll, name="roll"),
    path("log/", log.log, name="log"),
    path("log/updates/", log.updates, name="updates"),
    path("log/stream/", log.stream, name="stream"),
    path("log/say/", log.say, name="say"),
    path("log/<slug:entry_id>/remove/", log.remove_message, name="remove-message"),
    path("log/<slug:entry_id>/reveal/", log.reveal, name="reveal"),
    path("log/<slug:entry_id>/strike/", log.strike, name="strike"),
    path("log/<slug:entry_id>/answer/", log.answer, name="answer"),
]
pages = [path("", home.home, name="home"), path(PAGES, include(_pages))]

_api = [
    path("log/", LogView.as_view(), name="log"),
    path("stream/", StreamView.as_view(), name="stream"),
    path("rolls/", rolls.RollsView.as_view(), name="rolls"),
    path("rolls/preview/", rolls.ProspectView.as_view(), name="preview"),
    path("rolls/<slug:entry_id>/", rolls.RollView.as_view(), name="roll"),
    path("rolls/<slug:entry_id>/reveal/", rolls.RevealView.as_view(), name="reveal"),
    path("rolls/<slug:entry_id>/strike/", rolls.StrikeView.as_view(), name="strike"),
    path("messages/", talk.MessagesView.as_view(), name="messages"),
    path("messages/<slug:entry_id>/", talk.MessageView.as_view(), name="message"),
    path("petitions/", talk.PetitionsView.as_view(), name="petitions"),
    path("petitions/<slug:entry_id>/answer/", talk.AnswerView.as_view(), name="answer"),
    path("characters/<slug:character_id>/petitions/", talk.RankPetitionsView.as_view(), name="rank-petitions"),
    path("characters/<slug:character_id>/proposals/", talk.ProposalsView.as_view(), name="proposals"),
]
api = [path("campaigns/", campaigns.CampaignsView.as_view(), name="campaigns"), path(API, include(_api))]
