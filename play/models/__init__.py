from play.models.asks import Ask, Plea
from play.models.knowledge import Consultation, Finding
from play.models.periods import Period
from play.models.rolls import Choice, Roll, Visibility
from play.models.talk import Flip, Handout, Message

__all__ = [
    "Ask",
    "Choice",
    "Consultation",
    "Finding",
    "Flip",
    "Handout",
    "Message",
    "Period",
    "Plea",
    "Roll",
    "Visibility",
]
