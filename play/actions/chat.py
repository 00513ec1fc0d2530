from collections.abc import Sequence
from dataclasses import asdict

from campaigns.access import entries_for, entry_for, seats_around
from campaigns.allowances import require_space_in
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Once, Writing, writing
from characters.access import character_played_by, group_sight, playable_list
from characters.models import Character
from characters.sections.villager.games import SILENCED, is_gone, require_voice
from play.commands import THE_GM, command_in, read_commands, refuse_stray_whispers
from play.models import Message
from play.village.channels import channel_at, is_channel
from play.village.playing import play_in
from rules import free_dice
from rules.refusal import NotYours, Refusal
from rules.words import fold
from web.text import LONGEST_POST, OPENS_A_SECRET, passage

MOST_EDITS = 20


def say(
    actor: Seat,
    text: str,
    character: str | None = None,
    to: Sequence[str] = (),
    key: str = "",
    die: free_dice.Die = free_dice.server_die,
    answers: str = "",
) -> tuple[Entry, bool]:
    """With `to`, a whisper: to chosen seats, to the GM, or in one of a village's channels. Every GM sees them all.

    The text may start with one of `play.commands`. `answers` is the id of an entry.
    """
    text = passage(text, "text", LONGEST_POST, missing="Type something to say.")
    once = Once.of(key, text, character, sorted(to), *filter(None, [answers]))
    with writing(actor) as write:
        if earlier := write.already_done(once):
            return earlier, False
        said = read_commands(write.seat, text)
        text, to = said.text, [said.to] if said.to else to
        message = Message(is_post=not write.campaign.plays_after_dark, is_deed=said.is_deed)
        _refuse_secret_passages(text)
        if said.is_deed and not character:
            character = _only_character(write.seat)
        if character:
            speaker = _speaker(write.seat, character, aloud=not to)
            message.speaker, message.portrait_edition = speaker.name, speaker.portrait_edition
        if answers:
            message.answers = entries_for(write.seat).filter(pk=answers).first() if answers.isalnum() else None
            if message.answers is None:
                raise Refusal("That is no entry of this log.", "answers")
        if free_dice.is_command(text):
            rolled, text = free_dice.roll(text, die)
            message.free_roll = asdict(rolled)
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
    if not all(seat.is_gm for seat in addressees):
        require_voice(write.seat)
    names = [seat.name for seat in addressees]
    message.whispered_to = "\n".join(["the GM", *names] if THE_GM in to else names)


def _keep_whispers_waiting(write: Writing, whisper: Entry, to: Sequence[str]) -> None:
    """A player's waits for the GM, until the GM whispers back."""
    if not write.seat.is_gm:
        if THE_GM in to or whisper.addressees.filter(is_gm=True).exists():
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
        entry.message.removed, entry.message.earlier = True, []
        entry.message.save()
        write.wait(entry)
        _redraw_replies(write, entry)


def post_to_edit(actor: Seat, entry_id: str) -> Entry:
    entry = entry_for(actor, entry_id, Message.KIND)
    if entry.author_id != actor.pk or entry.position <= actor.freed_at:
        raise NotYours("Only its author can edit a post.")
    if entry.message.removed:
        raise Refusal("The GM has removed that message.")
    if not entry.message.is_post or actor.campaign.plays_after_dark:
        raise Refusal("That stands as it was said. Say something more instead.")
    if not (actor.is_gm or actor.campaign.player_whispers) and entry.addressees.filter(is_gm=False).exists():
        raise Refusal("Players now whisper only to the GM, so that stands as it was said.")
    return entry


def edit_post(actor: Seat, entry_id: str, text: str) -> None:
    """Only the words change: not who said it, who hears it, or any dice."""
    text = passage(text, "text", LONGEST_POST, missing="Type something to say.")
    if command_in(text)[0]:
        raise Refusal("An edit changes only the words. To roll or whisper, send a new message.", "text")
    refuse_stray_whispers(text)
    _refuse_secret_passages(text)
    require_space_in(actor)
    with writing(actor) as write:
        entry = post_to_edit(write.seat, entry_id)
        if text == entry.text:
            return
        if len(entry.message.earlier) >= MOST_EDITS:
            raise Refusal(f"A post can be edited {MOST_EDITS} times. Send a new one.", "text")
        entry.message.earlier.append(entry.text)
        entry.message.save()
        entry.text = text
        write.revise(entry)
        _redraw_replies(write, entry)


def _redraw_replies(write: Writing, entry: Entry) -> None:
    """They quote it."""
    for reply in write.campaign.entries.filter(pk__in=entry.replies.values("pk")):
        write.revise(reply)


def _refuse_secret_passages(text: str) -> None:
    if any(OPENS_A_SECRET.search(fold(line)) for line in text.split("\n")):
        raise Refusal("A message has no secret passages, so all who hear it would read that. Whisper it.", "text")


def _only_character(player: Seat) -> str | None:
    """A deed is a character's, where there is no doubt whose."""
    own = [] if player.is_gm else [one.pk for one in playable_list(player) if one.in_play]
    return own[0] if len(own) == 1 else None


def _speaker(actor: Seat, character_id: str, *, aloud: bool) -> Character:
    character = character_played_by(actor, character_id)
    if not group_sight(character):
        raise Refusal(
            f"The players cannot see {character.name} yet. Show them first, or speak as yourself.", "character"
        )
    if aloud and not actor.is_gm and is_gone(character):
        raise Refusal(SILENCED, "character")
    return character


def _addressees(sender: Seat, seat_ids: set[str]) -> list[Seat]:
    seats = [seat for seat in seats_around(sender) if seat.pk in seat_ids] if seat_ids else []
    if len(seats) != len(seat_ids):
        raise Refusal("One of those is no longer at this table. Pick again.", "to")
    if not (sender.is_gm or sender.campaign.player_whispers or all(seat.is_gm for seat in seats)):
        raise Refusal("Players whisper only to the GM. Say it to everyone, or ask the GM to pass it on.", "to")
    return seats
