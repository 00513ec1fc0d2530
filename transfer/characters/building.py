"""Building a character from a file, by the same checks as any other."""

from typing import Any

from campaigns.models import Seat
from characters.actions.belongings import new_belonging
from characters.actions.characters import change_character, start_draft
from characters.actions.portraits import store_portrait
from characters.models import Belonging, Character
from characters.sections.base import all_sections
from characters.sections.unpacking import Unpacking, store_in_order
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
        gm, file = self.gm, self.file
        if not self.npc and player.characters.filter(name=file["name"]).exists():
            self.notes.append(f"Its player has a character called {file['name']} here already. This would be a second.")
        character = start_draft(gm, file["name"], None if self.npc else player.pk, self.npc)
        self.character_id = character.pk
        for text in ("description", "private_notes"):
            with self.trying(f"The {text.replace('_', ' ')}"):
                change_character(gm, character.pk, **{text: file[text]})
        if self.portrait:
            store_portrait(gm, character.pk, self.portrait)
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
        kept: list[Belonging] = []
        for belonging in self.file.get("belongings", ()):
            with self.trying(belonging["name"]):
                kept.append(new_belonging(character, kept, **belonging))
        store_in_order(Belonging, kept)

    def _unpack_sections(self) -> None:
        for key, section in all_sections().items():
            if key not in self.file:
                continue
            if key in self.gm.campaign.systems:
                section.unpack(self, self.file[key])
            else:
                self.notes.append(f"This campaign does not use {section.label}, so that is left out.")
