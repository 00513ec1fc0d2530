"""The skills section as a plain source of values, for a campaign that rolls it with Double."""

from dataclasses import dataclass

from rules.feats import Fault, Feat, Worth
from rules.ratings import Rating
from rules.three_d6.attempts import on_offer
from rules.three_d6.library import Trait
from rules.three_d6.sheet import Sheet


@dataclass(frozen=True)
class Ranks:
    sheet: Sheet
    faults: tuple[Fault, ...] = ()

    tally = None

    def ratings(self) -> list[Rating]:
        return self.sheet.ratings()

    def lists(self, name_or_id: str) -> bool:
        return self.sheet.library.find(name_or_id) is not None

    def worth(self, feat: Feat) -> Worth:
        feat.refuse_all_but()
        if not feat.rating:
            return Worth("Something untrained", ())
        entry = on_offer(self.sheet, feat.rating, "rating")
        rating = self.sheet.trait_rating(entry) if isinstance(entry, Trait) else self.sheet.skill_rating(entry)
        return Worth(rating.name, (rating.as_modifier(),), rating.id, rating.name)
