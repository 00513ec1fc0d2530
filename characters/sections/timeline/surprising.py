from random import Random
from typing import Any

from campaigns.models import Seat
from characters.access import character_for
from characters.sections.timeline.actions import change_life, write_period
from characters.sections.timeline.prompts import all_prompts, prompt_for, untaken
from characters.sections.timeline.reading import read
from rules.edge.life import Life, Period

PERIODS_LIVED = range(4, 9)


def live_at_random(actor: Seat, character_id: str, random: Random) -> None:
    life = read(character_for(actor, character_id))
    if life.age is None and not life.deity:
        change_life(actor, character_id, age=life.pace * random.choice(PERIODS_LIVED))
        life = read(character_for(actor, character_id))
    for number in range(1, life.lived + 1):
        if changes := _mended(life, life.periods[number - 1], random):
            write_period(actor, character_id, number, **changes)
            life = read(character_for(actor, character_id))


def _mended(life: Life, period: Period, random: Random) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if period.promotes and not period.promoted and period.candidates:
        changes |= {"promotes": random.choice(list(period.candidates)), "core_name": "", "core_kind": ""}
    if not period.arrived:
        for prompt in (prompt_for(life, period), *reversed(all_prompts())):  # A very long life runs through one.
            offered = [(one.story, edge) for one in prompt.answers for edge in untaken(life, period, one.edges)]
            told = {chapter.story for chapter in life.chapters.values()}
            if offered:
                story, (name, kind) = random.choice([one for one in offered if one[0] not in told] or offered)
                return changes | {
                    "story": period.chapter.story or story,
                    "name": name,
                    "kind": kind,
                    "supernatural": False,
                }
    return changes
