from django.urls import URLPattern, URLResolver, include, path

from campaigns.urls import API, PAGES
from characters.api import goals as goals_api
from characters.api import holdings as holdings_api
from characters.api import views as endpoints
from characters.api.counters import StandardCountersView, StandardCounterView
from characters.api.portraits import PortraitView
from characters.ready_made.api import StockView, TakeFromStockView, TakeView
from characters.ready_made.views import ready_made
from characters.sections.base import all_sections
from characters.views import counters, holdings, portraits, roster, sheet

_sections = all_sections().values()

_sheet = [
    path("", sheet.sheet, name="character"),
    path("build/<slug:part>/", sheet.part_of_sheet, name="build-step"),
    path("grow/", sheet.part_of_sheet, {"part": "grow"}, name="grow"),
    path("about/", sheet.part_of_sheet, {"part": "about"}, name="about"),
    path("route/", sheet.route, name="route"),
    path("goal/", sheet.pin_goal, name="pin-goal"),
    path("goal/drop/", sheet.drop_goal, name="drop-goal"),
    path("surprise/", sheet.surprise_me, name="surprise"),
    path("change/", sheet.change, name="change-character"),
    path("text/", sheet.write_text, name="write-text"),
    path("portrait/", portraits.portrait, name="portrait"),
    path("portrait/set/", portraits.set_portrait, name="set-portrait"),
    path("portrait/remove/", portraits.remove_portrait, name="remove-portrait"),
    path("ready/", sheet.enter_play, name="enter-play"),
    path("delete/", roster.delete_character, name="delete-character"),
    path("skills/<slug:skill_id>/", sheet.set_rank, name="set-rank"),
    path("skills/<slug:skill_id>/ask/", roster.ask_for_rank, name="ask-for-rank"),
    path("moves/<slug:move_id>/", sheet.set_move, name="set-move"),
    path("languages/<slug:language_id>/grant/", sheet.grant_language, name="grant-language"),
    path("languages/<slug:language_id>/refund/", sheet.refund_language, name="refund-language"),
    path("give/", holdings.give, name="give"),
    path("holdings/<slug:holding_id>/spend/", holdings.spend, name="spend"),
    path("holdings/<slug:holding_id>/end/", holdings.end_holding, name="end-holding"),
    path("belongings/", sheet.add_belonging, name="add-belonging"),
    path("belongings/<slug:belonging_id>/", holdings.change_belonging, name="change-belonging"),
    path("belongings/<slug:belonging_id>/remove/", holdings.remove_belonging, name="remove-belonging"),
    path("belongings/<slug:belonging_id>/terms/", counters.belonging, name="belonging-terms"),
    path("propose/", roster.propose_skill, name="propose-skill"),
    path("traits/<slug:trait_id>/", sheet.step_trait, name="step-trait"),
    path("insanities/", sheet.add_insanity, name="add-insanity"),
    path("insanities/<slug:insanity_id>/", sheet.change_insanity, name="change-insanity"),
    path("insanities/<slug:insanity_id>/cure/", sheet.cure_insanity, name="cure-insanity"),
    *(address for section in _sections for address in section.pages),
]
_pages: list[URLPattern | URLResolver] = [
    path("", roster.roster, name="characters"),
    path("new/", roster.new_character, name="new-character"),
    path("ready-made/", ready_made, name="ready-made"),
    path("counters/", counters.standard_counters, name="standard-counters"),
    path("counters/<slug:counter_id>/remove/", counters.remove_standard_counter, name="remove-standard-counter"),
    path("award/", roster.award, name="award"),
    *(address for section in _sections for address in section.party_pages),
    path("<slug:character_id>/", include(_sheet)),
]
pages = [path(f"{PAGES}characters/", include(_pages))]

_one = [
    path("", endpoints.CharacterView.as_view(), name="character"),
    path("portrait/", PortraitView.as_view(), name="portrait"),
    path("route/", goals_api.RouteView.as_view(), name="route"),
    path("goal/", goals_api.GoalView.as_view(), name="goal"),
    path("surprise/", goals_api.SurpriseView.as_view(), name="surprise"),
    path("dormancy/", goals_api.DormancyView.as_view(), name="dormancy"),
    path("take/", TakeView.as_view(), name="take-character"),
    path("skills/<slug:skill_id>/", endpoints.RankView.as_view(), name="rank"),
    path("traits/<slug:trait_id>/", endpoints.TraitValueView.as_view(), name="trait-value"),
    path("moves/<slug:move_id>/", endpoints.HeldMoveView.as_view(), name="held-move"),
    path("languages/<slug:language_id>/grant/", endpoints.LanguageGrantView.as_view(), name="grant-language"),
    path("languages/<slug:language_id>/refund/", endpoints.LanguageRefundView.as_view(), name="refund-language"),
    path("effects/", holdings_api.EffectsView.as_view(), name="effects"),
    path("stocks/", holdings_api.StocksView.as_view(), name="stocks"),
    path("holdings/<slug:holding_id>/", holdings_api.HoldingView.as_view(), name="holding"),
    path("holdings/<slug:holding_id>/spend/", holdings_api.SpendView.as_view(), name="spend"),
    path("belongings/", holdings_api.BelongingsView.as_view(), name="belongings"),
    path("belongings/<slug:belonging_id>/", holdings_api.BelongingView.as_view(), name="belonging"),
    path("insanities/", endpoints.InsanitiesView.as_view(), name="insanities"),
    path("insanities/<slug:insanity_id>/", endpoints.InsanityView.as_view(), name="insanity"),
    *(address for section in _sections for address in section.api),
]
_api: list[URLPattern | URLResolver] = [
    path("characters/", endpoints.CharactersView.as_view(), name="characters"),
    path("characters/<slug:character_id>/", include(_one)),
    path("ready-made/", StockView.as_view(), name="ready-made"),
    path("ready-made/<slug:stock_id>/take/", TakeFromStockView.as_view(), name="take-ready-made"),
    path("standard-counters/", StandardCountersView.as_view(), name="standard-counters"),
    path("standard-counters/<slug:counter_id>/", StandardCounterView.as_view(), name="standard-counter"),
    path("awards/", endpoints.AwardsView.as_view(), name="awards"),
    *(address for section in _sections for address in section.party_api),
]
api = [path(API, include(_api))]
