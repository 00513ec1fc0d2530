from campaigns.models import Campaign
from play.systems.feats import FeatSystem
from rules.double import LOWEST_TARGET, STANDARD, TARGETS, DoubleRoll, Way
from rules.feats import Feat, FeatRoll, Worth, checked_target
from rules.systems import System


class Double(FeatSystem):
    key = System.DOUBLE
    can_be_left_open = True
    usual_target = STANDARD
    targets = TARGETS
    target_advice = "Double: 8 easy, 10 standard, 12 hard, 15 very hard."

    def roll_for(self, campaign: Campaign, feat: Feat, worth: Worth) -> FeatRoll:
        target = checked_target(feat.target, STANDARD, LOWEST_TARGET)
        return DoubleRoll(worth.value, target, Way.CAREFUL if feat.careful else Way.RECKLESS, Way(campaign.blunder))
