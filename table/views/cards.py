"""The chat box, and the buttons on cards."""

from dataclasses import replace

from django.http import HttpRequest

from campaigns.access import seat_at
from characters.actions.petitions import answer_petition
from play.actions import (
    asks,
    branches,
    careful,
    chat,
    consequences,
    consulting,
    flips,
    groups,
    hands,
    outcomes,
    pauses,
    pleas,
    rolls,
    waits,
)
from table import card_forms
from table.forms import ChatForm
from web.forms import cleaned
from web.taps import tap


@tap
def say(request: HttpRequest, campaign_id: str) -> None:
    chat.say(seat_at(request, campaign_id), **cleaned(ChatForm(request.POST)))


@tap
def remove_message(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    chat.remove_message(seat_at(request, campaign_id), entry_id)


@tap
def reveal(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    rolls.reveal_roll(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.RevealForm(request.POST)))


@tap
def strike(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    rolls.strike_roll(seat_at(request, campaign_id), entry_id, request.POST.get("reason", ""))


@tap
def answer(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    answer_petition(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.AnswerForm(request.POST)))


@tap
def pick(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    outcomes.answer_choice(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.PickForm(request.POST)))


@tap
def untick(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    branches.untick_branch(seat_at(request, campaign_id), entry_id, request.POST.get("choice", ""))


@tap
def catch(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    outcomes.name_catch(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.CatchForm(request.POST)))


@tap
def match_subject(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    consulting.match_try(seat_at(request, campaign_id), entry_id, request.POST.get("subject", ""))


@tap
def dismiss(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    waits.dismiss(seat_at(request, campaign_id), entry_id)


@tap
def roll_as_asked(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat, form = seat_at(request, campaign_id), card_forms.AskedRollForm(request.POST)
    given = cleaned(form)
    chosen = replace(form.feat(given["section"]), careful=given["careful"]) if given["section"] else None
    faces = () if given["verdict"] else form.faces
    asks.roll_as_asked(seat, entry_id, faces, given["verdict"], chosen=chosen, terms=given["terms"])


@tap
def choose_means(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat, form = seat_at(request, campaign_id), card_forms.AskedRollForm(request.POST)
    section = cleaned(form)["section"]
    asks.choose_means(seat, entry_id, form.feat(section))


@tap
def lend_a_hand(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    hands.lend_a_hand(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.HandForm(request.POST)))


@tap
def answer_hand(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    hands.answer_hand(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.HandAnswerForm(request.POST)))


@tap
def leave_out(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    groups.leave_out(seat_at(request, campaign_id), entry_id, request.POST.get("character", ""))


@tap
def answer_consequence(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat = seat_at(request, campaign_id)
    consequences.answer_consequence(seat, entry_id, **cleaned(card_forms.ConsequenceForm(request.POST)))


@tap
def ask_again(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    asks.ask_again(seat_at(request, campaign_id), entry_id)


@tap
def set_terms(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    asks.set_terms(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.TermsForm(request.POST)))


@tap
def withdraw(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    asks.withdraw(seat_at(request, campaign_id), entry_id)


@tap
def address(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    pleas.address(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.AddressForm(request.POST)))


@tap
def answer_plea(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    pleas.answer_plea(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.PleaForm(request.POST)))


@tap
def settle_flip(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    flips.settle_flip(seat_at(request, campaign_id), entry_id, **cleaned(card_forms.TargetForm(request.POST)))


@tap
def flip_again(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat = seat_at(request, campaign_id)
    flips.flip_again(seat, entry_id, **cleaned(card_forms.TargetForm(request.POST)))


@tap
def decide(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat, given = seat_at(request, campaign_id), cleaned(card_forms.DecisionForm(request.POST))
    faces = () if given["second_die"] is None else (given["second_die"],)
    careful.decide(seat, entry_id, given["choice"] == "go_on", faces)


@tap
def repeat(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat, form = seat_at(request, campaign_id), card_forms.RepeatForm(request.POST)
    given = cleaned(form)
    careful.repeat_roll(seat, entry_id, given["careful"], form.faces, burn=given["burn"])


@tap
def ask_for_pause(request: HttpRequest, campaign_id: str) -> None:
    pauses.ask_for_pause(seat_at(request, campaign_id))


@tap
def play_on(request: HttpRequest, campaign_id: str) -> None:
    pauses.play_on(seat_at(request, campaign_id))
