"""The demo's evening of the 3d6 game."""

from typing import Any

from campaigns.actions.seats import add_seat
from campaigns.models import Seat
from characters.actions.belongings import add_belonging
from characters.actions.characters import change_character, create_character
from characters.actions.insanities import add_insanity, change_insanity
from characters.actions.languages import grant_language
from characters.actions.petitions import ask_for_rank
from characters.actions.skills import award_xp, set_rank, set_trait
from characters.models import Belonging
from journal.actions.pages import save_page
from journal.actions.showing import show_page
from libraries.access import library_for
from libraries.actions.lore import save_archive, save_subject
from play.actions.asks import ask_for_rolls
from play.actions.chat import THE_GM, say
from play.actions.flips import use_language
from play.actions.outcomes import name_catch
from play.actions.periods import end_session, start_scene, start_session
from play.actions.recording import RollRequest
from play.actions.rolls import make_roll, strike_roll
from play.models import Choice, Visibility
from rules.dice import loaded
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty, Help, Time
from rules.three_d6.moves import CoreMove
from rules.three_d6.requirements import Degree
from thrice.demo.fight import the_watch_comes
from thrice.demo.journal import keep_a_journal


def _prepare(gm: Seat) -> None:
    save_subject(
        gm,
        None,
        name="The Customs House",
        topic="Local History",
        skills=["History"],
        tenuous=["Architecture"],
        obscurity=1,
        fragments="The sea wall side is far older than the rest.",
        lead="The chapel keeps the parish’s building accounts.",
        full="It stands on a lazaretto, whose water gate was bricked up and never filled.",
        secrets=["Somebody has been paying for fresh mortar, every spring."],
        depths={
            0: "It was rebuilt after the great flood.",
            2: "Its cellar is on no plan.",
            4: "The cellar has a stair.",
        },
    )
    save_subject(
        gm, None, name="The bells", skills=["Abyssal Lore"], obscurity=2, fragments="They ring at slack water."
    )
    save_archive(gm, None, name="The Chapel Muniments", topics={"Local History": 4})


def _build(actor: Seat, name: str, traits: dict[str, int], **whose: Any) -> str:
    character, library = create_character(actor, name, **whose).pk, library_for(actor)
    for trait, value in traits.items():
        set_trait(actor, character, library.trait(trait).id, value)
    return character


def _finish(actor: Seat, character: str, ranks: dict[str, int], **details: str) -> None:
    library = library_for(actor)
    for skill, rank in ranks.items():
        set_rank(actor, character, library.skill(skill).id, rank)
    change_character(actor, character, state="playing", **details)


def _roll(actor: Seat, character: str, attempt: Attempt, faces: str, note: str = "", **rest: Any) -> str:
    entry, _ = make_roll(actor, RollRequest(character, attempt, note, **rest), dice=loaded(*map(int, faces)))
    return entry.pk


def drowned_coast(gm: Seat, noor: Seat, jonas: Seat) -> None:
    _prepare(gm)
    ilse = _build(noor, "Ilse Varga", {"Mighty": -1, "Charisma": 2})
    bells = add_insanity(noor, ilse, "Hears bells under the water", Degree.MAJOR).pk
    _finish(
        noor,
        ilse,
        {"Abyssal Lore": 3, "Architecture": 2, "Breaking & Entering": 3, "History": 1, "Swimming": 1},
        description="Once a surveyor for the harbour board. She kept the keys.",
        private_notes="Owes the night clerk forty marks.",
    )
    tomas = _build(jonas, "Tomas Reed", {"Charisma": -1, "Mighty": 2})
    _finish(
        jonas, tomas, {"Sailing": 3, "Carpentry": 2, "Cooking": 2, "Swimming": 2}, description="Has a boat, mostly."
    )
    bram = _build(gm, "Bram Okoro", {"Willpower": 1}, seat=add_seat(gm, "Sam").pk)
    _finish(gm, bram, {"Medicine": 2, "Forensics": 2, "Chemistry": 1}, description="A ship’s surgeon without a ship.")
    clerk = _build(gm, "The night clerk", {"Willpower": 1}, npc=True)
    _finish(gm, clerk, {"Law": 2}, shown="name", description="Never seen to blink.", gm_notes="Keeps a second ledger.")
    _finish(gm, _build(gm, "The thing in the cellar", {"Mighty": 4}, npc=True), {"Swimming": 4})

    add_belonging(noor, ilse, Belonging.Kind.POSSESSION, "The harbour board’s keys")
    add_belonging(jonas, tomas, Belonging.Kind.COUNTER, "Marks", 14)
    grant_language(gm, tomas, library_for(gm).language("Thieves’ Cant").id, 1)
    start_session(gm, "The empty boat")
    _roll(jonas, tomas, Attempt("Sailing"), "455", "get a line aboard her")
    _roll(gm, bram, Attempt("Forensics"), "312", "what became of the crew?")
    end_session(gm)
    keep_a_journal(gm, noor, jonas)
    start_session(gm, "Low water")
    note = "Come at low water. Bring no lantern."
    show_page(gm, save_page(gm, None, title="A note under the door", kind="clue", text=note, lead="Who wrote it?").pk)
    start_scene(gm, "Under the quay")
    say(gm, "The tide is out, and the Customs House has one lit window.")
    _roll(
        jonas, tomas, Attempt("Sailing", difficulty=Difficulty(("Fog", "No lights"))), "542", "bring us under the quay"
    )
    _roll(noor, ilse, Attempt("History", CoreMove.CONSULT, subject="The Customs House"), "434")
    _roll(noor, ilse, Attempt("Architecture"), "365", "find the old cellar door")
    _roll(jonas, tomas, Attempt("Cooking", difficulty=Difficulty(time=Time.TOO_LITTLE)), "666", "eel, while we wait")
    award_xp(gm, [ilse, tomas, bram], 1, "Reached the quay unseen")
    change_insanity(gm, ilse, bells, degree=Degree.MINOR)
    ask_for_rank(jonas, tomas, "History", 1, "Ilse has talked about this building for three days.")
    _roll(gm, clerk, Attempt("Willpower"), "243", "does he hear the boat?", visibility=Visibility.GM)
    strike_roll(gm, _roll(gm, bram, Attempt("Medicine"), "223"), "Bram was still on the boat.")
    say(noor, "While they argue I pocket the ledger key.", to=[THE_GM])
    _roll(jonas, tomas, Attempt(move="Stand Your Ground"), "111", "hold the sluice gate")
    use_language(jonas, tomas, "Thieves’ Cant", note="the boy on the steps", dice=loaded(2))
    the_watch_comes(gm, noor, jonas, [ilse, tomas, bram])
    say(jonas, "I’ll hold the lantern. Low, this time.", tomas)
    lock = Difficulty(("Rusted lock", "Pitch dark"), help=Help.USEFUL)
    _roll(noor, ilse, Attempt("Breaking & Entering", difficulty=lock), "546", "the cellar door")
    bluff = Attempt("History", CoreMove.BASIC, "Charisma", Difficulty(("No papers", "Dripping wet")))
    bluffed = _roll(noor, ilse, bluff, "344", "bluff the night clerk")
    name_catch(
        gm, bluffed, Choice.Kind.UGLY, options=["He lets you in, and remembers your face", "You get as far as the hall"]
    )
    eel = Attempt("Cooking", difficulty=Difficulty(("Wet firewood", "Nothing but eel")))
    ask_for_rolls(gm, [tomas], eel, "a supper to soften the clerk")
