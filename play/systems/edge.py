from types import MappingProxyType

from campaigns.models import Campaign
from play.systems.feats import FeatSystem
from rules.edge.rolls import USUAL_TARGET, BasicRoll, EdgeRoll
from rules.feats import Feat, FeatRoll, Worth, checked_target
from rules.systems import System


class BasicEdge(FeatSystem):
    key = System.BASIC_EDGE
    shows_sums = False

    def roll_for(self, campaign: Campaign, feat: Feat, worth: Worth) -> FeatRoll:
        return BasicRoll(worth.value, criticals=campaign.criticals)

    def button_words(self, roll: FeatRoll, *, real_dice: bool) -> str:
        return "Use my die" if real_dice else "Roll d6"


class Edge(FeatSystem):
    key = System.EDGE
    usual_target = USUAL_TARGET
    targets = MappingProxyType({USUAL_TARGET: "Usual", 7: "", 8: "", 10: ""})
    target_advice = "An Edge on one die: 6, or up to 10 if it is hard."

    def roll_for(self, campaign: Campaign, feat: Feat, worth: Worth) -> FeatRoll:
        return EdgeRoll(worth.value, checked_target(feat.target, USUAL_TARGET, USUAL_TARGET))
