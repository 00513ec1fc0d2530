"""What the GM's form asks for, as it is filled in."""

from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict

from campaigns.models import Seat
from characters.access import characters_in_sight
from characters.models import Character
from characters.sheets import ComputedSheet, load_sheets
from libraries.access import library_for
from play.actions.asks import ask_for_rolls
from play.actions.contests import SideChoice, call_contest
from play.actions.groups import call_group_roll
from play.actions.recording import RollRequest
from play.actions.rolls import make_roll
from play.contest_plans import Tried
from play.models import Visibility
from play.systems.base import feat_system_for
from rules.feats import Feat
from rules.groups import Need
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt
from table.calling.menus import CallMenus
from table.feat_form import FeatForm, is_feat
from table.forms import AGAINST, EACH, TOGETHER, CallForm
from web.forms import cleaned
from web.transactions import write_transaction


@dataclass(frozen=True)
class Call:
    gm: Seat
    sent: QueryDict

    @cached_property
    def menus(self) -> CallMenus:
        return CallMenus(self.gm, library_for(self.gm))

    @cached_property
    def form(self) -> CallForm:
        form = CallForm(self.sent)
        form.is_valid()
        return form

    @property
    def mode(self) -> str:
        return self.form.cleaned_data.get("mode") or EACH

    @property
    def need(self) -> Need:
        return Need(self.form.cleaned_data.get("need") or Need.HALF)

    @cached_property
    def sheets(self) -> list[ComputedSheet]:
        """Of those who are ticked, as the form lists them."""
        ids = self.form.cleaned_data.get("characters", [])
        ticked = characters_in_sight(self.gm).filter(pk__in=ids, state=Character.State.PLAYING)
        return load_sheets(sorted(ticked, key=lambda character: ids.index(character.pk)), self.menus.library)

    @cached_property
    def pick(self) -> str:
        """What is typed outranks the chips."""
        given = self.form.cleaned_data
        return (
            self.menus.found(given["find"])
            if given.get("find")
            else given.get("pick") or next(iter(self.menus.picks), "")
        )

    @cached_property
    def tried(self) -> Tried:
        """The form holds the fields of every kind of call, and only those that are in view count."""
        given = cleaned(self.form)
        if is_feat(self.pick, self.gm.campaign, self.menus.library):
            form = FeatForm(self.sent)
            cleaned(form)
            feat = form.bare_feat(self.pick)
            return feat if self.mode != AGAINST and self.takes_a_target(feat) else Feat(feat.section, feat.rating)
        given["pick"] = self.pick
        attempt = self.form.attempt(self.menus.library)
        return Attempt(attempt.rating, attempt.move) if self.mode == AGAINST else attempt

    def takes_a_target(self, feat: Feat) -> bool:
        return bool(feat_system_for(self.gm.campaign, feat.section).targets)

    @property
    def first_move(self) -> str:
        chosen = self.form.cleaned_data.get("first_move", "")
        return chosen if any(sheet.character.pk == chosen for sheet in self.sheets) else ""

    def require_two(self) -> None:
        if len(self.sheets) != 2:
            raise Refusal("Pick the two who are at odds.", "characters")

    def make(self) -> None:
        given, tried = cleaned(self.form), self.tried
        if self.mode == AGAINST:
            self.require_two()
            sides = [SideChoice(given["characters"][0], tried), SideChoice(given["characters"][-1])]
            call_contest(self.gm, sides, given["note"], self.first_move, given["no_dice"], commit=True)
        elif self.mode == TOGETHER:
            call_group_roll(self.gm, given["characters"], tried, self.need, given["note"])
        else:
            self._ask_each(given["characters"], tried, given["note"])

    def _ask_each(self, ids: list[str], tried: Tried, note: str) -> None:
        """The GM's own characters roll at once."""
        own = [sheet.character.pk for sheet in self.sheets if sheet.character.is_npc]
        in_the_open = self.form.seen_by in (None, Visibility.EVERYONE)
        with write_transaction():
            if (others := [character_id for character_id in ids if character_id not in own]) or not own:
                ask_for_rolls(self.gm, others, tried, note, self.form.seen_by)
            for character_id in own:
                make_roll(self.gm, RollRequest(character_id, tried, note, None if in_the_open else Visibility.GM))
