"""How many statements a roll and each main page may make, however much the campaign holds."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access import entries_for, newest_entries, onlooker, seats_around, seats_by_id
from characters.access import cast_for, characters_in_sight, sees_the_gms_cast
from characters.actions.belongings import add_belonging
from play.actions.chat import say
from play.actions.handouts import save_handout
from rules.three_d6.attempts import Attempt
from table.live.batches import Batch
from table.live.feeds import page_update
from tests.thrice.fixtures import furnish


def statements_in(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    # These differ by database.
    return [
        query["sql"] for query in queries if not query["sql"].startswith(("SAVEPOINT", "RELEASE", "SET", "SELECT pg_"))
    ]


def fill(table, count):
    for number in range(count):
        add_belonging(table.gm.seat, table.build(table.gm, f"Stranger {number}", npc=True), "counter", "Wounds")
        save_handout(table.gm.seat, None, title="A letter", pinned_for=[table.player.seat.pk])
        table.roll(table.player, table.ilse, Attempt(move="basic"))
        say(table.player.seat, "Aye")


@pytest.mark.parametrize(
    ("who", "path", "budget"),
    [
        ("player", "", 24),
        ("gm", "", 33),
        ("player", "desk/?character={ilse}&part=panel", 14),
        ("player", "characters/{ilse}/", 19),
        ("gm", "screen/", 33),
        ("gm", "screen/inbox/", 10),
        ("player", "history/", 17),
        ("gm", "characters/", 15),
        ("gm", "journal/", 13),
    ],
)
def test_a_page_keeps_to_its_budget_as_the_campaign_fills(table, who, path, budget):
    client, address = getattr(table, who).client, f"/c/{table.id}/{path.format(ilse=table.ilse)}"
    counts = []
    for count in (1, 4):
        fill(table, count)
        assert client.get(address).status_code == 200
        counts.append(len(statements_in(lambda: client.get(address))))
    assert counts[0] == counts[1] <= budget


def test_a_roll_and_its_delivery_keep_to_their_budgets(table):
    table.player.read("")
    table.settings(real_dice=True)
    strong = {"character": table.ilse, "pick": "basic", "die0": 6, "die1": 6, "die2": 5}
    made = statements_in(lambda: table.player.click("roll/", {"Idempotency-Key": "k"}, **strong))
    assert len(made) <= 23
    table.campaign.refresh_from_db()
    since = table.campaign.counter
    table.roll(table.player, table.ilse, faces=(6, 6, 5))
    assert len(statements_in(lambda: page_update(Batch.read(table.id, since, since + 1), table.other.seat))) <= 4


def test_the_plain_sql_finds_what_the_queries_beside_it_do(table):
    furnish(table)
    for seat in (table.gm.seat, table.player.seat, table.other.seat, onlooker(table.campaign)):
        assert newest_entries(seat, 1000) == list(entries_for(seat).order_by("-position"))
        assert [one.name for one in seats_by_id(seat).values()] == [one.name for one in seats_around(seat)]
        present = characters_in_sight(seat).filter(state="playing", in_scene=True, on_offer=False)
        assert set(cast_for(seat)) == set(present)
        assert sees_the_gms_cast(seat) == present.filter(is_npc=True).exists()
