"""The list of characters, and the small forms that lead off it."""

import re
from dataclasses import dataclass

from django.contrib import messages
from django.db.models import Case, Q, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import gm_seat_at, seat_at
from campaigns.models import Seat
from characters import access
from characters.access import Sight
from characters.actions import characters, petitions, skills
from characters.forms import AwardForm, NewCharacterForm, ProposalForm, RankForm, ReasonForm
from characters.goals import goal_in_words
from characters.models import Character
from characters.sections.base import all_sections, sections_of
from characters.sheets import ComputedSheet, load_sheet, load_sheets
from libraries.access import found_in, library_for
from rules.ratings import Rating
from rules.refusal import Refusal
from rules.three_d6.explain import nature, rank_name
from rules.words import number
from web.forms import cleaned, page, posted, refusals_on
from web.paging import page_of
from web.templating import url

ROSTER_PAGE = 24


@dataclass(frozen=True)
class RosterCard:
    character: Character
    title: str
    tags: list[str]
    ratings: list[Rating]


def _roster_card(sheet: ComputedSheet, viewer: Seat) -> RosterCard:
    character, sight = sheet.character, access.sight_of(sheet.character, viewer)
    tags = [] if character.in_play else [character.get_state_display()]
    if character.is_npc and viewer.is_gm:
        tags.append(character.get_shown_display())
    if sight is Sight.WHOLE and not character.is_draft and sheet.faults:
        tags.append("Needs a look")
    if sight is Sight.WHOLE and sheet.shows_xp:
        tags.append(f"{number(sheet.xp)} XP")
    if sight is Sight.WHOLE and (goal := goal_in_words(sheet)):
        tags.append(f"Aims for {goal}")
    title = " ".join(filter(None, (all_sections()[key].title(part) for key, part in sheet.sections.items())))
    return RosterCard(character, title, tags, sheet.ratings if sight >= Sight.RATINGS else [])


def _group_of(character: Character, viewer: Seat) -> str:
    if character.is_npc:
        return "Non-player characters"
    return "Yours" if character.seat_id == viewer.pk else "The party"


@require_safe
def roster(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    own_first = Case(When(seat=seat, then=0), default=1)
    in_order = access.characters_in_sight(seat).order_by("is_npc", own_first, "created_at", "id")
    gone, wants_the_gone = Q(foe_rating__isnull=False, in_scene=False), "foes" in request.GET
    shown = page_of(in_order.filter(gone if wants_the_gone else ~gone), request.GET, "page", ROSTER_PAGE)
    groups: dict[str, list[RosterCard]] = {}
    for sheet in load_sheets(shown.rows, library_for(seat)):
        groups.setdefault(_group_of(sheet.character, seat), []).append(_roster_card(sheet, seat))
    context = {"seat": seat, "groups": groups.items(), "shown": shown, "wants_the_gone": wants_the_gone}
    return render(request, "characters/roster.html", context | {"any_gone": in_order.filter(gone).exists()})


def new_character(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    for section in sections_of(seat.campaign):
        if quick_start := section.quick_start(request, seat):
            return quick_start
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
    back = _page_within(seat, request.POST.get("back") or request.headers.get("Referer", ""))
    form = AwardForm(posted(request), among=party, initial={"characters": ticked, "back": back})
    if form.is_valid():
        with refusals_on(form):
            given = form.cleaned_data
            skills.award_xp(seat, given["characters"], given["xp"], given["reason"])
            messages.success(request, "The XP is on their sheets.")
            return redirect(back)
    playing = load_sheets(access.party_for(seat), library_for(seat))
    context = {"seat": seat, "form": form, "party": party, "playing": playing, "back": back}
    return page(request, "characters/award.html", context)


def _page_within(seat: Seat, address: str) -> str:
    """That page if it is one of the campaign's, or else the list of characters."""
    found = re.search(rf"{url('table', seat.campaign_id)}[\w/-]*(?<!/award/)(?=[?#]|$)", address, re.ASCII)
    return found[0] if found else url("characters", seat.campaign_id)


def ask_for_rank(request: HttpRequest, campaign_id: str, character_id: str, skill_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    sheet = load_sheet(access.character_played_by(seat, character_id), library_for(seat))
    skill = found_in(sheet.library.skills, skill_id)
    rank = cleaned(RankForm({"rank": request.GET.get("rank", sheet.skill_sheet.bought_rank(skill) + 1)}))["rank"]
    form = ReasonForm(posted(request), trainers=petitions.trainers_for(seat, sheet, skill, rank))
    if form.is_valid():
        with refusals_on(form):
            petitions.ask_for_rank(seat, character_id, skill_id, rank, **form.cleaned_data)
            return redirect("character", campaign_id, character_id)
    context = {"seat": seat, "sheet": sheet, "form": form, "wanted": rank_name(skill, rank), "obstacle": ""}
    try:
        context |= {"xp": petitions.price_to_ask(sheet, skill, rank), "nature": nature(skill, sheet.library)}
    except Refusal as refusal:
        context["obstacle"] = refusal.message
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
