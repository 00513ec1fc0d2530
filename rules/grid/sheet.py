"""One character's Grid: the allocation and its faults, the gauges, and what they are worth in a roll."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rules.feats import Fault, Feat, Tally, Worth, find
from rules.grid.shape import AVERAGE, Attribute, PointSet, Shape
from rules.ratings import Part, Rating
from rules.refusal import Refusal
from rules.words import counted, listed

CLASS = "class"
"""The id of that descriptor. A word has its column's."""
SECOND_WIND_TARGET = 10


@dataclass(frozen=True)
class Grid:
    name: str
    shape: Shape = field(default_factory=Shape)
    scores: Mapping[str, int] = field(default_factory=dict)
    lost: Mapping[str, int] = field(default_factory=dict)
    """From each gauge."""
    descriptors: Mapping[str, str] | None = None
    """None where the campaign has none."""
    burn_bonus: int = 1
    second_wind: bool = True
    winded: bool = False
    """A second wind has been tried since the last reflection."""
    is_npc: bool = False
    reallocated: frozenset[str] = frozenset()
    """Attributes that the player has changed in play, in a set that does not add up yet."""
    adjusted: Mapping[str, int] = field(default_factory=dict)
    """What the GM has added or taken away in play. It is in the scores, and outside the budget."""
    undoable: frozenset[str] = frozenset()
    """Gauges whose last damage the player can take back."""

    def score(self, attribute: Attribute) -> int:
        return self.scores.get(attribute.id, AVERAGE)

    def allocated(self, attribute: Attribute) -> int:
        return self.score(attribute) - self.adjusted.get(attribute.id, 0)

    def gauge(self, attribute: Attribute) -> int:
        return max(0, self.score(attribute) - self.lost.get(attribute.id, 0))

    def value(self, attribute: Attribute) -> int:
        return self.gauge(attribute) if attribute.has_gauge and attribute.row else self.score(attribute)

    def left(self, point_set: PointSet) -> int:
        return point_set.points - sum(map(self.allocated, point_set.attributes))

    def descriptor(self, descriptor_id: str) -> str:
        return (self.descriptors or {}).get(descriptor_id, "")

    @property
    def descriptor_ids(self) -> list[str]:
        words = dict.fromkeys(attribute.word_id for attribute in self.shape.attributes)
        return [] if self.descriptors is None else [CLASS, *words]

    @property
    def described(self) -> list[str]:
        return list(filter(None, map(self.descriptor, self.descriptor_ids)))

    @property
    def faults(self) -> list[Fault]:
        """The GM's own characters keep to no budget."""
        return [] if self.is_npc else list(self._faults())

    def is_whole(self, point_set: PointSet) -> bool:
        places = {point_set.id, *(attribute.id for attribute in point_set.attributes)}
        return not any(fault.place in places for fault in self.faults)

    def _require_finished(self, attribute: Attribute) -> None:
        """Or a set could be left a point short, and shared out afresh before every roll."""
        point_set = next(candidate for candidate in self.shape.point_sets if attribute in candidate.attributes)
        if any(member.id in self.reallocated for member in point_set.attributes) and not self.is_whole(point_set):
            raise Refusal(f"Finish sharing out the points in {point_set.name} first, on the whole sheet.", "rating")

    def _faults(self) -> Iterator[Fault]:
        shape = self.shape
        for attribute in shape.attributes:
            if not shape.lowest <= (score := self.allocated(attribute)) <= shape.highest:
                side = f"over the limit of {shape.highest}" if score > shape.highest else f"under {shape.lowest}"
                yield Fault(attribute.id, f"{attribute.name} {score} is {side}.")
        for point_set in shape.point_sets:
            if (left := self.left(point_set)) > 0:
                yield Fault(point_set.id, f"Spend {counted(left, 'more point')} in {point_set.name}.")
            elif left:
                yield Fault(point_set.id, f"Take back {counted(-left, 'point')} in {point_set.name}.")
        for missing in (descriptor for descriptor in self.descriptor_ids if not self.descriptor(descriptor)):
            what = {CLASS: "a class, such as Cop", "all": "one word"}.get(missing, f"a {missing.capitalize()} word")
            yield Fault(f"descriptor-{missing}", f"Give {self.name} {what}.")

    @property
    def tally(self) -> Tally | None:
        left = {point_set.name: self.left(point_set) for point_set in self.shape.point_sets if not self.is_npc}
        if len(left) > 1 and len(set(left.values())) == 1 and (each := min(left.values())) > 0:
            return Tally(each, f"point{'s' * (each != 1)} left in each {'row' if self.shape.by_rows else 'column'}")
        counts = [
            (sum(found.values()), f"{words} in {listed(found)}")
            for sign, words in ((1, "left"), (-1, "too many"))
            if (found := {name: points * sign for name, points in left.items() if points * sign > 0})
        ]
        if not counts:
            return None
        (count, words), *rest = counts
        return Tally(count, ", ".join([f"point{'s' * (count != 1)} {words}", *(f"{n} {more}" for n, more in rest)]))

    def ratings(self) -> list[Rating]:
        return [self._rating(attribute) for attribute in self.shape.attributes]

    def _rating(self, attribute: Attribute) -> Rating:
        score, value = self.score(attribute), self.value(attribute)
        parts: tuple[Part, ...] = (Part(attribute.name, score),)
        if value != score:
            parts += (Part("Lost from the gauge", value - score),)
        standing = f"gauge, {value} of {score}" if value != score else "attribute"
        return Rating(attribute.id, attribute.name, "attribute", standing, parts, str(value))

    def lists(self, name_or_id: str) -> bool:
        return find(self.shape.attributes, name_or_id) is not None

    @property
    def has_second_wind(self) -> bool:
        return self.second_wind and self.shape.faith is not None

    @property
    def spent_gauges(self) -> list[Attribute]:
        """Those that a second wind could mend."""
        others = [gauge for gauge in self.shape.gauges if self.has_second_wind and gauge != self.shape.faith]
        return [other for other in others if self.score(other) and not self.gauge(other)]

    def worth(self, feat: Feat) -> Worth:
        feat.refuse_all_but("claim_class", "claim_word", "burn", "second_wind")
        mended = self._mended_by(feat) if feat.second_wind else None
        attribute = self.shape.faith if mended else find(self.shape.attributes, feat.rating)
        if attribute is None:
            names = listed((member.name for member in self.shape.attributes), "or")
            raise Refusal(f"Pick an attribute to roll: {names}.", "rating")
        self._require_finished(attribute)
        parts = [self._rating(attribute).as_modifier()]
        for claim, claimed, what in (("claim_class", CLASS, "class"), ("claim_word", attribute.word_id, "word")):
            if getattr(feat, claim):
                if not self.descriptor(claimed):
                    raise Refusal(f"{self.name} has no {what} to claim. Leave it out.", claim)
                parts.append(Part(self.descriptor(claimed), 1, what))
        fuel = self._fuel(attribute) if feat.burn else None
        if fuel:
            parts.append(Part("Burned", self.burn_bonus, f"a point of {fuel.name}"))
        title = f"Second wind for {mended.name}" if mended else attribute.name
        burnable = self.shape.fuel_of(attribute)
        return Worth(
            title,
            tuple(parts),
            attribute.id,
            attribute.name,
            burns=fuel.id if fuel else "",
            mends=mended.id if mended else "",
            fuel=burnable.name if burnable and not mended else "",
        )

    def _fuel(self, attribute: Attribute) -> Attribute:
        fuel = self.shape.fuel_of(attribute)
        if fuel is None:
            raise Refusal("Only an Ability roll can burn, from the Power in its column. Leave that out.", "burn")
        self._require_finished(fuel)
        if not self.gauge(fuel):
            raise Refusal(f"{self.name}’s {fuel.name} gauge is empty, so there is nothing to burn.", "burn")
        return fuel

    def _mended_by(self, feat: Feat) -> Attribute:
        if not (self.has_second_wind and self.shape.faith):
            raise Refusal("This campaign has no second wind.", "second_wind")
        mended = find(self.spent_gauges, feat.second_wind)
        if mended is None:
            raise Refusal("A second wind is for a Physical or Mental gauge that is at 0.", "second_wind")
        if self.winded and not feat.repeat:
            raise Refusal(f"{self.name} has tried a second wind, and must reflect before another.", "second_wind")
        if feat.burn:
            raise Refusal("A second wind never costs Power. Leave the burning out.", "burn")
        if feat.rating and not find([self.shape.faith], feat.rating):
            raise Refusal(f"A second wind rolls {self.shape.faith.name}. Leave the rating out.", "rating")
        if feat.target not in (None, SECOND_WIND_TARGET):
            raise Refusal(f"A second wind’s target is always {SECOND_WIND_TARGET}.", "target")
        return mended
