"""The roll panel of the 3d6 game, and the panel for a language."""

from dataclasses import dataclass
from typing import Any

from campaigns.models import Seat
from characters.sheets import ComputedSheet
from play.previews import RollPreview, out_of_play, preview_roll
from play.terms import terms_of
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt, Plan
from rules.three_d6.library import Skill
from rules.three_d6.move_words import MoveWords
from rules.three_d6.moves import CoreMove, Method
from rules.words import added, signed
from table.forms import RollForm
from table.wording import roll_words

Menu = list[tuple[str, str]]


@dataclass(frozen=True)
class LanguagePanel:
    template = "table/panels/language.html"
    follows = ""
    shown_terms = ""

    form: RollForm
    language: Skill
    rank: int
    obstacle: str


@dataclass(frozen=True)
class AttemptPanel:
    template = "table/panels/attempt.html"
    follows = ""

    sheet: ComputedSheet
    form: RollForm
    pick: str
    unheld: list[Skill]
    preview: RollPreview
    obstacle: str
    unplanned: bool
    """What was typed makes no roll, so the preview is of a stand-in."""

    @property
    def given(self) -> dict[str, Any]:
        return self.form.cleaned_data

    @property
    def plan(self) -> Plan:
        return self.preview.plan

    @property
    def shown_terms(self) -> str:
        return terms_of(self.sheet.character.pk, self.plan)

    @property
    def words(self) -> MoveWords | None:
        library = self.sheet.library
        return MoveWords(library.moves[self.pick], library) if self.pick in library.moves else None

    @property
    def title(self) -> str:
        if self.words:
            return self.words.move.name
        return "Consult Knowledge" if self.pick == CoreMove.CONSULT else self.plan.title

    @property
    def takes_any_skill(self) -> bool:
        return self.words.move.any_skill if self.words else self.pick == CoreMove.CONSULT

    @property
    def takes_difficulty(self) -> bool:
        if self.words:
            return self.words.move.method is Method.THREE_DICE
        return not (self.pick == CoreMove.CONSULT and self.sheet.character.campaign.depth_of_knowledge)

    @property
    def button_words(self) -> str:
        return f"Use my dice{added(self.plan.net)}" if self.form.faces else roll_words(self.plan)

    @property
    def trait_menu(self) -> Menu:
        held = self.sheet.skill_sheet
        traits = [(trait.id, f"{trait.name} {signed(held.trait_rating(trait).value)}") for trait in held.traits]
        return [("", "No trait"), *traits]

    @property
    def skill_menu(self) -> Menu:
        return [("", "No skill"), *self._held_skills]

    @property
    def any_skill_menu(self) -> Menu:
        untrained = signed(self.sheet.skill_sheet.untrained)
        skills = self._held_skills + [(skill.id, f"{skill.name} {untrained}") for skill in self.unheld]
        return [(skill_id, f"With {words}") for skill_id, words in skills]

    @property
    def _held_skills(self) -> Menu:
        held = self.sheet.skill_sheet
        return [(skill.id, f"{skill.name} {signed(held.skill_rating(skill).value)}") for skill in held.skills]


def attempt_panel(seat: Seat, sheet: ComputedSheet, form: RollForm, pick: str) -> AttemptPanel | LanguagePanel:
    library, skill_sheet = sheet.library, sheet.skill_sheet
    if (language := library.skills.get(pick)) and language.is_language:
        return LanguagePanel(form, language, skill_sheet.effective_rank(language), out_of_play(sheet.character))
    held = {skill.id for skill in skill_sheet.skills}
    unheld = [
        skill for skill in library.skills.values() if not (skill.id in held or skill.retired or skill.is_language)
    ]
    _keep_to_what_is_offered(form.cleaned_data, sheet, unheld)
    try:
        preview = preview_roll(seat, sheet, form.attempt(library))
    except Refusal as refusal:
        stand_in = preview_roll(seat, sheet, Attempt(move=CoreMove.BASIC))
        return AttemptPanel(sheet, form, pick, unheld, stand_in, refusal.message, unplanned=True)
    return AttemptPanel(sheet, form, pick, unheld, preview, form.problem or preview.obstacle, unplanned=False)


def _keep_to_what_is_offered(given: dict[str, Any], sheet: ComputedSheet, unheld: list[Skill]) -> None:
    """The odds must be for what the lists will show, and another character's choice may not be in them."""
    held = sheet.skill_sheet.skills
    lists = {"skill": held, "untrained": unheld, "trait": sheet.skill_sheet.traits, "chosen": held + unheld}
    for name, offered in lists.items():
        if not (given.get(name) and any(entry.id == given[name] for entry in offered)):  # type: ignore[attr-defined]
            given[name] = ""
    if not given["chosen"]:
        rated = sheet.skill_sheet.skill_rating
        best_first = sorted(held, key=lambda skill: (-rated(skill).value, bool(skill.minor_of)))
        given["chosen"] = next((skill.id for skill in best_first + unheld), "")
    given["deed"] = ""
