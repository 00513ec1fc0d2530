import re
from collections.abc import Sequence
from dataclasses import asdict

from campaigns.access import entry_for, seats_around
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Once, Writing, writing
from characters.access import character_played_by, group_sight
from characters.sections.villager.games import SILENCED, is_gone, require_voice
from play.models import Message
from play.village.channels import channel_at, is_channel
from play.village.playing import play_in
from rules import free_dice
from rules.dice_notation import as_on_a_plain_keyboard
from rules.refusal import Refusal
from web.text import LONGEST_MESSAGE, passage

THE_GM = "gm"
"""Stands for every GM among those whispered to."""


def say(
    actor: Seat,
    text: str,
    character: str | None = None,
    to: Sequence[str] = (),
    key: str = "",
    die: free_dice.Die = free_dice.server_die,
) -> tuple[Entry, bool]:
    """With `to`, a whisper: from a GM to chosen seats, from a player to the GM, or in one of a village's channels.

    Every GM sees every whisper. Text that starts with /r rolls free dice.
    """
    text = passage(text, "text", LONGEST_MESSAGE, missing="Type something to say.")
    once = Once.of(key, text, character, sorted(to))
    with writing(actor) as write:
        if earlier := write.already_done(once):
            return earlier, False
        message = Message(speaker=_speaker(write.seat, character, aloud=not to) if character else "")
        if free_dice.is_command(text):
            rolled, text = free_dice.roll(text, die)
            message.free_roll = asdict(rolled)
        elif re.match(r"/[A-Za-z]+(\s|$)", as_on_a_plain_keyboard(text)):
            # Elsewhere "/w" whispers, so saying it aloud could give a secret away.
            raise Refusal("Thrice has no command but /r, which rolls dice. To whisper, choose who hears it.", "text")
        audience = Audience.PRIVATE if to else Audience.EVERYONE
        message.entry = write.append(Message.KIND, text, audience, write.seat, (), once, character or "")
        if any(map(is_channel, to)):
            _address_to_channel(write, message, to)
        else:
            _address(write, message, to)
        message.save(force_insert=True)
        if to and not (message.channel or message.free_roll):
            _keep_whispers_waiting(write, message.entry, to)
        return message.entry, True


def _address(write: Writing, message: Message, to: Sequence[str]) -> None:
    if not to:
        require_voice(write.seat)
    if addressees := _addressees(write.seat, set(to) - {THE_GM}):
        message.entry.addressees.add(*addressees)
    names = [seat.name for seat in addressees]
    message.whispered_to = "\n".join(["the GM", *names] if THE_GM in to else names)


def _keep_whispers_waiting(write: Writing, whisper: Entry, to: Sequence[str]) -> None:
    """A player's waits for the GM, until the GM whispers back."""
    if not write.seat.is_gm:
        write.wait(whisper, gm=True)
        return
    for answered in write.campaign.entries.filter(kind=Message.KIND, waits_for_gm=True, author__in=to):
        write.wait(answered)


def _address_to_channel(write: Writing, message: Message, to: Sequence[str]) -> None:
    addresses = set(to) - {THE_GM}
    if len(addresses) > 1:
        raise Refusal("Speak to a team, or to the dead, and to nobody else at the same time.", "to")
    play = play_in(write)
    channel = channel_at(write.seat, play.village, addresses.pop())
    message.whispered_to, message.channel = channel.name, channel.kind
    play.confide(message.entry, channel.hearers)


def remove_message(actor: Seat, entry_id: str) -> None:
    """The words are erased. A line stays to say that there were some, with any dice that fell."""
    with writing(actor, gm=True) as write:
        entry = entry_for(write.seat, entry_id, Message.KIND)
        entry.text = ""
        entry.message.removed = True
        entry.message.save()
        write.wait(entry)


def _speaker(actor: Seat, character_id: str, *, aloud: bool) -> str:
    character = character_played_by(actor, character_id)
    if not group_sight(character):
        raise Refusal(
            f"The players cannot see {character.name} yet. Show them first, or speak as yourself.", "character"
        )
    if aloud and not actor.is_gm and is_gone(character):
        raise Refusal(SILENCED, "character")
    return character.name


def _addressees(sender: Seat, seat_ids: set[str]) -> list[Seat]:
    seats = [seat for seat in seats_around(sender) if seat.pk in seat_ids] if seat_ids else []
    if len(seats) != len(seat_ids):
        raise Refusal("One of those is no longer at this table. Pick again.", "to")
    if not sender.is_gm and not all(seat.is_gm for seat in seats):
        raise Refusal("Players whisper only to the GM. Say it to everyone, or ask the GM to pass it on.", "to")
    return seats
