"""What a change to the library would do to a character's skills."""

from collections.abc import Iterator

from characters.sheets import ComputedSheet
from rules.words import listed


def changes_in_words(was: ComputedSheet, sheet: ComputedSheet, touched: set[str]) -> Iterator[str]:
    def held(computed: ComputedSheet) -> dict[str, str]:
        skill_sheet = computed.skill_sheet
        standings = {rating.id: rating.shown for rating in skill_sheet.ratings()}
        standings |= {language.id: skill_sheet.skill_rating(language).standing for language in skill_sheet.languages}
        return standings | {
            move.id: "usable" if skill_sheet.can_make(move) else "dormant" for move in skill_sheet.moves
        }

    old, new, name_of = held(was), held(sheet), sheet.library.name_of
    yield from (
        f"{name_of(key)} goes from {old[key]} to {new[key]}." for key in old if new.get(key, old[key]) != old[key]
    )
    lists = (
        ("Gains {}.", [key for key in new if key not in old]),
        ("Loses {}.", [key for key in old if key not in new]),
        ("Has {}, which this changes.", [key for key in old if key in touched and new.get(key) == old[key]]),
    )
    yield from (words.format(listed(map(name_of, ids))) for words, ids in lists if ids)
    before = was.skill_sheet.insanities
    if imposed := [insanity.name for insanity in sheet.skill_sheet.insanities if insanity not in before]:
        yield f"Suffers {listed(imposed)}."
