"""Sheets over the starter library, by name."""

from libraries.contents import Contents
from libraries.merging import merged
from libraries.starter import starter_file
from rules.three_d6.requirements import DEGREES
from rules.three_d6.sheet import Insanity, Sheet


def read_library(written):
    return merged(Contents(), written).offers


STARTER = read_library(starter_file())


def library_of(*skills, traits=("Willpower", "Charisma")):
    return read_library({"traits": [{"name": name} for name in traits], "skills": list(skills)})


def sheet_of(ranks=(), traits=(), insanity=None, library=STARTER):
    return Sheet(
        library,
        "Ilse",
        chosen_traits={library.trait(name).id: value for name, value in dict(traits).items()},
        purchases={library.skill(name).id: rank for name, rank in dict(ranks).items()},
        own_insanities=(Insanity("Bells", DEGREES[insanity]),) if insanity else (),
    )


def effective(sheet, name):
    return sheet.effective_rank(sheet.library.skill(name))


def value(sheet, name):
    return sheet.skill_rating(sheet.library.skill(name)).value
