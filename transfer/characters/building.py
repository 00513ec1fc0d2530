"""Building a character from a file, by the same checks as any other. It holds the lock, so long lists go in bulk."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from campaigns.models import Seat
from characters.access import character_for
from characters.actions.belongings import new_belonging
from characters.actions.characters import change_character, start_draft
from characters.actions.editing import editing
from characters.actions.insanities import new_insanity
from characters.actions.portraits import store_portrait
from characters.models import Award, Belonging, Character, Insanity, Purchase, TraitScore
from characters.sections.basic_edges.actions import set_edges
from characters.sections.grid.actions import change_grid
from characters.sections.hexagram.actions import bring_lines
from characters.sections.timeline.actions import change_life, checked_period, new_grant
from characters.sections.timeline.models import Chapter, Grant
from characters.sections.timeline.reading import edge_of, read
from characters.sections.villager.actions import change_villager
from characters.sheets import ComputedSheet
from libraries.access import library_for
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.library import Library, Skill, Trait
from rules.three_d6.moves import Move
from rules.words import signed
from web.pictures import square_webp

BROUGHT = "Brought from another campaign"
MOST_GRID_KEYS = 20
Offer = TypeVar("Offer", Trait, Skill, Move)


def _known(found: object, kind: type[Offer]) -> Offer:
    """With no search for near names, which is too slow to do for a whole file while the write lock is held."""
    if not isinstance(found, kind):
        raise Refusal(f"This campaign’s library has no such {kind.__name__.lower()}.")
    if found.retired:
        raise Refusal("It is retired here.")
    return found


def _store_in_order(model: Any, rows: list[Any]) -> None:
    """Rows that are made in one tick of the clock are listed by their ids."""
    for row, row_id in zip(rows, sorted(row.pk for row in rows), strict=True):
        row.pk = row_id
    model.objects.bulk_create(rows)


@dataclass
class Builder:
    """Make it before the lock, and `build` in one transaction. What does not fit is left out, and noted."""

    gm: Seat
    file: dict[str, Any]
    notes: list[str] = field(default_factory=list)
    character: str = ""
    portrait: bytes = b""

    def __post_init__(self) -> None:
        if "portrait" in self.file:
            with self._trying("The portrait"):
                self.portrait = square_webp(self.file["portrait"], "picture")

    def build(self, player: Seat) -> str:
        """It enters play if nothing is missing, and is otherwise a draft for its player to finish."""
        gm, file, systems = self.gm, self.file, self.gm.campaign.systems
        if player.characters.filter(name=file["name"]).exists():
            self.notes.append(f"Its player has a character called {file['name']} here already. This would be a second.")
        character = start_draft(gm, file["name"], player.pk)
        self.character = character.pk
        for text in ("description", "private_notes"):
            with self._trying(f"The {text.replace('_', ' ')}"):
                change_character(gm, self.character, **{text: file[text]})
        if self.portrait:
            store_portrait(gm, self.character, self.portrait)
        self._belongings(character)
        for section in (it for it in Section if it in file):
            if section in systems:
                getattr(self, f"_{section}")(file[section])
            else:
                self.notes.append(f"This campaign does not use {section.label}, so that is left out.")
        if faults := self._sheet().faults:
            self.notes += ["It arrives as a draft, for its player to finish.", *faults]
        else:
            change_character(gm, self.character, state="playing")
        return self.character

    @contextmanager
    def _trying(self, what: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.notes.append(f"{what} is left out. {refusal.message}")

    def _character(self) -> Character:
        return character_for(self.gm, self.character)

    def _sheet(self) -> ComputedSheet:
        with editing(self.gm, self.character) as edit:
            return edit.load_sheet()

    def _belongings(self, character: Character) -> None:
        kept: list[Belonging] = []
        for belonging in self.file.get("belongings", ()):
            with self._trying(belonging["name"]):
                kept.append(new_belonging(character, kept, **belonging))
        _store_in_order(Belonging, kept)

    def _skills(self, given: dict[str, Any]) -> None:
        character, insanities = self._character(), list[Insanity]()
        for insanity in given.get("insanities", ()):
            with self._trying(insanity["name"]):
                insanities.append(new_insanity(character, insanities, **insanity))
        _store_in_order(Insanity, insanities)
        library = library_for(self.gm)
        self._traits(library, given.get("traits", ()))
        self._purchases(library, given)
        sheet = self._sheet()
        skill_sheet = sheet.skill_sheet
        dormant = [it.name for it in skill_sheet.skills if skill_sheet.effective_rank(it) < skill_sheet.bought_rank(it)]
        dormant += [
            it.name for it in skill_sheet.moves if it.id in skill_sheet.purchases and not skill_sheet.can_make(it)
        ]
        self.notes += [
            f"{name} does not meet all its requirements here, and is partly or wholly dormant until it does."
            for name in dormant
        ]
        if (extra := given["xp"] - sheet.xp) > 0:
            Award.objects.create(character_id=self.character, xp=extra, reason=BROUGHT)
            self.notes.append(f"At this campaign’s prices it has {extra} XP more than a new character.")

    def _traits(self, library: Library, traits: Any) -> None:
        scores: dict[str, TraitScore] = {}
        for trait in traits:
            with self._trying(trait["name"]):
                trait_id = _known(library.find(trait["name"]), Trait).id
                scores[trait_id] = TraitScore(
                    character_id=self.character, trait_id=trait_id, chosen=trait["chosen"], changed=trait["changed"]
                )
                if trait["changed"]:
                    self.notes.append(f"{trait['name']} has a change of {signed(trait['changed'])} from its last GM.")
        TraitScore.objects.bulk_create(scores.values())

    def _purchases(self, library: Library, given: dict[str, Any]) -> None:
        rows: dict[tuple[str, int], Purchase] = {}
        for held in given.get("ranks", ()):
            with self._trying(held["name"]):
                skill = _known(library.find(held["name"]), Skill)
                if held["rank"] not in skill.ranks:
                    self.notes.append(f"{skill.name} goes only to rank {skill.ranks[-1]} here.")
                for rank in skill.ranks[skill.starting_rank : held["rank"]]:
                    granted = skill.is_language and rank in held["granted"]
                    self.notes += [f"Rank {rank} of {skill.name} was a gift, and costs nothing."] * granted
                    rows[skill.id, rank] = Purchase(skill_id=skill.id, rank=rank, granted=granted)
        for name in given.get("moves", ()):
            with self._trying(name):
                move = _known(library.find_move(name), Move)
                if move.price is None and not move.for_everyone:
                    raise Refusal("It is not for sale here.")
                rows |= {} if move.for_everyone else {(move.id, 1): Purchase(move_id=move.id, rank=1)}
        for row in rows.values():
            row.character_id, row.paid = self.character, 0  # A draft is priced on reading.
        Purchase.objects.bulk_create(rows.values())

    def _basic_edges(self, edges: Any) -> None:
        with self._trying("Each Edge"):
            set_edges(self.gm, self.character, edges)
            self.notes += [f"{edge['name']} is supernatural." for edge in edges if edge["supernatural"]]

    def _timeline(self, given: dict[str, Any]) -> None:
        life = {key: given[key] for key in ("age", "pace", "deity") if key in given}
        if life.get("pace") == self.gm.campaign.period_years:
            del life["pace"]
        with self._trying("The age"):
            change_life(self.gm, self.character, **life)
            self.notes += [f"It keeps its own pace of {life.get('pace')} years a period."] * ("pace" in life)
            self.notes += ["It is a deity."] * life["deity"]
        self._periods(given.get("periods", ()))
        self._grants(given.get("grants", ()))

    def _periods(self, periods: Any) -> None:
        chapters: dict[int, Chapter] = {}
        for period in periods:
            with self._trying(f"Period {period['number']}"):
                columns = checked_period(period["number"], period)
                chapters[period["number"]] = Chapter(character_id=self.character, **columns)
        Chapter.objects.bulk_create(chapters.values())

    def _grants(self, given: Any) -> None:
        character, grants = self._character(), list[Grant]()
        life = read(character)
        for grant in given:
            with self._trying(grant["name"]):
                grants.append(new_grant(character, life, **grant))
                life = replace(life, grants=(*life.grants, edge_of(grants[-1])))
                self.notes.append(f"{grant['name']} was granted by its last GM.")
        _store_in_order(Grant, grants)

    def _grid(self, given: dict[str, Any]) -> None:
        for part in ("scores", "descriptors"):
            for key, value in list(given[part].items())[:MOST_GRID_KEYS]:
                with self._trying(key.replace("_", " ").title()):
                    change_grid(self.gm, self.character, **{part: {key: value}})

    def _villager(self, given: dict[str, Any]) -> None:
        for key, value in given.items():
            with self._trying(f"The {key}"):
                change_villager(self.gm, self.character, **{key: value})

    def _hexagram(self, lines: Any) -> None:
        thrown = [(tuple(it["coins"]), it["turned"] and len(set(it["coins"])) == 1) for it in lines]
        bring_lines(self.gm, self.character, thrown)
        self.notes += ["Its hexagram was cast elsewhere, and is taken on trust."] * bool(lines)
