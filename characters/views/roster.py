"""The list of characters, and the small forms that lead off it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import gm_seat_at, seat_at
from characters import access
from characters.access import Sight
from characters.actions import characters, petitions, skills
from characters.forms import AwardForm, NewCharacterForm, ProposalForm, RankForm, ReasonForm
from characters.reckoning import reckon, reckon_all
from characters.sections.basic_edges import views as basic_edges
from characters.sections.villager import views as villager
from libraries.access import found_in, library_for
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.explain import nature, rank_name
from web.forms import cleaned, page, posted, refusals_on

_QUICK_STARTS = {Section.BASIC_EDGES: basic_edges.quick_start, Section.VILLAGER: villager.quick_start}


@require_safe
def roster(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    groups: dict[str, list[dict[str, object]]] = {"Yours": [], "The party": [], "Non-player characters": []}
    for now in reckon_all(access.characters_for(seat), library_for(seat)):
        character, sight = now.character, access.sight_of(now.character, seat)
        group = "Non-player characters" if character.is_npc else "Yours" if character.seat == seat else "The party"
        groups[group].append(
            {
                "character": character,
                "ratings": now.ratings if sight >= Sight.RATINGS else [],
                "villager": now.sections.get(Section.VILLAGER),
                "xp": now.xp if sight is Sight.WHOLE and now.shows_xp else None,
                "misfit": sight is Sight.WHOLE and not character.is_draft and bool(now.faults),
            }
        )
    context = {"seat": seat, "groups": [(title, cards) for title, cards in groups.items() if cards]}
    return render(request, "characters/roster.html", context)


def new_character(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    for section in _QUICK_STARTS.keys() & seat.campaign.systems:
        return _QUICK_STARTS[section](request, seat)
    form = NewCharacterForm(posted(request), viewer=seat, initial=request.GET.dict())
    if form.is_valid():
        with refusals_on(form):
            return redirect("character", campaign_id, characters.create_character(seat, **form.cleaned_data).pk)
    return page(request, "characters/new.html", {"seat": seat, "form": form})


@require_POST
def delete_character(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    characters.delete_character(seat_at(request, campaign_id), character_id)
    return redirect("characters", campaign_id)


def award(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    party = [character for character in access.characters_for(seat) if not character.is_npc]
    ticked = request.GET.getlist("to") or [character.pk for character in party if character.in_play]
    form = AwardForm(posted(request), among=party, initial={"characters": ticked})
    if form.is_valid():
        with refusals_on(form):
            skills.award_xp(seat, **form.cleaned_data)
            messages.success(request, "The XP is on their sheets.")
            return redirect("characters", campaign_id)
    return page(request, "characters/award.html", {"seat": seat, "form": form, "party": party})


def ask_for_rank(request: HttpRequest, campaign_id: str, character_id: str, skill_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    now = reckon(access.character_played_by(seat, character_id), library_for(seat))
    skill = found_in(now.library.skills, skill_id)
    rank = cleaned(RankForm({"rank": request.GET.get("rank", now.sheet.bought_rank(skill) + 1)}))["rank"]
    form = ReasonForm(posted(request), trainers=petitions.trainers_for(seat, now, skill, rank))
    if form.is_valid():
        with refusals_on(form):
            petitions.ask_for_rank(seat, character_id, skill_id, rank, **form.cleaned_data)
            return redirect("character", campaign_id, character_id)
    context = {"seat": seat, "now": now, "form": form, "wanted": rank_name(skill, rank)}
    try:
        context |= {"xp": petitions.price_to_ask(now, skill, rank), "nature": nature(skill, now.library)}
    except Refusal as refusal:
        context["refusal"] = refusal.message
    return page(request, "characters/ask.html", context)


def propose_skill(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    character = access.character_played_by(seat, character_id)
    form = ProposalForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            petitions.propose_skill(seat, character_id, **form.cleaned_data)
            return redirect("character", campaign_id, character_id)
    return page(request, "characters/propose.html", {"seat": seat, "character": character, "form": form})
