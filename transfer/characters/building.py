"""Building a character from a file, by the same checks as any other."""

from typing import Any

from campaigns.models import Seat
from characters.actions.belongings import new_belonging, set_terms, within_bounds
from characters.actions.characters import change_character, start_draft
from characters.actions.portraits import store_portrait
from characters.models import Belonging, Character
from characters.sections.base import all_sections
from characters.sections.unpacking import Unpacking, store_in_order
from rules.words import called
from web.pictures import square_webp


class Builder(Unpacking):
    """Make it before the lock, and `build` in one transaction."""

    def __init__(self, gm: Seat, file: dict[str, Any], npc: bool | None = None) -> None:
        """It is a hidden non-player character if the GM says so, or else if it was one."""
        super().__init__(gm)
        self.npc = file.get("npc", False) if npc is None else npc
        self.file, self.portrait = file, b""
        if "portrait" in file:
            with self.trying("The portrait"):
                self.portrait = square_webp(file["portrait"], "picture")

    def build(self, player: Seat) -> str:
        """It enters play if nothing is missing, and is otherwise a draft for its player to finish."""
        gm, file, self.player = self.gm, self.file, player
        if not self.npc and player.characters.filter(name=file["name"]).exists():
            self.notes.append(f"Its player has a character called {file['name']} here already. This would be a second.")
        character = start_draft(gm, file["name"], None if self.npc else player.pk, self.npc)
        self.character_id = character.pk
        for text in ("description", "private_notes"):
            with self.trying(f"The {text.replace('_', ' ')}"):
                change_character(gm, character.pk, **{text: file[text]})
        if self.portrait:
            store_portrait(gm, character.pk, self.portrait)
        if self.npc and "foe_rating" in file:
            with self.trying("Its one rating"):
                change_character(gm, character.pk, foe_rating=file["foe_rating"])
        self._unpack_belongings(character)
        self._unpack_sections()
        if left := file.get("left_behind"):
            self.notes.append(f"Not in the file, and so only here if this campaign gives it: {'; '.join(left)}.")
        if faults := self.sheet().faults:
            self.notes += ["It arrives as a draft, for its player to finish.", *faults]
        else:
            change_character(gm, character.pk, state="playing")
        return character.pk

    def _unpack_belongings(self, character: Character) -> None:
        """A counter that this campaign gives to everybody keeps its terms, and takes the file's count."""
        standard, kept = list(character.belongings.all()), list[Belonging]()
        for filed in self.file.get("belongings", ()):
            with self.trying(filed["name"]):
                thing = new_belonging(character, kept, filed["kind"], filed["name"], filed.get("value"))
                set_terms(self.gm, thing, thing.kind, filed)
                own = called(thing.name, standard) if thing.kind == Belonging.Kind.COUNTER else None
                if thing.value is not None:
                    (own or thing).value = within_bounds(own or thing, thing.value)
                if own:
                    own.save()
                else:
                    kept.append(thing)
        store_in_order(Belonging, kept)

    def _unpack_sections(self) -> None:
        for key, section in all_sections().items():
            if key not in self.file:
                continue
            if key in self.gm.campaign.systems:
                section.unpack(self, self.file[key])
            else:
                self.notes.append(f"This campaign does not use {section.label}, so that is left out.")
