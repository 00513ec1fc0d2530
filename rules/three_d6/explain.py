"""Requirements in words."""

from rules.three_d6.library import Imposition, Kind, Library, Skill
from rules.three_d6.moves import Move
from rules.three_d6.requirements import (
    Degree,
    Group,
    Mode,
    Need,
    NeedsInsanity,
    NeedsMove,
    NeedsSkill,
    NeedsTrait,
    Requirement,
    unmet_needs,
)
from rules.three_d6.sheet import Sheet
from rules.words import listed, signed


def described(requirement: Requirement, library: Library, nested: bool = False) -> str:
    match requirement:
        case NeedsInsanity():
            return f"a {requirement.at_least.label} insanity"
        case NeedsTrait():
            return f"{library.name_of(requirement.subject)} {signed(requirement.at_least)}"
        case NeedsSkill() | NeedsMove() if library.hides(requirement.subject):
            return library.name_of(requirement.subject)
        case NeedsSkill():
            return rank_name(library.skills[requirement.subject], requirement.at_least)
        case NeedsMove():
            return f"the move {library.name_of(requirement.subject)}"
        case Group():
            several = len(requirement.parts) > 1
            parts = [described(part, library, nested or several) for part in requirement.parts]
            words = listed(parts, "and" if requirement.mode is Mode.ALL else "or")
            return f"({words})" if nested and several else words


def _held(need: Need, sheet: Sheet) -> str:
    match need:
        case NeedsInsanity():
            degree = sheet.insanity_degree()
            return f"a {Degree(degree).label} one" if degree else "no insanity"
        case NeedsTrait():
            return f"{sheet.library.name_of(need.subject)} {signed(sheet.trait_value(need.subject))}"
        case NeedsSkill() | NeedsMove() if sheet.library.hides(need.subject):
            return "not found it"
        case NeedsSkill():
            skill = sheet.library.skills[need.subject]
            rank = sheet.effective_rank(skill)
            if rank < min(need.at_least, sheet.bought_rank(skill)):
                return f"{skill.name} {sheet.bought_rank(skill)}, but it counts as {rank}"
            return rank_name(skill, rank) if rank else f"no {skill.name}"
        case NeedsMove():
            move = sheet.library.moves[need.subject]
            return f"{move.name}, but it is dormant" if sheet.holds(move) else f"no {move.name}"


def shortfall(requirement: Requirement, sheet: Sheet) -> str:
    """Such as: "a Major insanity; Ilse has a Minor one"."""
    held = dict.fromkeys(_held(need, sheet) for need in unmet_needs(requirement, sheet))
    return f"{described(requirement, sheet.library)}; {sheet.name} has {listed(held)}"


def imposed(imposition: Imposition, library: Library) -> str:
    effects = []
    if imposition.insanity:
        effects.append(f"a {imposition.insanity.label} insanity")
    if imposition.trait:
        effects.append(f"{library.name_of(imposition.trait)} {signed(imposition.change)}")
    return listed(effects)


def nature(skill: Skill, library: Library) -> list[str]:
    """What a player should know before buying, a sentence each."""
    lines = []
    if skill.minor_of:
        related = library.name_of(skill.minor_of)
        lines.append(f"A minor skill: it rolls as {related}{', and is free with it' if skill.free else ''}.")
    if skill.is_language:
        if skill.kind is not Kind.LANGUAGE:
            lines.append(f"An {skill.kind}." if skill.kind is Kind.ETIQUETTE else f"A {skill.kind}.")
        if skill.starting:
            lines.append("The common tongue: everyone is Fluent, free.")
    elif skill.starting:
        lines.append("Everyone starts with it." if skill.minor else "Everyone starts with rank 1, free.")
    if skill.limited_to:
        lines.append(f"Limited to the rank in {library.name_of(skill.limited_to)}.")
    if skill.imposes:
        effects = [
            imposed(what, library) if skill.minor else f"{imposed(what, library)} at rank {rank}"
            for rank, what in skill.imposes.items()
        ]
        lines.append(f"It imposes, for good: {listed(effects)}.")
    grants = [
        f"{rank_subject(skill, rank)} grants the move {move.name}."
        for rank, move in library.grants.get(skill.id, ())
        if not move.retired
    ]
    return lines + grants


def requirements(skill: Skill, library: Library) -> list[str]:
    return [f"{rank_subject(skill, rank)} needs {described(needs, library)}." for rank, needs in skill.requires.items()]


def rank_subject(skill: Skill, rank: int) -> str:
    return "It" if skill.minor else f"Rank {rank}"


def rank_name(skill: Skill, rank: int) -> str:
    if skill.is_language:
        return f"{skill.name} ({skill.rank_names.get(rank, rank)})"
    return skill.name if skill.minor and rank == 1 else f"{skill.name} {rank}"


def why_dormant(move: Move, sheet: Sheet) -> str:
    """What a move that is held lacks, in the form of `shortfall`."""
    if not move.requires.met_by(sheet):
        return shortfall(move.requires, sheet)
    return shortfall(Group(Mode.ANY, tuple(NeedsSkill(*grant) for grant in move.granted_by)), sheet)
