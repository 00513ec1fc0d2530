"""Copies are numbered in the order that the players meet them, so that no gap tells of a hidden one."""

import re

from campaigns.models import Audience
from campaigns.writing import Writing
from characters.access import group_sight
from characters.models import Character
from web.text import LONGEST_NAME

_NUMBERED = re.compile(r"(.+) ([0-9]{1,6})")


def stem_of(name: str) -> str:
    numbered = _NUMBERED.fullmatch(name)
    return (numbered[1] if numbered else name)[: LONGEST_NAME - 7].strip()


def highest_met(write: Writing, stem: str) -> int:
    """One that the players know by the bare name counts as the first."""
    highest = 0
    for other in write.campaign.characters.filter(name__startswith=stem, copy_of=""):
        numbered = _NUMBERED.fullmatch(other.name)
        if other.name == stem and group_sight(other):
            highest = max(highest, 1)
        elif numbered and numbered[1] == stem and group_sight(other):
            highest = max(highest, int(numbered[2]))
    return highest


def settle_number(write: Writing, copy: Character) -> None:
    """As it is shown."""
    stem = copy.copy_of
    copy.name, copy.copy_of = f"{stem} {highest_met(write, stem) + 1}", ""
    copy.save()
    number_the_hidden(write, stem)


def number_the_hidden(write: Writing, stem: str) -> None:
    """For now, they follow those who have been met."""
    for number, copy in enumerate(write.campaign.characters.filter(copy_of=stem), highest_met(write, stem) + 1):
        if copy.name != (name := f"{stem} {number}"):
            copy.name = name
            copy.save(update_fields=["name"])
            write.touch(copy.pk, Audience.GM)
