"""The left of the table page: a character's sheet, and the roll being set up from it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q
from django.http import QueryDict

from campaigns.access import entries_for, onlooker, role_towards
from campaigns.models import Change, Seat
from characters.access import Playable, cast_for, character_if_played_by, playable_list
from characters.models import Character
from characters.sheets import ComputedSheet, load_sheet
from libraries.access import library_for
from play.access import newest_handouts, open_roll_of
from play.models import Handout, Visibility
from play.previews import visibilities_for
from play.secrecy import kept_private
from rules.double import Outcome
from rules.refusal import Refusal
from rules.three_d6.difficulty import Help, Time
from rules.three_d6.secrets import secrets_named
from table.access import card_at, cards_of
from table.feat_form import KEPT_AFTER_A_ROLL, FeatForm, first_pick, is_feat
from table.forms import RollForm
from table.kinds.base import Card
from table.panels.attempt import AttemptPanel, LanguagePanel, attempt_panel
from table.panels.feat import FeatPanel, feat_panel

HANDOUTS_IN_VIEW = 3

SEEN_BY_COOKIE = "thrice_seen_by"
"""static/js/table.js sets it, so that a secret roller is still one after a visit to another page."""

_AFTER_A_ROLL = json.dumps(
    {
        "kept": [
            *("character", "pick", "for_character", "for_pick", "terms", "request", "visibility"),
            *("trait", "skill", "untrained", "chosen", "aimed_at", *KEPT_AFTER_A_ROLL),
        ],
        "usual": {"time": Time.ENOUGH, "help": Help.AS_USUAL},
    }
)


@dataclass(frozen=True)
class LostPanel:
    """What was picked can no longer be rolled. Nothing takes its place under the player's finger."""

    template = "table/panels/lost.html"
    follows = "inbox"
    shown_terms = ""

    reason: str


Panel = AttemptPanel | LanguagePanel | FeatPanel | LostPanel


def with_seen_by(query: QueryDict, remembered: str) -> QueryDict:
    """The narrower of what the address and the browser say."""
    fields = query.copy()
    said = [visibility for visibility in Visibility if visibility in (query.get("visibility"), remembered)]
    fields["visibility"] = said[-1] if said else ""
    return fields


@dataclass(frozen=True)
class Desk:
    """Each part is read when it is first asked for, so drawing the roll panel alone costs only what that needs."""

    seat: Seat
    fields: QueryDict
    refusal: str = ""

    after_a_roll = _AFTER_A_ROLL
    """Which fields the page keeps after a roll, and what the rest go back to if that is not to nothing."""

    @cached_property
    def playable(self) -> list[Playable]:
        return playable_list(self.seat)

    @cached_property
    def character(self) -> Character | None:
        """The one that was asked for, or else the first in play."""
        if asked_for := character_if_played_by(self.seat, self.fields.get("character", "")):
            return asked_for
        first = min(self.playable, key=lambda other: (not other.in_play, not other.is_draft), default=None)
        return character_if_played_by(self.seat, first.pk) if first else None

    @cached_property
    def sheet(self) -> ComputedSheet | None:
        return load_sheet(self.character, library_for(self.seat)) if self.character else None

    @cached_property
    def character_menu(self) -> list[tuple[str, str]]:
        assert self.character
        shown = [other for other in self.playable if other.in_play or other.pk == self.character.pk]
        menu = {other.pk: self._label_of(other) for other in shown}
        menu.setdefault(self.character.pk, self.character.name)
        return list(menu.items())

    def _label_of(self, character: Playable) -> str:
        if character.is_npc:
            return f"{character.name} · yours"
        if character.seat_id in (None, self.seat.pk):
            return character.name
        return f"{character.name} · {character.player}"

    @property
    def has_several(self) -> bool:
        return len(self.character_menu) > 1

    @property
    def follows(self) -> str:
        """The changes for which the whole desk is drawn again. See static/js/following.js."""
        if self.seat.is_gm or not any(character.in_play for character in self.playable):
            return "any"
        return " ".join([Change.CAMPAIGN, "mine", *(character.pk for character in self.playable)])

    @cached_property
    def handouts(self) -> Sequence[Handout]:
        return [] if self.seat.is_gm else newest_handouts(self.seat, HANDOUTS_IN_VIEW)

    @property
    def may_ask_its_player(self) -> bool:
        player = self.character.seat if self.character and self.seat.is_gm else None
        return player is not None and player.user_id is not None and player != self.seat

    @cached_property
    def others(self) -> list[tuple[str, str]]:
        """In the scene and in sight: those whom the character can challenge, or aim a move at."""
        cast = cast_for(onlooker(self.seat.campaign))
        return [(other.pk, other.name) for other in cast if other != self.character]

    @cached_property
    def visibilities(self) -> list[tuple[str, str]]:
        assert self.character
        return labelled(visibilities_for(self.character), self.seat)

    @cached_property
    def visibility(self) -> str:
        """A choice that this character does not offer falls back to the narrowest, never to a wider one."""
        chosen, offered = self.fields.get("visibility"), [value for value, _ in self.visibilities]
        if not chosen:
            return offered[0]
        return chosen if chosen in offered else offered[-1]

    @property
    def seen_by(self) -> str:
        """A roll that names a secret entry is private, whatever is chosen."""
        assert self.sheet
        secrets = secrets_named(self.sheet.library, self.pick, self.pick)
        return kept_private(self.sheet.character, secrets, Visibility(self.visibility)) or self.visibility

    @cached_property
    def deciding(self) -> Card | None:
        """A careful roll that waits for its second die."""
        assert self.character
        roll = open_roll_of(self.character)
        return card_at(self.seat, roll.pk) if roll and role_towards(roll.entry, self.seat) else None

    @cached_property
    def stuck(self) -> list[Card]:
        """The character's rolls that wait to be made again."""
        assert self.character
        waiting = entries_for(self.seat).filter(subject=self.character.pk, roll__outcome=Outcome.STUCK)
        return cards_of(waiting.filter(Q(waits_for__isnull=False) | Q(waits_for_gm=True)), self.seat)

    @property
    def pick(self) -> str:
        return self._picked[0]

    @property
    def panel(self) -> Panel:
        return self._picked[1]

    @cached_property
    def _picked(self) -> tuple[str, Panel]:
        usual = first_pick(self.seat.campaign)
        pick = self.fields.get("pick") or usual
        try:
            return pick, self._panel_for(pick, self.fields)
        except Refusal as refusal:
            assert self.character
            if (self.fields.get("for_character"), self.fields.get("for_pick")) == (self.character.pk, pick):
                return pick, LostPanel(refusal.message)
            return usual, self._panel_for(usual, QueryDict())  # The pick was on another sheet.

    def _panel_for(self, pick: str, fields: QueryDict) -> Panel:
        assert self.sheet
        if is_feat(pick, self.seat.campaign, self.sheet.library):
            feat_form = FeatForm(fields)
            feat_form.is_valid()
            return feat_panel(self.sheet, feat_form, pick)
        form = RollForm(fields)
        form.is_valid()
        return attempt_panel(self.seat, self.sheet, form, pick)


def labelled(visibilities: list[Visibility], viewer: Seat) -> list[tuple[str, str]]:
    labels = {Visibility.ROLLER: "Player and GM"} if viewer.is_gm else {}
    return [(visibility.value, labels.get(visibility, visibility.label)) for visibility in visibilities]
