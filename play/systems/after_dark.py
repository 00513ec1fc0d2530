from campaigns.models import Campaign
from play.systems.feats import FeatSystem
from rules.after_dark.sheet import NO_ROLLS
from rules.feats import Feat, FeatRoll, Worth
from rules.refusal import Refusal
from rules.systems import System


class AfterDark(FeatSystem):
    """It has fights and votes, in `play.village`, and no rolls."""

    key = System.AFTER_DARK

    def for_feats(self, section: str) -> FeatSystem:
        raise Refusal(NO_ROLLS)

    def roll_for(self, campaign: Campaign, feat: Feat, worth: Worth) -> FeatRoll:
        raise Refusal(NO_ROLLS)
