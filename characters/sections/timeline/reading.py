from dataclasses import dataclass
from typing import Any

from campaigns.models import Seat
from characters.models import Character
from characters.sections.timeline import models
from characters.sections.timeline.drawing import stretches
from characters.sections.timeline.prompts import fitting, prompt_for, untaken
from libraries.access import suggested_edges
from libraries.models import Edge as SuggestedEdge
from rules.edge.edges import MORTAL_KINDS, Edge, Kind
from rules.edge.life import Chapter, Life, Period


def stored_life(character: Character) -> models.Life:
    return next(iter(character.lives.all()), None) or models.Life(character=character)


def read(character: Character) -> Life:
    row, campaign = stored_life(character), character.campaign
    return Life(
        name=character.name,
        age=row.age,
        pace=row.pace or (None if character.is_draft else row.settled_pace) or campaign.period_years,
        chapters={chapter.number: _chapter(chapter) for chapter in character.chapters.all()},
        grants=tuple(edge_of(grant) for grant in character.grants.all()),
        low_fantasy=campaign.low_fantasy,
        deity=row.deity,
        is_npc=character.is_npc,
    )


def edge_of(grant: models.Grant) -> Edge:
    return Edge(grant.pk, grant.name, Kind(grant.kind), grant.core, grant.supernatural)


def _chapter(row: models.Chapter) -> Chapter:
    core_kind = Kind(row.core_kind) if row.core_kind else None
    return Chapter(row.story, row.name, Kind(row.kind), row.supernatural, row.promotes, row.core_name, core_kind)


@dataclass(frozen=True)
class Leave:
    """In play, a player fills in what is new or no longer fits. The rest is settled, but for its story."""

    promotion: bool
    arrival: bool

    @classmethod
    def at(cls, period: Period | None, character: Character, viewer: Seat) -> "Leave":
        free = viewer.is_gm or character.is_draft
        open_to_them = {fault.place.partition("-")[0] for fault in period.faults} if period else set()
        return cls(free or "promotion" in open_to_them, free or "arrival" in open_to_them)


def may_set_age(life: Life, character: Character, viewer: Seat) -> bool:
    return viewer.is_gm or character.is_draft or life.age is None


def page(life: Life, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
    unfinished = [other for other in life.periods if other.faults]
    asked_for = [other for other in life.periods if str(other.number) == query.get("period")]
    period = next(iter(asked_for or unfinished or life.periods[-1:]), None)
    later = [other for other in unfinished if period and other.number > period.number]
    suggested = suggested_edges(viewer, supernatural=life.low_fantasy)
    return {
        **(_prompting(life, period, suggested) if period else {}),
        "stretches": stretches(life),
        "period": period,
        "clashing": [
            other for other in unfinished if period and other.number < period.number and other.number in life.chapters
        ],
        "onward": next((other for other in later or unfinished if other != period), None),
        "leave": Leave.at(period, character, viewer),
        "may_set_age": may_set_age(life, character, viewer),
        "ages": [life.pace * periods for periods in (3, 4, 5, 6, 8, 12)],
        "own_pace": stored_life(character).pace,
        "kinds": MORTAL_KINDS,
        "all_kinds": list(Kind),
        "suggested": suggested,
    }


def _prompting(life: Life, period: Period, suggested: list[SuggestedEdge]) -> dict[str, Any]:
    """The Edges that fit each answer that is offered, and the one that was typed."""
    prompt, story = prompt_for(life, period), period.chapter.story
    fits = {answer.story: answer.edges for answer in prompt.answers}
    if story and story not in fits:
        fits[story] = fitting(story, suggested)
    return {"prompt": prompt, "fits": {words: untaken(life, period, edges) for words, edges in fits.items()}}
