"""How many statements a roll and each main page may make, however much the campaign holds."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.actions.belongings import add_belonging
from play.actions.chat import say
from play.actions.handouts import save_handout
from rules.three_d6.attempts import Attempt
from table.live.batches import Batch
from table.live.feeds import page_update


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
        ("gm", "", 30),
        ("player", "desk/?character={ilse}&part=panel", 14),
        ("player", "characters/{ilse}/", 19),
        ("gm", "screen/", 30),
        ("gm", "screen/inbox/", 10),
        ("player", "history/", 17),
        ("gm", "characters/", 15),
        ("gm", "journal/", 12),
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
