"""What a game of After Dark forbids to a sheet. Games belong to `play`, and are reached by their relations."""

from accounts.models import User
from campaigns.models import Seat
from campaigns.writing import Writing
from characters.models import Character
from rules.refusal import Refusal

SILENCED = "The dead and banished no longer speak to the living. Talk among yourselves, or whisper to the GM."


def in_a_game(character: Character) -> bool:
    return character.campaign.plays_after_dark and character.residents.filter(game__ending=None).exists()


def require_no_game(character: Character) -> None:
    if in_a_game(character):
        raise Refusal(f"{character.name} is in a game of After Dark, so that must wait until the GM ends it.")


def is_silenced(seat: Seat) -> bool:
    """All that the seat plays in this game are dead or banished."""
    if seat.is_gm or not seat.campaign.plays_after_dark:
        return False
    playing = seat.characters.filter(residents__isnull=False, residents__game__ending=None)
    return set(playing.values_list("residents__living", flat=True)) == {False}


def require_voice(seat: Seat) -> None:
    if is_silenced(seat):
        raise Refusal(SILENCED)


def require_voice_everywhere(user: User) -> None:
    """A new name shows on the living's screens, and so would be a message."""
    for seat in user.seats.select_related("campaign").filter(campaign__archived=False):
        if is_silenced(seat):
            raise Refusal(f"The dead keep their names until the game in {seat.campaign.name} has ended.", "name")


def is_gone(character: Character) -> bool:
    """Dead or banished, in the game under way."""
    return character.campaign.plays_after_dark and character.residents.filter(game__ending=None, living=False).exists()


def pass_on(write: Writing, character: Character, seat: Seat) -> None:
    """A villager's next player reads what they were told, and answers their fight."""
    if is_gone(character):
        raise Refusal(f"{character.name} knows what the dead know. Hand them over when the game has ended.", "seat")
    for villager in character.villagers.all():
        for entry in villager.heard.order_by("position"):
            entry.addressees.add(seat)
            write.revise(entry)
    for entry in write.campaign.entries.filter(subject=character.pk, fight__state="open"):
        write.wait(entry, player=seat)
