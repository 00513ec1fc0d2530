"""A character's route to a goal, as its player may know it."""

from dataclasses import dataclass, replace
from functools import cached_property

from campaigns.models import Seat
from characters.access import Sight, characters_in_sight, sight_of
from characters.models import Character
from characters.sheets import ComputedSheet, load_sheets
from libraries.access import library_for, library_of
from libraries.graphs import Graph, Node, laid_out, without_shortcuts
from rules.refusal import Refusal
from rules.three_d6.building import lock_on
from rules.three_d6.library import Library, Skill, SkillRank
from rules.three_d6.moves import Move
from rules.three_d6.routes import Route, State, Step, Way, name_of, need_for, route_to

MOST_DRAWN = 24
"""Steps. A longer way is only listed."""


def library_known_to(character: Character) -> Library:
    return library_for(character.seat) if character.seat else library_of(character.campaign_id)


def aimed_at(library: Library, name_or_id: str) -> Skill | Move:
    """A skill or a language, before a move of the same name."""
    if not isinstance(library.find(name_or_id), Skill) and (move := library.find_move(name_or_id)):
        return move
    return library.skill(name_or_id)


def usual_rank(sheet: ComputedSheet, entry: Skill | Move) -> int:
    """The first that is locked, or else the highest."""
    if isinstance(entry, Move):
        return 1
    lock = lock_on(sheet.skill_sheet, entry, entry.ranks[-1])
    return lock.rank if lock else entry.ranks[-1]


def pinned_goal(sheet: ComputedSheet) -> SkillRank | None:
    character = sheet.character
    return None if sheet.library.hides(character.goal) else (character.goal, character.goal_rank)


def goal_in_words(sheet: ComputedSheet) -> str:
    goal = pinned_goal(sheet)
    return name_of(need_for(sheet.library, goal), sheet.library) if goal else ""


def route_of(sheet: ComputedSheet, goal: SkillRank) -> Route:
    """Even for a GM it leads through nothing that is hidden from the character's player."""
    known = library_known_to(sheet.character) if sheet.library.secrets else sheet.library
    if known.hides(goal[0]):
        name = sheet.library.name_of(goal[0])
        raise Refusal(f"{name} is secret. Show it to {sheet.character.name}’s player first.", "skill")
    skill_sheet = sheet.skill_sheet if known is sheet.library else replace(sheet.skill_sheet, library=known)
    return route_to(skill_sheet, goal, sheet.budget)


@dataclass(frozen=True)
class Plan:
    """A route, ready for a page or the API."""

    viewer: Seat
    sheet: ComputedSheet
    goal: SkillRank

    @property
    def name(self) -> str:
        return name_of(need_for(self.sheet.library, self.goal), self.sheet.library)

    @property
    def is_pinned(self) -> bool:
        return self.goal == pinned_goal(self.sheet)

    @property
    def ranks(self) -> range:
        skill = self.sheet.library.skills.get(self.goal[0])
        return skill.ranks if skill else range(1, 2)

    @cached_property
    def _found(self) -> Route | str:
        try:
            return route_of(self.sheet, self.goal)
        except Refusal as refusal:
            return refusal.message

    @property
    def route(self) -> Route | None:
        return self._found if isinstance(self._found, Route) else None

    @property
    def obstacle(self) -> str:
        return self._found if isinstance(self._found, str) else ""

    @cached_property
    def _party(self) -> list[ComputedSheet]:
        """The others in play whose ranks the viewer can see."""
        playing = characters_in_sight(self.viewer).filter(state=Character.State.PLAYING, is_npc=False, on_offer=False)
        others = [other for other in playing if other != self.sheet.character]
        return load_sheets([one for one in others if sight_of(one, self.viewer) >= Sight.RATINGS], self.sheet.library)

    def teachers_of(self, step: Step) -> list[str]:
        """A draft needs none."""
        if step.kind != "rank" or step.state not in (State.OPEN, State.LOCKED) or self.sheet.character.is_draft:
            return []
        return [other.character.name for other in self._party if step.need.met_by(other.skill_sheet)]

    @staticmethod
    def graph_of(way: Way) -> Graph | None:
        steps = {step.key: step for step in (*way.held, *way.steps)}
        if len(steps) > MOST_DRAWN:
            return None
        before = without_shortcuts({key: [one for one in step.after if one in steps] for key, step in steps.items()})
        drawn = laid_out([Node(key, step, dict.fromkeys(before[key], False)) for key, step in steps.items()])
        return drawn if drawn.fits else None
