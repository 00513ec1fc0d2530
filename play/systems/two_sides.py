from campaigns.models import Campaign
from play.systems.feats import FeatSystem
from rules.feats import Feat, FeatRoll, Worth
from rules.systems import System
from rules.two_sides.action import CoinRoll
from rules.two_sides.hexagrams import HEADS, TAILS
from rules.two_sides.sheet import is_yang


class TwoSides(FeatSystem):
    key = System.TWO_SIDES
    uses_coins = True

    def roll_for(self, campaign: Campaign, feat: Feat, worth: Worth) -> FeatRoll:
        return CoinRoll(worth.value, yang=is_yang(worth.rating))

    def counted_face(self, rating: str) -> int:
        return HEADS if is_yang(rating) else TAILS

    def button_words(self, roll: FeatRoll, *, real_dice: bool) -> str:
        return "Use my coins" if real_dice else "Toss three coins"
