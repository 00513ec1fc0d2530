"""Skills in a character's file. Everything is by name, since ids belong to one campaign."""

from typing import Any, TypeVar

from rest_framework import serializers

from characters.actions.insanities import new_insanity
from characters.api.serializers import InsanitySerializer
from characters.models import Award, Insanity, Purchase, TraitScore
from characters.sections.unpacking import LONGEST_LIST, Unpacking, list_field, name_field, store_in_order
from characters.sheets import ComputedSheet
from rules.refusal import Refusal
from rules.three_d6.library import HIGHEST_TRAIT, LOWEST_TRAIT, RANKS, Library, Skill, Trait
from rules.three_d6.moves import Move
from rules.words import signed
from web.api import Strict

LARGEST_XP = 99_999


WIDEST_CHANGE = HIGHEST_TRAIT - LOWEST_TRAIT


class FiledTraitSerializer(Strict):
    name = name_field()
    chosen = serializers.IntegerField(min_value=LOWEST_TRAIT, max_value=HIGHEST_TRAIT)
    changed = serializers.IntegerField(default=0, min_value=-4 * WIDEST_CHANGE, max_value=4 * WIDEST_CHANGE)


class FiledRankSerializer(Strict):
    name = name_field()
    rank = serializers.IntegerField(min_value=min(RANKS), max_value=max(RANKS))
    granted = serializers.ListField(child=serializers.IntegerField(), default=list, max_length=len(RANKS))


class FiledSkillsSerializer(Strict):
    xp = serializers.IntegerField(default=0, min_value=0, max_value=LARGEST_XP, help_text="Unspent.")
    traits = list_field(FiledTraitSerializer)
    ranks = list_field(FiledRankSerializer)
    moves = serializers.ListField(child=name_field(), required=False, max_length=LONGEST_LIST)
    insanities = list_field(InsanitySerializer, 50)


BROUGHT = "Brought from another campaign"


Offer = TypeVar("Offer", Trait, Skill, Move)


def _known(found: object, kind: type[Offer]) -> Offer:
    """With no search for near names, which is too slow to do for a whole file while the write lock is held."""
    if not isinstance(found, kind):
        raise Refusal(f"This campaign’s library has no such {kind.__name__.lower()}.")
    if found.retired:
        raise Refusal("It is retired here.")
    return found


def pack(sheet: ComputedSheet) -> dict[str, Any]:
    skill_sheet, library = sheet.skill_sheet, sheet.library
    # What came free here goes too, since it may not be free there.
    bought = [
        skill
        for skill in library.skills.values()
        if skill.id in skill_sheet.purchases or (skill.starting and skill_sheet.bought_rank(skill))
    ]
    return {
        "xp": max(sheet.xp, 0),
        "traits": [
            {
                "name": trait.name,
                "chosen": skill_sheet.chosen_traits.get(trait.id, 0),
                "changed": skill_sheet.trait_changes.get(trait.id, 0),
            }
            for trait in skill_sheet.traits
        ],
        "ranks": [
            {
                "name": skill.name,
                "rank": skill_sheet.bought_rank(skill),
                "granted": [r for r in skill.ranks if (skill.id, r) in skill_sheet.gifts],
            }
            for skill in bought
        ],
        "moves": [move.name for move in library.moves.values() if move.id in skill_sheet.purchases],
        "insanities": [
            {"name": insanity.name, "degree": insanity.degree.key} for insanity in skill_sheet.own_insanities
        ],
    }


def left_behind(sheet: ComputedSheet) -> list[str]:
    """What this campaign's library gives for nothing, and another's may not."""
    held = sheet.skill_sheet
    minors = [skill.name for skill in held.skills if skill.id not in held.purchases and not skill.starting]
    moves = [move.name for move in held.moves if move.id not in held.purchases and not move.for_everyone]
    return [f"{name}, which came with a skill" for name in (*minors, *moves)]


def unpack(unpacking: Unpacking, given: dict[str, Any]) -> None:
    character, insanities = unpacking.character(), list[Insanity]()
    for insanity in given.get("insanities", ()):
        with unpacking.trying(insanity["name"]):
            insanities.append(new_insanity(character, insanities, **insanity))
    store_in_order(Insanity, insanities)
    library = unpacking.library
    _unpack_traits(unpacking, library, given.get("traits", ()))
    _unpack_purchases(unpacking, library, given)
    sheet = unpacking.sheet()
    skill_sheet = sheet.skill_sheet
    dormant = [
        skill.name for skill in skill_sheet.skills if skill_sheet.effective_rank(skill) < skill_sheet.bought_rank(skill)
    ]
    dormant += [
        move.name for move in skill_sheet.moves if move.id in skill_sheet.purchases and not skill_sheet.can_make(move)
    ]
    unpacking.notes += [
        f"{name} does not meet all its requirements here, and is partly or wholly dormant until it does."
        for name in dormant
    ]
    if (extra := given["xp"] - sheet.xp) > 0:
        Award.objects.create(character_id=unpacking.character_id, xp=extra, reason=BROUGHT)
        unpacking.notes.append(f"At this campaign’s prices it has {extra} XP more than a new character.")


def _unpack_traits(unpacking: Unpacking, library: Library, traits: Any) -> None:
    scores: dict[str, TraitScore] = {}
    for trait in traits:
        with unpacking.trying(trait["name"]):
            trait_id = _known(library.find(trait["name"]), Trait).id
            scores[trait_id] = TraitScore(
                character_id=unpacking.character_id, trait_id=trait_id, chosen=trait["chosen"], changed=trait["changed"]
            )
            if trait["changed"]:
                unpacking.notes.append(f"{trait['name']} has a change of {signed(trait['changed'])} from its last GM.")
    TraitScore.objects.bulk_create(scores.values())


def _unpack_purchases(unpacking: Unpacking, library: Library, given: dict[str, Any]) -> None:
    rows: dict[tuple[str, int], Purchase] = {}
    for held in given.get("ranks", ()):
        with unpacking.trying(held["name"]):
            skill = _known(library.find(held["name"]), Skill)
            if held["rank"] not in skill.ranks:
                unpacking.notes.append(f"{skill.name} goes only to rank {skill.ranks[-1]} here.")
            for rank in skill.ranks[skill.starting_rank : held["rank"]]:
                granted = skill.is_language and rank in held["granted"]
                if granted:
                    unpacking.notes.append(f"Rank {rank} of {skill.name} was a gift, and costs nothing.")
                rows[skill.id, rank] = Purchase(skill_id=skill.id, rank=rank, granted=granted)
    for name in given.get("moves", ()):
        with unpacking.trying(name):
            move = _known(library.find_move(name), Move)
            if move.price is None and not move.for_everyone:
                raise Refusal("It is not for sale here.")
            rows |= {} if move.for_everyone else {(move.id, 1): Purchase(move_id=move.id, rank=1)}
    for row in rows.values():
        row.character_id, row.paid = unpacking.character_id, 0  # A draft is priced on reading.
    Purchase.objects.bulk_create(rows.values())
