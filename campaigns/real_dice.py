from collections.abc import Sequence

from campaigns.models import Campaign
from rules.dice import FACES, Dice, Throw, loaded
from rules.refusal import Refusal

_DICE_IN_WORDS = {1: "one die,", 2: "both dice, each", 3: "all three dice, each"}


def real_or(dice: Dice, campaign: Campaign, faces: Throw, count: int, among: Sequence[int] = FACES) -> Dice:
    """The faces that were typed in, if any were. `count` is how many the roll takes, and `among` what each can show."""
    if not faces:
        return dice
    if not campaign.real_dice:
        raise Refusal(
            "The server rolls in this campaign. Leave the dice out, or ask the GM to allow real ones.", "dice"
        )
    if not count:
        raise Refusal("This throws no three dice. Leave them out.", "dice")
    if len(faces) != count or any(face not in among for face in faces):
        wanted = f"{_DICE_IN_WORDS[count]} from 1 to 6" if among == FACES else "all three coins, heads (3) or tails (2)"
        raise Refusal(f"Give {wanted}; or none, and the server rolls.", "dice")
    return loaded(*faces)
