from django.urls import include, path

from campaigns.urls import API, PAGES
from village import taps, views
from village.api import days, games

RESIDENT, FIGHT = "residents/<slug:resident_id>/", "fights/<slug:entry_id>/"

_pages = [
    path("desk/", views.desk, name="village-desk"),
    path("begin/", taps.begin, name="begin-game"),
    path("games/<slug:game_id>/", views.story, name="story"),
    path("step/", taps.step, name="village-step"),
    path("deadline/", taps.set_deadline, name="set-deadline"),
    path("amend/", taps.amend, name="amend"),
    path(RESIDENT, taps.change_resident, name="change-resident"),
    path(f"{RESIDENT}deed/", taps.declare, name="declare"),
    path(f"{RESIDENT}ballot/", taps.cast_ballot, name="cast-ballot"),
    path("fights/", taps.start_fight, name="start-fight"),
    path(f"{FIGHT}answer/", taps.answer_fight, name="answer-fight"),
    path(f"{FIGHT}leave/", taps.give_leave, name="give-leave"),
    path(f"{FIGHT}off/", taps.call_off_fight, name="call-off-fight"),
    path(f"{FIGHT}strike/", taps.strike_fight, name="strike-fight"),
    path("vote/", taps.call_vote, name="call-vote"),
    path("vote/close/", taps.close_vote, name="close-vote"),
]
pages = [path(f"{PAGES}village/", include(_pages))]

_api = [
    path("", games.VillageView.as_view(), name="village"),
    path("games/", games.GamesView.as_view(), name="games"),
    path("games/<slug:game_id>/", games.StoryView.as_view(), name="story"),
    path("steps/", games.StepsView.as_view(), name="village-step"),
    path(RESIDENT, games.ResidentView.as_view(), name="resident"),
    path(f"{RESIDENT}deed/", games.DeedView.as_view(), name="deed"),
    path(f"{RESIDENT}amendment/", games.AmendmentView.as_view(), name="amendment"),
    path(f"{RESIDENT}ballot/", days.BallotView.as_view(), name="ballot"),
    path("fights/", days.FightsView.as_view(), name="fights"),
    path(f"{FIGHT}answer/", days.FightAnswerView.as_view(), name="answer-fight"),
    path(f"{FIGHT}leave/", days.LeaveView.as_view(), name="give-leave"),
    path(f"{FIGHT}strike/", days.FightStrikeView.as_view(), name="strike-fight"),
    path("vote/", days.VoteView.as_view(), name="call-vote"),
    path("vote/close/", days.VoteEndView.as_view(), name="close-vote"),
]
api = [path(f"{API}village/", include(_api))]
