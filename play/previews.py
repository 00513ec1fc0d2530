"""A roll as it would be made now, and what stands in its way. Nothing here writes."""

from dataclasses import dataclass, replace

from campaigns.access import onlooker
from campaigns.models import Campaign, Seat
from campaigns.writing import ARCHIVED
from characters.access import characters_in_sight, group_sight
from characters.models import Character
from characters.sheets import ComputedSheet
from libraries.access import subject_of
from play.access import best_try, subject_meant
from play.models import Ask, Visibility
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt, Plan, Ruling, plan
from rules.three_d6.difficulty import Difficulty
from rules.three_d6.knowledge import Subject, guess_key
from rules.three_d6.moves import CoreMove, Move
from rules.words import fold
from web import text

NOBODY = "nobody"
"""As a move's target: something that has no sheet."""
UNKNOWN_OBSCURITY = (
    "These are the odds at best: the subject’s obscurity, and a tenuous link, are added as you roll. "
    "For the exact odds, ask the GM first."
)


@dataclass(frozen=True)
class RollPreview:
    plan: Plan
    obstacle: str = ""
    caveat: str = ""
    needs_the_gm: bool = False
    """The obstacle is only that the GM must ask for it."""

    @property
    def consults(self) -> bool:
        return self.plan.move is CoreMove.CONSULT

    @property
    def skill(self) -> str | None:
        return next((rating.id for rating in self.plan.rated if rating.kind == "skill"), None)


def out_of_play(character: Character) -> str:
    if character.campaign.archived:
        return ARCHIVED
    if character.is_draft:
        return f"{character.name} is still a draft. Tap “Ready to play” in the builder first."
    return (
        ""
        if character.in_play
        else f"{character.name} is {character.state}. Bring them back into play from their sheet."
    )


def check_attempt(sheet: ComputedSheet, attempt: Attempt, *, gms_terms: bool) -> RollPreview:
    """It asks the database nothing, and so knows nothing of subjects."""
    if not sheet.character.campaign.plays_3d6:
        raise Refusal("This campaign does not play the 3d6 game now. Pick something from the sheet.")
    if attempt.ruling != Ruling() and not gms_terms:
        raise Refusal("Bonuses, shifts, floors, caps, takes and verdicts come from the GM. Leave them out.", "ruling")
    campaign, stated = sheet.character.campaign, attempt.difficulty
    named = tuple(text.line(point, "points", text.LONGEST_NAME, missing="Name each point.") for point in stated.named)
    subject = text.line(attempt.subject, "subject", text.LONGEST_NAME)
    planned = plan(
        sheet.skill_sheet, replace(attempt, difficulty=replace(stated, named=named), subject=subject), sheet.effects
    )
    if planned.move is CoreMove.CONSULT and campaign.depth_of_knowledge:
        planned = replace(planned, attempt=replace(planned.attempt, difficulty=Difficulty()))
    if planned.move is not CoreMove.CONSULT and (stated.obscurity or stated.tenuous):
        raise Refusal("Only Consult Knowledge has obscurity. Name a point of difficulty instead.", "obscurity")
    has_a_target = isinstance(planned.move, Move) and planned.move.has_a_target
    if attempt.aimed_at and not has_a_target:
        raise Refusal(f"{planned.title} has no target. Leave that out.", "aimed_at")
    if obstacle := out_of_play(sheet.character):
        return RollPreview(planned, obstacle)
    if has_a_target and not attempt.aimed_at:
        return RollPreview(planned, f"Name the target of {planned.title}.")
    if planned.move is CoreMove.CONSULT and not fold(subject):
        return RollPreview(planned, "Name the subject: a place, a person, a thing.")
    # House: a player's Consult Knowledge is exempt, since its real odds hang on an obscurity that is not yet known.
    exempt = gms_terms or (planned.move is CoreMove.CONSULT and not campaign.depth_of_knowledge)
    if planned.extreme and campaign.extreme_rolls == Campaign.ExtremeRolls.GM_ONLY and not exempt:
        return RollPreview(
            planned, f"{planned.warning} In this campaign it is rolled only when the GM asks.", needs_the_gm=True
        )
    return RollPreview(planned)


def target_of(roller: Character, attempt: Attempt) -> Character | None:
    """One who is hidden is refused in the same words as one who does not exist."""
    if attempt.aimed_at in ("", NOBODY):
        return None
    in_sight = characters_in_sight(onlooker(roller.campaign)).filter(state=Character.State.PLAYING)
    target = in_sight.filter(pk=attempt.aimed_at).first() if attempt.aimed_at.isalnum() else None
    if target is None:
        raise Refusal("That target is not in play, or not in sight. Pick another.", "aimed_at")
    return target


def subject_behind(character: Character, name: str, ask: Ask | None) -> Subject | None:
    """A request keeps its subject through a change of name."""
    return subject_of(ask.subject_id) if ask and ask.subject_id else subject_meant(character, name)


def with_obscurity(sheet: ComputedSheet, preview: RollPreview, prepared: Subject | None) -> RollPreview:
    """This never refuses, since a refusal would tell a player, for free, that the subject is prepared."""
    if prepared is None or sheet.character.campaign.depth_of_knowledge:
        return preview
    attempt = preview.plan.attempt
    harder = replace(attempt, difficulty=prepared.difficulty_with(preview.skill, attempt.difficulty))
    return replace(preview, plan=replace(preview.plan, attempt=harder))


def spoken_for(character: Character, name: str, prepared: Subject | None, ask: Ask | None = None) -> str:
    """Why the character cannot consult this subject now, by that request or unasked."""
    if not (ask and ask.again) and best_try(character, name, prepared):
        return f"{character.name} has had their one try at {name}. Only an archive, if the GM allows it, can tell more."
    for other in character.asks.filter(state=Ask.State.OPEN, attempt__isnull=False):
        if other == ask or not other.attempt["subject"]:
            continue
        if guess_key(other.attempt["subject"]) == guess_key(name) or (prepared and other.subject_id == prepared.id):
            return f"{character.name} already has a roll to make on {name}. It is on the GM’s request, in the log."
    return ""


def preview_roll(viewer: Seat, sheet: ComputedSheet, attempt: Attempt) -> RollPreview:
    """For showing. A player's odds leave out a subject's obscurity, or typing names would reveal the GM's list."""
    preview = check_attempt(sheet, attempt, gms_terms=viewer.is_gm)
    name = preview.plan.attempt.subject
    if not preview.consults:
        return preview
    if not viewer.is_gm and not sheet.character.campaign.depth_of_knowledge:
        preview = replace(preview, caveat=UNKNOWN_OBSCURITY)
    prepared = subject_meant(sheet.character, name) if viewer.is_gm else None
    preview = with_obscurity(sheet, preview, prepared)
    tried = spoken_for(sheet.character, name, prepared)
    return replace(preview, obstacle=tried, needs_the_gm=False) if tried else preview


def visibilities_for(character: Character) -> list[Visibility]:
    """The default comes first."""
    if character.is_npc:
        return [Visibility.EVERYONE, Visibility.GM] if group_sight(character) else [Visibility.GM]
    return list(Visibility)
