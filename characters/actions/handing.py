"""Who plays a character: handing one over, and offering one for a latecomer to take."""

from django.db.models import Q

from campaigns.access import require_gm
from campaigns.models import Audience, Seat
from campaigns.writing import Writing, writing
from characters.access import Sight, character_for
from characters.actions.editing import Editing
from characters.actions.petitions import withdraw_petitions
from characters.models import Character
from characters.models.holdings import IN_FORCE
from characters.sections.villager.games import pass_on, require_no_game
from libraries.access import library_for, library_of
from rules.refusal import Conflict, Refusal
from rules.three_d6.secrets import held_secrets
from web import text

NOT_FOR_OFFER = "Only a player character who has no player can be offered."


def take_character(actor: Seat, character_id: str) -> None:
    """One that the GM has on offer."""
    with writing(actor) as write:
        character = character_for(write.seat, character_id)
        if character.seat_id == write.seat.pk:
            return
        if not character.is_ready_made:
            raise Conflict(f"{character.name} is not on offer now. Pick another, or build your own.")
        require_no_game(character)
        require_none_in_play(write.seat)
        with (edit := Editing(write, character)).changing_its_part():
            _give(edit, write.seat)


def require_none_in_play(seat: Seat) -> None:
    """So that there are enough ready-made characters to go round."""
    if not seat.is_gm and (own := seat.characters.filter(state=Character.State.PLAYING).first()):
        raise Conflict(f"You have {own.name} in play already. To swap, first retire them at the foot of their sheet.")


def seat_named(write: Writing, seat_id: str) -> Seat:
    seat = write.campaign.seats.select_related("user").filter(pk=seat_id).first()
    if seat is None:
        raise Refusal("There is no such seat at this table. Pick somebody who is here.", "seat")
    return seat


def pass_on_what_waits(edit: Editing, seat: Seat | None) -> None:
    """To the character's next player, or to nobody if it is being deleted."""
    withdraw_petitions(edit)
    about = edit.write.campaign.entries.filter(subject=edit.character.pk)
    for entry in about.filter(Q(waits_for__isnull=False) | Q(waits_for_gm=True)):
        if seat is None:
            edit.write.wait(entry)
        elif entry.owner_id or entry.audience != Audience.GM:  # What no player knew of stays the GM's.
            entry.owner = seat
            edit.write.wait(entry, player=seat if entry.waits_for_id else None, gm=entry.waits_for_gm)


def hand_over(edit: Editing, seat_id: str) -> None:
    require_gm(edit.write.seat)
    if edit.character.seat != (seat := seat_named(edit.write, seat_id)):
        _give(edit, seat)


def _give(edit: Editing, seat: Seat) -> None:
    character = edit.character
    if character.foe_rating is not None:
        raise Refusal(f"{character.name} has one rating, and no sheet. Give them a full sheet first.", "seat")
    _refuse_to_pass_on_secrets(edit, seat)
    if character.is_npc:  # What the GM wrote while nobody else could read it stays the GM's.
        character.gm_notes = f"{character.gm_notes}\n\n{character.private_notes}".strip()
        character.private_notes = ""
        if len(character.gm_notes) > text.LONGEST_NOTES:
            raise Refusal("Its private notes move into the GM’s notes, and will not fit. Shorten either.", "seat")
    pass_on_what_waits(edit, seat)
    pass_on(edit.write, character, seat)
    character.seat, character.is_npc, character.on_offer = seat, False, False
    character.in_scene, character.copy_of = True, ""
    edit.report(f"{seat.name} now plays {character.name}.", Sight.NAME)
    edit.write.touch()


def _refuse_to_pass_on_secrets(edit: Editing, seat: Seat) -> None:
    """What waits for the character, and what it carries, can name an entry that only its last player was shown."""
    character, library = edit.character, library_of(edit.character.campaign_id)
    if not library.secrets:
        return
    known, held = library_for(seat), held_secrets(library, dict(sorted(row.key for row in character.purchases.all())))
    waiting = edit.write.campaign.entries.filter(subject=character.pk, waits_for__isnull=False)
    words = [
        *character.holdings.filter(IN_FORCE).values_list("name", flat=True),
        *character.asks.filter(entry__in=waiting).values_list("title", flat=True),
        *(record["title"] for record in character.rolls.filter(entry__in=waiting).values_list("record", flat=True)),
    ]
    for secret in library.secrets.values():
        if known.hides(secret.id) and secret.id not in held and any(secret.name in said for said in words):
            if not edit.write.seat.is_gm:
                raise Refusal(f"The GM has yet to make {character.name} ready. Pick another, or ask them.")
            raise Refusal(
                f"{secret.name} is secret, and {character.name} uses it. Show it to {seat.name} first.", "seat"
            )


def offer(edit: Editing, on_offer: bool) -> None:
    require_gm(edit.write.seat)
    if on_offer and (edit.character.is_npc or edit.character.seat_id):
        raise Refusal(NOT_FOR_OFFER, "on_offer")
    edit.character.on_offer = on_offer
    edit.touch(Sight.NAME)
