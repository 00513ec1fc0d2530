"""A question for each period of a life, and the Edges that fit its answer. They are in prompts.yaml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from characters.ready_made.stock import whole_stock
from libraries.models import Edge
from libraries.starter import KITS
from rules.edge.life import Life, Period
from rules.words import name_key, search_key

USUAL_PACE, SLOWEST_HUMAN_PACE = 5, 10
MOST_FITTING = 6
STEM = 5
"""Letters by which two words count as the same."""
_COMMON = re.compile(
    "about|after|always|every|from|have|into|never|some|that|their|the[mny]|were|what|when|with|years?"
)

Suggestion = tuple[str, str]
"""An Edge's name and its kind."""


@dataclass(frozen=True)
class Answer:
    story: str
    edges: list[Suggestion]


@dataclass(frozen=True)
class Prompt:
    until: int
    question: str
    answers: list[Answer]


@cache
def all_prompts() -> list[Prompt]:
    written = yaml.safe_load(files("characters.sections.timeline").joinpath("prompts.yaml").read_text(encoding="utf-8"))
    return [
        Prompt(
            prompt["until"],
            prompt["question"],
            [Answer(one["story"], [(name, kind) for name, kind in one["edges"]]) for one in prompt["answers"]],
        )
        for prompt in written
    ]


def prompt_for(life: Life, period: Period) -> Prompt:
    """Somebody who lives far more slowly is asked what a human would be, at the same period."""
    age = period.age if life.pace <= SLOWEST_HUMAN_PACE else period.number * USUAL_PACE
    return next((prompt for prompt in all_prompts() if age <= prompt.until), all_prompts()[-1])


def untaken(life: Life, period: Period, edges: Iterable[Suggestion]) -> list[Suggestion]:
    """Those that no other period has, and that the GM has not granted."""
    others = [chapter for number, chapter in life.chapters.items() if number != period.number]
    names = [*(edge.name for edge in life.grants), *(name for one in others for name in (one.name, one.core_name))]
    taken = set(map(name_key, names))
    return [edge for edge in edges if name_key(edge[0]) not in taken]


def fitting(story: str, suggested: Iterable[Edge]) -> list[Suggestion]:
    """For a story in the player's own words: the Edges that share a word with it, those that do so by name first."""
    stems = _stems(story)
    answers = [answer for prompt in all_prompts() for answer in prompt.answers]
    known = [((edge.name, edge.kind), edge.description) for edge in suggested if not edge.supernatural]
    known += [(edge, answer.story) for answer in answers for edge in answer.edges]
    lives = [period for kit in KITS for stock in whole_stock(kit).values() for period in stock.life]
    known += [((name, kind), words) for words, name, kind in lives]
    by_name = [edge for edge, _ in known if stems & _stems(edge[0])]
    by_words = [edge for edge, words in known if stems & _stems(words)]
    return list({edge[0]: edge for edge in (*by_name, *by_words)}.values())[:MOST_FITTING]


@lru_cache(2000)
def _stems(words: str) -> frozenset[str]:
    found = (word for word in re.findall(r"\w{4,}", search_key(words)) if not _COMMON.fullmatch(word))
    return frozenset(re.sub(r"(ing|ed|ers?|ors?|s)$", "", word)[:STEM] for word in found)
