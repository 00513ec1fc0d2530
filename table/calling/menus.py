"""What the GM can call for."""

import json
from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict

from campaigns.models import Seat
from characters.sections.base import all_sections, sections_of
from play.models import Visibility
from play.systems.base import systems_of
from rules.groups import Need
from rules.refusal import Refusal
from rules.three_d6.library import Library, Skill, Trait
from rules.three_d6.moves import CoreMove
from rules.words import first_few, listed, nearest, search_key
from table.desk import labelled
from table.forms import CallForm
from web import rows

CHIPS = 4
"""Besides the traits, if those are few."""
FEW_TRAITS = 5
ALL_AS_CHIPS = 13
"""A game with no more than this to call for needs no search."""
LATELY = 200
"""Entries of the log."""


@dataclass(frozen=True)
class CallMenus:
    gm: Seat
    library: Library

    needs = tuple((need.value, need.capitalize()) for need in Need)

    @cached_property
    def picks(self) -> dict[str, str]:
        sections = [section for section in sections_of(self.gm.campaign) if section.is_rolled]
        return {
            pick: words for section in sections for pick, words in section.asked_for(self.gm.campaign, self.library)
        }

    @property
    def is_searched(self) -> bool:
        return len(self.picks) > ALL_AS_CHIPS

    def chips(self, keeping: str = "") -> list[tuple[str, str]]:
        """The traits and what was used lately, in the menu's own order, so that they keep their places."""
        if not self.is_searched:
            return list(self.picks.items())
        traits = [trait.id for trait in self.traits] if len(self.traits) <= FEW_TRAITS else []
        wanted = dict.fromkeys([next(iter(self.picks)), keeping, *self._used_lately(), *self.picks])
        shown = traits + [pick for pick in wanted if pick in self.picks and pick not in traits][:CHIPS]
        return [(pick, words) for pick, words in self.picks.items() if pick in shown]

    def _used_lately(self) -> list[str]:
        sql = """
            SELECT move, skill, trait, section, rating, attempt, feat FROM campaigns_entry entry
            LEFT JOIN play_roll roll ON roll.entry_id = entry.id
            LEFT JOIN play_ask ask ON ask.entry_id = entry.id
            WHERE entry.campaign_id = %s ORDER BY position DESC LIMIT %s
        """
        return [_pick_in(*row) for row in dict.fromkeys(rows.tuples(sql, self.gm.campaign_id, LATELY))]

    def found(self, typed: str) -> str:
        """The pick that those words can only mean."""
        wanted, keys = search_key(typed), {pick: search_key(words) for pick, words in self.picks.items()}
        for matches in (str.__eq__, str.startswith, str.__contains__):
            alike = [pick for pick, key in keys.items() if matches(key, wanted)]
            if len(alike) == 1 or (alike and matches is str.__eq__):
                return alike[0]
            if alike:
                raise Refusal(f"Which one: {listed(first_few([self.picks[pick] for pick in alike], 5), 'or')}?", "find")
        raise Refusal(f"Nothing is called “{typed[:80]}”.{nearest(typed, self.picks.values())}", "find")

    @property
    def form(self) -> CallForm:
        return CallForm(QueryDict())

    @property
    def visibilities(self) -> list[tuple[str, str]]:
        return labelled(list(Visibility), self.gm)

    @property
    def traits(self) -> list[Trait]:
        return [trait for trait in self.library.traits.values() if not trait.retired]

    @property
    def skills(self) -> list[Skill]:
        return [skill for skill in self.library.skills.values() if not (skill.retired or skill.is_language)]

    @property
    def target_advice(self) -> str:
        """Empty if none of the campaign's rolls has a target."""
        used = [system.target_advice for system in systems_of(self.gm.campaign)]
        return " ".join(["Leave it empty for the usual one.", *filter(None, used)]) if any(used) else ""


def _pick_in(move: str, skill: str, trait: str, section: str, rating: str, attempt: str, feat: str) -> str:
    """The last two are a request's, in JSON."""
    if asked := json.loads(feat or "null"):
        section, rating = asked["section"], asked["rating"]
    elif asked := json.loads(attempt or "null"):
        move, skill = asked["move"], asked["rating"]
    if section:
        return all_sections()[section].pick_of(rating)
    return skill or trait if move in (CoreMove.USE_SKILL, CoreMove.TRAIT) else move
