"""The roll panel outside the 3d6 game. A pick there is a section and a rating, as in "grid:mental_power"."""

from dataclasses import replace

from django import forms

from campaigns.models import Campaign
from characters.sections.base import all_sections, sections_of
from characters.sections.skills.section import UNTRAINED
from rules.double import Way
from rules.feats import Feat
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.library import Library
from table.forms import PanelForm
from web.forms import DiceForm

UNASKED = "unasked"
WIND = "wind-"
"""Begins the rating in a pick for a second wind."""
_MEANS = ("theory", "base", "tool", "tool_use", "divine", "divine_use")
KEPT_AFTER_A_ROLL = ("target", "own_target", *_MEANS)


def first_pick(campaign: Campaign) -> str:
    return sections_of(campaign)[0].first_pick(campaign)


def is_feat(pick: str, campaign: Campaign, library: Library) -> bool:
    """Skills and traits are picked by their bare ids, whichever dice they take."""
    spoken = pick in library.skills and library.skills[pick].is_language
    return ":" in pick or not (campaign.plays_3d6 or spoken)


def split_pick(pick: str) -> tuple[str, str]:
    section, _, rating = pick.rpartition(":")
    if section not in ("", *all_sections()):
        raise Refusal("Pick something on the sheet to roll.", "pick")
    return section or Section.SKILLS, "" if pick == UNTRAINED else rating


class FeatOptionsForm(DiceForm):
    """What a roll may offer, on the panel and on a card alike."""

    theory = forms.BooleanField()
    tool = forms.CharField()
    tool_use = forms.CharField()
    divine = forms.CharField()
    divine_use = forms.CharField()
    claim_class = forms.BooleanField()
    claim_word = forms.BooleanField()
    burn = forms.BooleanField()
    turn = forms.BooleanField()


class FeatForm(FeatOptionsForm, PanelForm):
    deed = forms.CharField()
    request = forms.CharField()
    target = forms.IntegerField()
    own_target = forms.IntegerField(label="Target", error_messages={"invalid": "Type a whole number."})
    base = forms.CharField()

    def clean(self) -> dict[str, object]:
        """What was chosen for one character and pick does not carry over to another."""
        given = self.cleaned_data
        pick = given.get("pick", "")
        shown_for, stale = given.get("for_pick") or pick, list[str]()
        if self.is_for_another:
            stale += ["request", *_MEANS, "claim_class", "claim_word", "burn", "turn"]
        if shown_for.rpartition(":")[0] != pick.rpartition(":")[0] or WIND in pick:
            stale += ["target", "own_target"]
        return {name: value for name, value in given.items() if name not in stale}

    @property
    def asked(self) -> str:
        """The id of the request that the roll answers, if any."""
        return self.cleaned_data.get("request", "").replace(UNASKED, "")

    def bare_feat(self, pick: str) -> Feat:
        """As much as a GM settles in asking for it."""
        given, (section, rating) = self.cleaned_data, split_pick(pick)
        if rating.startswith(WIND):
            return Feat(section, second_wind=rating.removeprefix(WIND))
        own = given.get("own_target")
        return Feat(section, rating, None if self.asked else given.get("target") if own is None else own)

    def feat(self, pick: str) -> Feat:
        given, bare = self.cleaned_data, self.bare_feat(pick)
        base, tool, divine, theory = (given.get(name, "") for name in ("base", "tool", "divine", "theory"))
        return replace(
            bare,
            rating=base or bare.rating,
            careful=given.get("deed") == Way.CAREFUL,
            theory=bool(theory),
            tool=tool,
            tool_use=given.get("tool_use", "") if tool and not theory else "",
            divine=divine,
            divine_use=given.get("divine_use", "") if divine and not base else "",
            claim_class=given.get("claim_class", False),
            claim_word=given.get("claim_word", False),
            burn=given.get("burn", False),
            turn=given.get("turn", False),
        )
