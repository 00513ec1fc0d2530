"""What a message asks for by starting with a slash."""

import re
from dataclasses import dataclass

from campaigns.access import seats_around
from campaigns.models import Seat
from characters.access import characters_for
from rules import free_dice
from rules.dice_notation import as_on_a_plain_keyboard
from rules.refusal import Refusal
from rules.words import fold, search_key

THE_GM = "gm"
"""Stands for every GM among those whispered to."""
MOST_WORDS_IN_A_NAME = 8
_NOBODY = ""
"""Has the names of those who cannot hear a whisper, so that it does not reach somebody with a name like theirs."""
_MEANT_IN_PRIVATE = re.compile(r"/ ?(w|gm|gr)")

_QUOTED = re.compile(r"[\"“„«]([^\"“”«»\n]+)[\"”“»][,:]?\s*")


@dataclass(frozen=True)
class ParsedMessage:
    text: str
    to: str = ""
    """A seat's id, or `THE_GM`. It takes the place of whoever was ticked."""
    is_deed: bool = False


def read_commands(speaker: Seat, typed: str) -> ParsedMessage:
    """Dice are left in the text. An unknown command is refused, since it may have been meant as a whisper."""
    command, rest = command_in(typed)
    if command in ("w", "whisper"):
        to, words = _hearer_in(speaker, rest)
        if command_in(words)[0] not in ("", "me", "r"):
            raise Refusal("After the name comes what you whisper, or /r, or /me.", "text")
        said = read_commands(speaker, words)
        return ParsedMessage(said.text, to, said.is_deed)
    if command in ("gmroll", "gr"):
        return ParsedMessage(f"/r {rest}", THE_GM)
    if command in ("", "me", "r"):
        refuse_stray_whispers(typed)
    if command == "me":
        if not rest or command_in(rest)[0]:
            raise Refusal("After /me, say what you do: /me bars the door.", "text")
        return ParsedMessage(rest, is_deed=True)
    if command not in ("", "r"):
        raise Refusal("The commands are /r and /gmroll for dice, /me for a deed, and /w NAME to whisper.", "text")
    return ParsedMessage(typed)


def refuse_stray_whispers(text: str) -> None:
    """A whisper that is mistyped, or is on a later line, would be said aloud."""
    if any(_MEANT_IN_PRIVATE.match(fold(line)) for line in text.split("\n")):
        raise Refusal("To whisper, start a message of its own with /w, a space and a name. Nothing was said.", "text")


def command_in(typed: str) -> tuple[str, str]:
    """The command, if any, and what follows it."""
    if free_dice.is_command(typed):
        return "r", typed
    found = re.match(r"(?i)/(gmroll|w(?=[\"“„«@])|[a-z]+(?=\s|$))", as_on_a_plain_keyboard(typed))
    return (found[1].lower(), typed[found.end() :].strip()) if found else ("", typed)


def _hearer_in(speaker: Seat, typed: str) -> tuple[str, str]:
    """Who is named at the start, and the words after the name."""
    whole, short = _names_around(speaker)
    if quoted := _QUOTED.match(typed):
        name = _key(quoted[1])
        readings = dict.fromkeys(whole.get(name) or short.get(name, set()), quoted.end())
    else:
        readings = {}
        for word in list(re.finditer(r"\S+\s*", typed))[:MOST_WORDS_IN_A_NAME]:
            name = _key(typed[: word.end()])
            readings |= dict.fromkeys(whole.get(name, set()) | short.get(name, set()), word.end())
    if len(readings) > 1 and not quoted:  # "Ann Lee" in full is not in doubt because there is an Ann Roe too.
        longest = max(readings.values())
        named = {hearer for end in readings.values() for hearer in whole.get(_key(typed[:end]), ())}
        if len(named) == 1 and named == {hearer for hearer, end in readings.items() if end == longest}:
            readings = dict.fromkeys(named, longest)
    if set(readings) <= {_NOBODY}:
        raise Refusal("Nobody else at this table has that name, so nothing was said. Try /w gm, or a name.", "text")
    if len(readings) > 1:
        raise Refusal('That could be several people, so nothing was said. Put the whole name in "quotes".', "text")
    ((hearer, end),) = readings.items()
    if not typed[end:]:
        raise Refusal("After the name, type what you whisper.", "text")
    is_set_apart = quoted or typed[:end].rstrip().endswith((",", ":"))
    if not is_set_apart and _key(typed[:end]) not in whole and _may_be_a_surname(typed[end:]):
        raise Refusal("That may be somebody else’s name, so nothing was said. Put a comma after the name.", "text")
    return hearer, typed[end:]


def _may_be_a_surname(words: str) -> bool:
    return words[0].isupper() and words[:2].isalpha()


def _key(name: str) -> str:
    return search_key(name.strip().lstrip("@").rstrip(",:"))


def _names_around(speaker: Seat) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """Who goes by each whole name, and by each first name. A character's name reaches its player."""
    seats, characters = list(seats_around(speaker)), characters_for(speaker)
    others = {seat.pk: seat.name for seat in seats if seat != speaker and seat.user_id}
    played = [(one.seat_id, one.name) for one in characters if one.in_play and one.seat_id in others]
    whole: dict[str, set[str]] = {}
    short: dict[str, set[str]] = {}
    for hearer, name in [(THE_GM, "GM"), (THE_GM, "the GM"), *others.items(), *played]:
        whole.setdefault(_key(name), set()).add(str(hearer))
        if (first := _key(name).partition(" ")[0]) != "the":
            short.setdefault(first, set()).add(str(hearer))
    for name in (*(seat.name for seat in seats), *(character.name for character in characters)):
        if _key(name) not in short:
            whole.setdefault(_key(name), {_NOBODY})
    return whole, short
