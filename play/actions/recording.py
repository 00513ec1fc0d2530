"""What a roll is in every system: who may see it, real dice, and its place in the log."""

from dataclasses import dataclass, field, replace
from typing import Any

from campaigns.models import Audience
from campaigns.writing import Once
from characters.access import Sight, group_sight
from characters.actions.editing import Editing
from characters.sections.base import sections_of
from play.models import Ask, Roll, Visibility
from play.previews import visibilities_for
from play.secrecy import kept_private, require_known, secrets_in
from rules.dice import Throw
from rules.feats import Feat
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt
from rules.three_d6.library import Library
from web import text

AUDIENCES = {Visibility.EVERYONE: Audience.EVERYONE, Visibility.ROLLER: Audience.PRIVATE, Visibility.GM: Audience.GM}


@dataclass(frozen=True)
class RollRequest:
    character: str
    attempt: Attempt | Feat
    note: str = ""
    visibility: Visibility | None = None
    """Everyone unless given; for a hidden character, the GM alone."""
    faces: Throw = ()
    """Real dice, as thrown."""
    terms: str = field(default="", repr=False)
    """As they were shown: see `play.terms`. They are no part of what an idempotency key stands for."""


@dataclass(frozen=True)
class Casting:
    """A roll about to be made."""

    edit: Editing
    request: RollRequest
    once: Once | None
    asked: bool = False
    """The terms are the GM's, whoever rolls."""
    member: Ask | None = None
    """The request, within a group roll, that it counts for."""

    def minding_secrets(self, library: Library) -> "Casting":
        """It is private if it names a secret entry."""
        character, secrets = self.edit.character, secrets_in(library, self.request.attempt)
        visibility = kept_private(character, secrets, self.request.visibility)
        casting = replace(self, request=replace(self.request, visibility=visibility))
        if secrets and not casting.unannounced:
            require_known(character, secrets)
        return casting

    @property
    def visibility(self) -> Visibility:
        character, chosen = self.edit.character, self.request.visibility
        offered = visibilities_for(character)
        if chosen == Visibility.EVERYONE and chosen not in offered:
            raise Refusal(f"{character.name} is hidden. Show them first, or roll for the GM alone.", "visibility")
        return chosen or offered[0]

    @property
    def withheld(self) -> bool:
        """Its player does not see how it falls."""
        return self.visibility == Visibility.GM and not self.edit.character.is_npc

    @property
    def unannounced(self) -> bool:
        return self.withheld and self.edit.write.seat.is_gm and not self.asked

    def record(self, **columns: Any) -> Roll:
        write, character = self.edit.write, self.edit.character
        note, owner = text.line(self.request.note, "note"), None if self.unannounced else character.seat
        record, numbers_hidden = columns["record"], character.is_npc and group_sight(character) < Sight.RATINGS
        audience = AUDIENCES[self.visibility]
        for section in [] if self.unannounced else sections_of(write.campaign):
            section.at_any_roll(self.edit)
        return Roll.objects.create(
            entry=write.append(Roll.KIND, note, audience, owner, once=self.once, subject=character.pk),
            campaign=write.campaign,
            public=audience is Audience.EVERYONE,
            move_name=record["move_name"],
            rating_name=record["rating"],
            character=character,
            character_name=character.name,
            player=character.seat,
            rolled_for=character.seat.name if character.seat and character.seat != write.seat else "",
            real_dice=bool(self.request.faces),
            visibility=self.visibility,
            unannounced=self.unannounced,
            numbers_hidden=numbers_hidden,
            member=self.member,
            **columns,
        )
