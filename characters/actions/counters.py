"""The counters that every new character of a campaign is given."""

from collections.abc import Iterable
from typing import Any

from django.shortcuts import get_object_or_404

from campaigns.models import Campaign, Seat
from campaigns.writing import writing
from characters.actions.belongings import set_terms
from characters.models import Belonging, Character, StandardCounter
from rules.refusal import Refusal
from rules.words import called, name_key
from web import text

MOST_STANDARD_COUNTERS = 6


def add_standard_counter(actor: Seat, name: str, give_now: bool = False, **terms: Any) -> StandardCounter:
    """With `give_now`, it also goes to the players' characters and to the foes in the scene, if they lack one."""
    with writing(actor, gm=True) as write:
        counter, others = (
            StandardCounter(campaign=write.campaign, name=text.name(name)),
            write.campaign.standard_counters,
        )
        if called(counter.name, others.all()):
            raise Refusal(f"Everybody gets {counter.name} already. To change it, remove it and add it again.", "name")
        if others.count() >= MOST_STANDARD_COUNTERS:
            raise Refusal(f"A campaign gives at most {MOST_STANDARD_COUNTERS} counters to everybody.", "name")
        set_terms(write.seat, counter, Belonging.Kind.COUNTER, terms)
        counter.save()
        if give_now:
            present = write.campaign.characters.exclude(is_npc=True, in_scene=False).prefetch_related("belongings")
            Belonging.objects.bulk_create(_like(counter, one) for one in present if not _has(one, counter.name))
        write.touch()
        return counter


def remove_standard_counter(actor: Seat, counter_id: str) -> None:
    """Those who have it keep it."""
    with writing(actor, gm=True) as write:
        get_object_or_404(write.campaign.standard_counters.all(), pk=counter_id).delete()
        write.touch()


def give_standard_counters(campaign: Campaign, characters: Iterable[Character]) -> None:
    counters = list(campaign.standard_counters.all())
    for character in characters:
        for counter in counters:
            _like(counter, character).save()


def _has(character: Character, name: str) -> bool:
    counters = (thing for thing in character.belongings.all() if thing.kind == Belonging.Kind.COUNTER)
    return any(name_key(counter.name) == name_key(name) for counter in counters)


def _like(counter: StandardCounter, character: Character) -> Belonging:
    terms = {name: getattr(counter, name) for name in ("name", "maximum", "when_full", "rule", "shown")}
    return Belonging(character=character, kind=Belonging.Kind.COUNTER, value=0, **terms)
