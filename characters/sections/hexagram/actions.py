from collections.abc import Sequence

from campaigns.models import Audience, Seat
from campaigns.real_dice import real_or
from characters.access import Sight, group_sight
from characters.actions.editing import Editing, editing
from characters.models import Character
from characters.sections.hexagram.models import Toss
from characters.sections.hexagram.reading import read
from rules.dice import Dice, Throw, server_dice
from rules.refusal import Refusal
from rules.systems import Section
from rules.two_sides.hexagrams import COINS, HEADS, LINES, TAILS, toss


def _audience(character: Character) -> Audience:
    """The table watches a player cast, though the character is still a draft."""
    seen = group_sight(character) >= Sight.RATINGS if character.is_npc else character.campaign.open_sheets
    return Audience.EVERYONE if seen else Audience.PRIVATE


def toss_line(
    actor: Seat, character_id: str, line: int | None = None, faces: Throw = (), dice: Dice = server_dice
) -> bool:
    """Whether coins fell. Naming the line makes a second tap, or a retry, toss nothing."""
    with editing(actor, character_id, section=Section.HEXAGRAM) as edit:
        character, write, cast = edit.character, edit.write, read(edit.character)
        if line is not None and 1 <= line <= len(cast.lines):
            return False
        if cast.next_line is None:
            raise Refusal(f"All {LINES} lines are cast. Only the GM can allow a recast.")
        if line not in (None, cast.next_line):
            raise Refusal(f"Lines are cast from the bottom up. Toss line {cast.next_line} next.", "line")
        _require_no_other_hexagram(edit)
        coins = toss(real_or(dice, write.campaign, faces, COINS, (TAILS, HEADS)))
        _record(edit, cast.next_line, coins, real_coins=bool(faces))
        cast = read(character)
        if cast.hexagram and cast.becoming:
            becoming = f", becoming {cast.becoming.title}" if cast.becoming != cast.hexagram else ""
            news = f"{character.name} is hexagram {cast.hexagram.title}{becoming}."
            write.announce(news, _audience(character), character.seat, character.pk)
        edit.touch()
        return True


def _require_no_other_hexagram(edit: Editing) -> None:
    """Or a second draft would be a free recast."""
    seat, character = edit.write.seat, edit.character
    if seat.is_gm or character.tosses.exists():
        return
    cast = seat.characters.filter(tosses__set_aside=False).exclude(state=Character.State.DEAD)
    if other := cast.first():
        raise Refusal(
            f"The coins have fallen for {other.name}. For another hexagram, ask the GM to toss its first line."
        )


def bring_lines(actor: Seat, character_id: str, lines: Sequence[tuple[Throw, bool]]) -> None:
    """Coins that fell elsewhere, and whether each line has turned. The log says that they were not tossed here."""
    with editing(actor, character_id, gm=True, section=Section.HEXAGRAM) as edit:
        for number, (coins, turned) in enumerate(lines, 1):
            _record(edit, number, coins, "From a file", turned=turned)
        edit.touch()


def _record(edit: Editing, line: int, coins: Throw, note: str = "", **marks: bool) -> None:
    character = edit.character
    Toss.objects.create(
        entry=edit.write.append(Toss.KIND, note, _audience(character), character.seat, subject=character.pk),
        character=character,
        character_name=character.name,
        line=line,
        coins="".join(map(str, coins)),
        **marks,
    )


def allow_recast(actor: Seat, character_id: str) -> None:
    """The old tosses stay in the log."""
    with editing(actor, character_id, gm=True, section=Section.HEXAGRAM) as edit:
        character = edit.character
        if character.tosses.filter(set_aside=False).update(set_aside=True):
            news = f"The GM allows {character.name} a recast."
            edit.write.announce(news, _audience(character), character.seat, character.pk)
            edit.touch()


def turn(edit: Editing, line: int) -> str:
    """Just before a toss. Gives what `turn_back` takes."""
    turned = edit.character.tosses.get(line=line, set_aside=False)
    turned.turned = True
    turned.save()
    cast = read(Character.objects.get(pk=edit.character.pk))
    news = f"{cast.name} turns line {line}, and leans to {cast.pairs[line - 1].leans.name} for good."
    if cast.hexagram:
        news += f" They {'have become' if cast.hexagram == cast.becoming else 'are now'} {cast.hexagram.title}."
    edit.report(news)
    return turned.pk


def turn_back(edit: Editing, toss_id: str) -> None:
    if turned := edit.character.tosses.filter(pk=toss_id, set_aside=False).first() if toss_id else None:
        turned.turned = False
        turned.save()
        edit.report(f"{edit.character.name}’s line {turned.line} turns back, and is changing again.")
