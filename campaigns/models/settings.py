"""Each setting's label, help and limits stand here once, for the settings page and the API alike."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from rules.after_dark.contest import OVERKILL, Call
from rules.after_dark.villagers import Damage
from rules.double import Way
from rules.grid.shape import Column, Row, Shape
from rules.systems import System
from rules.two_sides.hexagrams import LINES
from rules.two_sides.sheet import PAIRS, side_id

OFF, BOTH = "off", "both"
LONGEST_SIDE = 24
SIDES = tuple(side_id(number, yang=yang) for number in range(LINES, 0, -1) for yang in (True, False))


def _number(
    label: str, default: int, lowest: int, highest: int, help_text: str = ""
) -> "models.IntegerField[int, int]":
    limits = [MinValueValidator(lowest), MaxValueValidator(highest)]
    return models.IntegerField(label, default=default, validators=limits, help_text=help_text)


def _one_of(label: str, choices: dict[str, str], help_text: str = "") -> "models.CharField[str, str]":
    """The first is the default."""
    plain = {str(key): words for key, words in choices.items()}
    return models.CharField(label, max_length=16, choices=plain, default=next(iter(plain)), help_text=help_text)


def _side(number: int, *, yang: bool) -> "models.CharField[str, str]":
    label = f"Line {number}, {'solid (yang)' if yang else 'broken (yin)'}"
    return models.CharField(label, max_length=LONGEST_SIDE, default=PAIRS[number - 1][not yang])


class Settings(models.Model):
    class RankCost(models.TextChoices):
        FLAT = "flat", "Each rank costs 1 XP"
        ESCALATING = "escalating", "A rank costs its own number: 1, 2, 3, then 4 XP"

    class ExtremeRolls(models.TextChoices):
        WARN = "warn", "Warn, and mark the roll if it is made anyway"
        GM_ONLY = "gm_only", "Allow it only when the GM asks for it"

    class LanguageTest(models.TextChoices):
        COIN = "coin", "A coin"
        D6 = "d6", "A d6, against a difficulty that the GM sets each time"

    real_dice = models.BooleanField(
        "Players may throw real dice and type the faces", default=False, help_text="The log marks those rolls."
    )
    open_sheets = models.BooleanField(
        "Players can see each other’s numbers",
        default=True,
        help_text="Either way, a roll that everyone sees shows its modifiers.",
    )
    player_whispers = models.BooleanField(
        "Players can whisper to each other", default=False, help_text="GMs read those too, and the players are told so."
    )
    ready_made = models.BooleanField(
        "Offer Thrice’s ready-made characters",
        default=True,
        help_text="A player takes one with a tap. Those that you make to offer are listed either way.",
    )

    # What a custom campaign is made of.
    skills_by = _one_of(
        "Skills",
        {System.THREE_D6: "Rolled with 3d6, with moves", System.DOUBLE: "Rolled with Double", OFF: "No skills"},
    )
    timeline_by = _one_of(
        "A life timeline",
        {System.EDGE: "Rolled with one die", System.DOUBLE: "Rolled with Double", OFF: "No timeline"},
    )
    grid_by = _one_of("The Grid", {System.DOUBLE: "Rolled with Double", OFF: "No Grid"})

    starting_xp = _number(
        "XP for a new character",
        3,
        0,
        999,
        "XP buys ranks in skills. Characters already in play keep what they started with.",
    )
    rank_cost = models.CharField(
        "What ranks cost",
        max_length=16,
        choices=RankCost,
        default=RankCost.FLAT,
        help_text="Rising costs favour broad characters. Ranks already in play keep the price that was paid.",
    )
    trait_total = _number(
        "Most that a new character’s traits may add up to", 1, 0, 99, "Each trait starts between −1 and +2."
    )
    extreme_rolls = models.CharField(
        "When a roll is almost sure to succeed, or likely to fail",
        max_length=16,
        choices=ExtremeRolls,
        default=ExtremeRolls.WARN,
        help_text="Under 10% to fail is trivial and over 60% is prohibitive. The GM normally just says what happens.",
    )
    language_test = models.CharField(
        "What settles a language that is only Passing, and eavesdropping",
        max_length=16,
        choices=LanguageTest,
        default=LanguageTest.COIN,
        help_text="Either way, only the GM sees how it falls.",
    )
    depth_of_knowledge = models.BooleanField(
        "Depth of Knowledge",
        default=False,
        help_text="Consult Knowledge has no difficulty. Instead, the higher the result, the deeper the facts learned.",
    )

    criticals = models.BooleanField(
        "Criticals and fumbles", default=False, help_text="A 6 is a critical success, and a 1 that fails is a fumble."
    )
    pick_supernatural = models.BooleanField(
        "Players may pick supernatural Edges",
        default=False,
        help_text="One never fails where it applies. You can give them either way.",
    )

    period_years = _number(
        "Years in a period", 5, 1, 100, "Each period brings an Edge. You can set another pace on any one sheet."
    )
    low_fantasy = models.BooleanField(
        "Low fantasy",
        default=False,
        help_text="A supernatural Edge takes a period like any other. Otherwise you grant them, at any moment.",
    )

    dropped_column = _one_of("Drop a column", {OFF: "None"} | {column.value: column.capitalize() for column in Column})
    dropped_row = _one_of(
        "Drop a row", {OFF: "None"} | {row.value: row.capitalize() for row in Row}, "A set of two shares 7 points."
    )
    compress = _one_of(
        "Compress it",
        {OFF: "No", "rows": "To just Power, Ability and Presence", "columns": "To just Physical, Mental and Spiritual"},
    )
    grid_sets = _one_of("Points are shared within", {"columns": "Each column", "rows": "Each row"})
    # Within these limits, every set can be completed.
    lowest_attribute = _number("Lowest attribute", 1, 0, 3, "From 0 to 3, which is average.")
    highest_attribute = _number(
        "Highest attribute", 6, 4, 10, "From 4 to 10, so that every set can add up. 6 is exceptional."
    )
    descriptors = models.BooleanField(
        "Descriptors", default=True, help_text="A class, and a word for each column. Each gives +1 where it applies."
    )
    burn_bonus = _number("Bonus for burning a point of Power", 1, 1, 6)
    second_wind = models.BooleanField(
        "Second wind", default=True, help_text="At an empty gauge, a roll of Spiritual Power can put 1 point back."
    )

    blunder = _one_of(
        "A first die of 1 is a blunder on",
        {
            Way.CAREFUL: "Careful rolls: they must go on, and a success is stuck",
            Way.RECKLESS: "Reckless rolls: a success is stuck",
        },
    )

    destiny = _number("Destiny points", 10, 0, 99, "Each villager’s, for a whole game. It applies from the next game.")
    damage_rule = _one_of(
        "Damage",
        {
            Damage.POWER: "Comes off Power, and kills at 0",
            Damage.LEVELS: "Moves down levels: bruised, wounded (−1 Power), dead",
        },
        "It applies from the next game.",
    )
    overkill = _number("Overkill from a margin of", OVERKILL, 2, 20, "Overkill doubles the damage.")
    fight_calls = _one_of(
        "In a day fight, either side can call for",
        {BOTH: "Dice or sealed bids", Call.DICE: "Dice", Call.BIDS: "Sealed bids", OFF: "Neither"},
    )
    fights_need_leave = models.BooleanField("A fight needs the GM’s leave", default=False)
    reveal_the_dead = models.BooleanField("The night role of the dead and banished is revealed", default=True)

    yang_1 = _side(1, yang=True)
    yin_1 = _side(1, yang=False)
    yang_2 = _side(2, yang=True)
    yin_2 = _side(2, yang=False)
    yang_3 = _side(3, yang=True)
    yin_3 = _side(3, yang=False)
    yang_4 = _side(4, yang=True)
    yin_4 = _side(4, yang=False)
    yang_5 = _side(5, yang=True)
    yin_5 = _side(5, yang=False)
    yang_6 = _side(6, yang=True)
    yin_6 = _side(6, yang=False)

    class Meta:
        abstract = True

    @property
    def calls(self) -> list[Call]:
        """What a day fight can be given, beyond its plain totals."""
        return [call for call in (Call.DICE, Call.BIDS) if self.fight_calls in (BOTH, call)]

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Yang and yin, from the bottom line up."""
        names = [getattr(self, side) for side in reversed(SIDES)]
        return list(zip(names[1::2], names[::2], strict=True))

    @property
    def grid_shape(self) -> Shape:
        shaping = (self.dropped_column, self.dropped_row, self.compress, self.grid_sets)
        return Shape(*shaping, self.lowest_attribute, self.highest_attribute)
