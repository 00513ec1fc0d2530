"""A write from a page happens once, however its request and its answer fare."""

from datetime import timedelta

from django.utils import timezone

from characters.actions.belongings import add_belonging
from web.models import Receipt
from web.receipts import FORGOTTEN_AT_A_TIME, forget_old_receipts

KEY = {"Idempotency-Key": "one tap"}


def hurt(table, headers=KEY, person=None, step=-1):
    return (person or table.player).click(f"characters/{table.ilse}/grid/gauges/physical_power/", headers, step=step)


def settle(person):
    return person.click("/settle/", key=KEY["Idempotency-Key"])


def test_a_tap_that_is_sent_twice_counts_once_and_the_next_like_tap_counts_too(mixed):
    assert [hurt(mixed).status_code for _ in range(2)] == [204, 204]
    assert mixed.ratings(mixed.ilse)["Physical Power"] == 2
    hurt(mixed, {"Idempotency-Key": "the next"})
    assert mixed.ratings(mixed.ilse)["Physical Power"] == 1


def test_a_key_is_one_persons_and_stands_for_one_request(mixed):
    hurt(mixed)
    assert (hurt(mixed, step=1).status_code, hurt(mixed, person=mixed.gm).status_code) == (409, 204)
    assert mixed.ratings(mixed.ilse)["Physical Power"] == 1


def test_a_page_that_heard_nothing_learns_that_its_write_was_made(mixed):
    hurt(mixed)
    assert (settle(mixed.player).status_code, settle(mixed.other).status_code) == (204, 410)


def test_a_write_that_was_said_not_to_have_got_through_cannot_land_later(mixed):
    assert (settle(mixed.player).status_code, hurt(mixed).status_code) == (410, 410)
    assert mixed.ratings(mixed.ilse)["Physical Power"] == 3


def test_a_refused_write_leaves_no_receipt(mixed):
    assert (hurt(mixed, step=1).status_code, Receipt.objects.count()) == (403, 0)


def test_a_repeat_is_not_refused_for_what_the_first_did(table):
    add_belonging(table.player.seat, table.ilse, "counter", "Marks")
    (marks,) = table.sheet(table.ilse).belongings
    path = f"characters/{table.ilse}/belongings/{marks.pk}/remove/"
    assert [table.player.click(path, KEY).status_code < 300 for _ in range(2)] == [True, True]


def test_a_plain_form_that_is_sent_again_leads_where_it_did(table):
    first, second = (table.player.post("characters/new/", name="Wren", idempotency_key="k") for _ in range(2))
    assert first["Location"] == second["Location"]
    assert table.campaign.characters.filter(name="Wren").count() == 1


def test_old_receipts_are_forgotten(mixed):
    long_ago = timezone.now() - timedelta(days=8)
    Receipt.objects.bulk_create(Receipt(key=str(key), created_at=long_ago) for key in range(FORGOTTEN_AT_A_TIME))
    hurt(mixed)
    assert (forget_old_receipts(), forget_old_receipts(), Receipt.objects.count()) == (True, False, 1)
