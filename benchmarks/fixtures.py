"""Fills the database that the environment names, and prints as JSON what a load needs to know of it."""

import json
import os
import random
import sys
import time
from typing import Any

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "thrice.settings"
django.setup()

from django.db import connection  # noqa: E402
from django.db.models import Model  # noqa: E402

from accounts.actions import create_account, make_token  # noqa: E402
from campaigns.actions.seats import join  # noqa: E402
from campaigns.models import Campaign, Entry, Seat  # noqa: E402
from characters.actions.belongings import add_belonging  # noqa: E402
from characters.actions.characters import change_character, create_character  # noqa: E402
from characters.ready_made.building import take_from_stock  # noqa: E402
from characters.ready_made.stock import stock_for  # noqa: E402
from libraries.access import library_for  # noqa: E402
from play.actions.handouts import save_handout  # noqa: E402
from play.actions.periods import end_scene  # noqa: E402
from play.actions.recording import RollRequest  # noqa: E402
from play.actions.rolls import make_roll  # noqa: E402
from play.actions.waits import dismiss  # noqa: E402
from play.models import Roll, Visibility  # noqa: E402
from play.starting import start_campaign  # noqa: E402
from rules.dice import loaded  # noqa: E402
from rules.three_d6.attempts import Attempt  # noqa: E402
from tests.demo_maker import session_of  # noqa: E402
from transfer.backups.migrating import migrate  # noqa: E402
from web.ids import random_code  # noqa: E402
from web.transactions import write_transaction  # noqa: E402

SEATS = 5
SEEDS = 1000
FOES_IN_A_SCENE = 3
WORDS = ("door", "guard", "rope", "ledger", "tide", "lantern", "cellar", "bribe", "storm", "map")


def _seated(players: int, starting_xp: int = 0) -> tuple[list[Seat], list[str], dict[str, Any]]:
    users = [create_account(f"Person {random_code(8)}") for _ in range(SEATS)]
    gm = start_campaign(users[0], "A table", starting_xp=starting_xp)
    seats = [join(user, gm.campaign.invitations.get()) for user in users[1:]]
    characters = [create_character(seat, f"Hero of {seat.name}").pk for seat in seats[:players]]
    for character in characters:
        change_character(gm, character, state="playing")
    known = {
        "id": gm.campaign_id,
        "sessions": [session_of(user) for user in users],
        "token": make_token(users[1], "Load")[1],
        "character": characters[0] if characters else None,
        "trait": next(iter(library_for(gm).traits)),
    }
    return seats, characters, known


def tables(count: int) -> list[dict[str, Any]]:
    """Each has a GM and four players. The first player has a character to roll."""
    with write_transaction():
        return [_seated(1)[2] for _ in range(count)]


def rolls(count: int) -> dict[str, Any]:
    """One table with so many. A thousand are rolled, a tenth of them in secret, and the rest are copies of those."""
    from table.history.searching import index_a_batch  # The earlier version has none.

    (seats, characters, known), chance = _seated(SEATS - 1), random.Random(1)
    library = library_for(seats[0])
    traits, skills = list(library.traits), [skill.id for skill in library.skills.values() if not skill.is_language][:20]
    seeds = min(count, SEEDS)
    for _ in range(seeds):
        seat, character = chance.choice(list(zip(seats, characters, strict=True)))
        rating = chance.choice(traits if chance.random() < 0.5 else skills)
        seen_by = chance.choices(list(Visibility), (90, 5, 5))[0]
        make_roll(seat, RollRequest(character, Attempt(rating=rating), f"At the {chance.choice(WORDS)}", seen_by))
    while index_a_batch(fewest=1):
        pass
    step = Campaign.objects.get(pk=known["id"]).counter
    seeded = f"SELECT id FROM campaigns_entry WHERE campaign_id = '{known['id']}' AND position <= {step}"
    for copy in range(1, count // seeds):
        moved = {name: f"{name} + {step * copy}" for name in ("position", "revision")}
        renamed = f"substr({{}}, 1, 10) || '{copy:04}'".format  # No real id has a 0 in it.
        _copy(Entry, f"kind = 'roll' AND id IN ({seeded})", id=renamed("id"), waits_for_gm="FALSE", **moved)
        _copy(Roll, f"entry_id IN ({seeded})", entry_id=renamed("entry_id"))
    Campaign.objects.filter(pk=known["id"]).update(counter=step * (count // seeds))
    entries = Entry.objects.filter(campaign=known["id"], kind=Roll.KIND, audience="everyone").order_by("position")
    return known | {"deep": entries[min(count // 2, 50)].pk}


def an_evening(count: int) -> dict[str, Any]:
    """One table whose four players have ready-made characters, after so many rolls that the GM has dealt with."""
    return _after_an_evening(count)[2]


def _after_an_evening(count: int) -> tuple[Seat, Seat, dict[str, Any]]:
    seats, _, known = _seated(0, starting_xp=Campaign().starting_xp)
    gm, chance = Seat.objects.get(campaign=known["id"], is_gm=True), random.Random(1)
    characters = [take_from_stock(seat, stock_for(seat)[0].id).pk for seat in seats]
    for _ in range(count):
        seat, character = chance.choice(list(zip(seats, characters, strict=True)))
        request = RollRequest(character, Attempt(rating=known["trait"]), f"At the {chance.choice(WORDS)}")
        entry, _ = make_roll(seat, request, dice=loaded(*chance.choices(range(1, 7), k=3)))
        dismiss(gm, entry.pk)
    return gm, seats[0], known | {"character": characters[0]}


def a_crowd(npcs: int) -> dict[str, Any]:
    """So many non-player characters with a counter, and as many foes. To 3, add 5 handouts and 10 waiting rolls."""
    from play.actions.foes import add_foes  # The earlier version, which has none, runs this file too.

    gm, player, known = _after_an_evening(0)
    for made in range(0, npcs, FOES_IN_A_SCENE):
        end_scene(gm)
        add_foes(gm, "Guard", 1, min(FOES_IN_A_SCENE, npcs - made))
    for number in range(npcs):
        npc = create_character(gm, f"Stranger {number}", npc=True).pk
        change_character(gm, npc, state="playing", shown="name")
        add_belonging(gm, npc, "counter", "Wounds")
    for number in range(npcs * 5 // 3):
        save_handout(gm, None, title=f"Letter {number}", text=" ".join(WORDS * 10), pinned_for=["everyone"])
    for _ in range(npcs * 10 // 3):  # A weak success waits for the GM to name its catch.
        make_roll(player, RollRequest(known["character"], Attempt(move="basic")), dice=loaded(3, 4, 4))
    return known


def a_journal(count: int) -> dict[str, Any]:
    """So many pages of 300 words, each with three links and a secret passage. A third are the GM's alone."""
    from journal.actions.pages import save_page  # The earlier version, which has none, runs this file too.

    (gm, _, known), chance = _after_an_evening(20), random.Random(1)
    vocabulary = ["".join(chance.choices("bcdefghilmnoprstu", k=chance.randint(3, 9))) for _ in range(5000)]
    kinds, ids = ("person", "place", "faction", "thing", "clue", "session", "note"), []
    with write_transaction():
        for number in range(count):
            words = chance.choices(vocabulary, [1 / rank for rank in range(1, 5001)], k=300)
            links = f"[[Page 1]] [[Page {number - 1}]] [[Page {number - 2}]] {'Zanzibar' if number == 1 else 'ledger'}"
            text = f"{' '.join(words[:250])} {links}\n\n:::secret\n{' '.join(words[250:])}\n:::"
            audience = "everyone" if number % 3 else "gm"
            ids.append(
                save_page(gm, None, title=f"Page {number}", text=text, kind=kinds[number % 7], audience=audience).pk
            )
    return known | {"hub": ids[1], "page": ids[max(number for number in range(count // 2 + 1) if number % 3)]}


def people(count: int) -> list[dict[str, str]]:
    """What each types to sign in."""
    password = random_code(12)
    return [
        {"name": create_account(f"Person {random_code(8)}", password).name, "password": password} for _ in range(count)
    ]


def purged(count: int) -> None:
    """Waits until a server has taken away all but so many deleted campaigns."""
    while Campaign.even_deleted.filter(deleted=True).count() > count:
        time.sleep(0.5)


def _copy(model: type[Model], where: str, **changed: str) -> None:
    table, columns = model._meta.db_table, [field.column for field in model._meta.concrete_fields]
    values = ", ".join(changed.get(column or "", f'"{column}"') for column in columns)
    names = ", ".join(f'"{column}"' for column in columns)
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {table} ({names}) SELECT {values} FROM {table} WHERE {where}")


if __name__ == "__main__":
    migrate()
    makers = {maker.__name__: maker for maker in (tables, rolls, an_evening, a_crowd, a_journal, people, purged)}
    made = makers[sys.argv[1]](int(sys.argv[2]))
    if made and connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # As it would do by itself before long.
    print(json.dumps(made))
