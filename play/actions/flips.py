"""Use Language and Eavesdrop. Nothing that a player can see depends on how a flip fell."""

from campaigns.access import entry_for
from campaigns.models import Audience, Campaign, Entry, Seat
from campaigns.writing import Once, Writing, writing
from characters.access import Sight, character_played_by, group_sight
from characters.actions.editing import Editing
from play.models import Flip, Visibility
from play.previews import out_of_play
from play.secrecy import require_known
from rules.dice import Dice, server_dice
from rules.refusal import Conflict, Refusal
from rules.systems import Section
from rules.three_d6.languages import Use, toss, without_a_flip
from web import text


def use_language(
    actor: Seat,
    character: str,
    language: str,
    use: Use = Use.SPEAK,
    note: str = "",
    target: int | None = None,
    key: str = "",
    dice: Dice = server_dice,
    visibility: Visibility | None = None,
) -> tuple[Entry, bool]:
    """Where a d6 settles it, the die waits for the GM's target."""
    note, once = (
        text.line(note, "note"),
        Once.of(key, character, language, use, note, target, *filter(None, [visibility])),
    )
    with writing(actor, gm=target is not None) as write:
        if earlier := write.already_done(once):
            return earlier, False
        edit = Editing(write, character_played_by(write.seat, character))
        return _flip(edit, language, use, note, target, once, dice, visibility or Visibility.EVERYONE), True


def _flip(
    edit: Editing,
    language: str,
    use: Use,
    note: str,
    target: int | None,
    once: Once | None,
    dice: Dice,
    visibility: Visibility,
) -> Entry:
    write, speaker, sheet = edit.write, edit.character, edit.load_sheet()
    edit.require(Section.SKILLS)
    if obstacle := out_of_play(speaker):
        raise Refusal(obstacle)
    spoken = sheet.library.language(language)
    needless = without_a_flip(sheet.skill_sheet, spoken, use)
    overheard = use is not Use.EAVESDROP and group_sight(speaker) >= (Sight.RATINGS if speaker.is_npc else Sight.NAME)
    is_public = overheard and visibility == Visibility.EVERYONE and not spoken.secret
    audience = Audience.EVERYONE if is_public else Audience.PRIVATE
    owner = None if write.seat.is_gm and visibility == Visibility.GM else speaker.seat
    if owner and spoken.secret:
        require_known(speaker, [spoken])
    entry = write.append(Flip.KIND, note, audience, owner, once=once, subject=speaker.pk)
    flip = Flip.objects.create(
        entry=entry,
        character=speaker,
        character_name=speaker.name,
        language_id=spoken.id,
        language_name=spoken.name,
        use=use,
        needless=needless,
    )
    if not needless:
        if target is not None or write.campaign.language_test == Campaign.LanguageTest.COIN:
            _toss(write, flip, target, dice)
        write.wait(entry, gm=flip.pending or not write.seat.is_gm)
    return entry


def _toss(write: Writing, flip: Flip, target: int | None, dice: Dice) -> None:
    if (target is None) != (write.campaign.language_test == Campaign.LanguageTest.COIN):
        raise Refusal(
            "Set the number that the d6 must reach."
            if target is None
            else "This campaign flips a coin. Leave the target out.",
            "target",
        )
    tossed = toss(dice, target)
    flip.passed, flip.die, flip.target = tossed.passed, tossed.die, target
    flip.save()


def settle_flip(actor: Seat, entry_id: str, target: int | None = None, dice: Dice = server_dice) -> None:
    with writing(actor, gm=True) as write:
        flip = entry_for(write.seat, entry_id, Flip.KIND).flip
        if not flip.pending:
            raise Conflict("That has already been settled.")
        _toss(write, flip, target, dice)
        write.wait(flip.entry, gm=True)


def flip_again(actor: Seat, entry_id: str, target: int | None = None, key: str = "", dice: Dice = server_dice) -> Entry:
    """For a hard idea, in the same conversation."""
    once = Once.of(key, entry_id, target)
    with writing(actor, gm=True) as write:
        if earlier := write.already_done(once):
            return earlier
        first = entry_for(write.seat, entry_id, Flip.KIND).flip
        if first.passed is None or first.character is None:
            raise Refusal("There is no flip here to repeat. Start from the language on the sheet.")
        edit = Editing(write, first.character)
        entry = _flip(edit, first.language_id, Use(first.use), "a hard idea", target, once, dice, _seen_by(first.entry))
        if first.entry.waits_for_gm:
            write.wait(first.entry)
        return entry


def _seen_by(entry: Entry) -> Visibility:
    if entry.audience == Audience.EVERYONE:
        return Visibility.EVERYONE
    return Visibility.ROLLER if entry.owner_id else Visibility.GM
