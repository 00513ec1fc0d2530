"""Pinning a goal, and telling its player how it stands."""

from campaigns.models import Audience, Entry, Seat
from campaigns.writing import writing
from characters.access import Sight
from characters.actions.editing import Editing, editing
from characters.goals import aimed_at, goal_in_words, library_known_to, route_of, usual_rank
from characters.sheets import ComputedSheet, load_sheet
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.routes import Route, Step


def pin_goal(actor: Seat, character_id: str, skill: str, rank: int | None = None) -> None:
    """`skill` is the name or id of a skill, a language or a move. It takes the place of any other goal."""
    with editing(actor, character_id, section=Section.SKILLS) as edit:
        sheet, character = edit.load_sheet(), edit.character
        entry = aimed_at(sheet.library, skill)
        goal = (entry.id, usual_rank(sheet, entry) if rank is None else rank)
        route = route_of(sheet, goal)
        if route.is_reached:
            raise Refusal(f"{character.name} has {route.goal.name} already. Aim higher.", "rank")
        step = _affordable_step(sheet, route)
        (character.goal, character.goal_rank), character.affordable_step = goal, step.name if step else ""
        _keep(edit)


def drop_goal(actor: Seat, character_id: str) -> None:
    with editing(actor, character_id) as edit:
        _end(edit, "")


def follow_goal(edit: Editing) -> None:
    """After anything that can bring it nearer, or put an end to it."""
    character = edit.character
    if not character.goal:
        return
    sheet = load_sheet(character, library_known_to(character))
    entry = sheet.library.moves.get(character.goal) or sheet.library.skills.get(character.goal)
    if entry is None:
        _end(edit, f"{character.name}’s goal has ended: it is no longer in the library.")
    elif entry.retired:
        _end(edit, f"{character.name}’s goal has ended: the GM has retired {entry.name}.")
    elif character.in_play and Section.SKILLS in sheet.sections:
        _tell_how_it_stands(edit, sheet)


def follow_every_goal(gm: Seat) -> None:
    if not gm.campaign.characters.exclude(goal="").exists():
        return
    with writing(gm, throttled=False) as write:
        for character in write.campaign.characters.exclude(goal="").select_related("seat"):
            follow_goal(Editing(write, character))


def _tell_how_it_stands(edit: Editing, sheet: ComputedSheet) -> None:
    character = edit.character
    try:
        route = route_of(sheet, (character.goal, character.goal_rank))
    except Refusal:
        route = None  # The sheet says why, and the way may open again.
    if route and route.is_reached:
        _end(edit, f"{character.name} has reached their goal: {route.goal.name}.")
        return
    step = _affordable_step(sheet, route) if route else None
    if character.affordable_step != (name := step.name if step else ""):
        character.affordable_step = name
        _keep(edit)
        if step:
            what = "their goal," if step.name == goal_in_words(sheet) else f"the next step to {goal_in_words(sheet)}:"
            _tell(edit, f"{character.name} can afford {what} {step.name}, for {step.xp} XP.")


def _affordable_step(sheet: ComputedSheet, route: Route) -> Step | None:
    step = route.ways[0].next_purchase
    return step if step and sheet.budget and step.xp <= sheet.xp else None


def _end(edit: Editing, news: str) -> None:
    edit.character.goal = edit.character.affordable_step = ""
    _keep(edit)
    if news:
        _tell(edit, news)


def _keep(edit: Editing) -> None:
    edit.character.save(update_fields=["goal", "goal_rank", "affordable_step"])
    edit.touch(Sight.WHOLE)


def _tell(edit: Editing, news: str) -> None:
    edit.write.append(Entry.NOTICE, news, Audience.PRIVATE, edit.character.seat, signed=False)
