from play.models.asks import Ask, Plea
from play.models.knowledge import Consultation, Finding
from play.models.periods import Period
from play.models.rolls import Choice, Roll, Visibility
from play.models.talk import Flip, Handout, Message
from play.models.village import Amendment, Ballot, Declaration, Fight, Game, Morning, Resident, Vote

__all__ = [
    "Amendment",
    "Ask",
    "Ballot",
    "Choice",
    "Consultation",
    "Declaration",
    "Fight",
    "Finding",
    "Flip",
    "Game",
    "Handout",
    "Message",
    "Morning",
    "Period",
    "Plea",
    "Resident",
    "Roll",
    "Visibility",
    "Vote",
]
