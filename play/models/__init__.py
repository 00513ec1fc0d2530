from play.models.asks import Ask, GroupRoll, Hand, Plea
from play.models.contests import Contest, Side
from play.models.handouts import Handout
from play.models.knowledge import Consultation, Finding
from play.models.periods import Period
from play.models.rolls import Choice, Roll, Visibility
from play.models.scenes import Clock, Consequence
from play.models.talk import Flip, Message
from play.models.village import Amendment, Ballot, Declaration, Fight, Game, Morning, Resident, Vote

__all__ = [
    "Amendment",
    "Ask",
    "Ballot",
    "Choice",
    "Clock",
    "Consequence",
    "Consultation",
    "Contest",
    "Declaration",
    "Fight",
    "Finding",
    "Flip",
    "Game",
    "GroupRoll",
    "Hand",
    "Handout",
    "Message",
    "Morning",
    "Period",
    "Plea",
    "Resident",
    "Roll",
    "Side",
    "Visibility",
    "Vote",
]
