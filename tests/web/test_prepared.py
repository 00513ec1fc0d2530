import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Campaign, Entry, Seat
from play.actions.chat import say
from web.prepared import prefetch, prepared


def entries(campaign_id, since, kinds):
    among = Entry.objects.filter(campaign=campaign_id, revision__gt=since, kind__in=kinds)
    return among.select_related("roll", "author__user").order_by("-revision")[:5]


def fields(entry):
    related = [entry, entry.author, getattr(entry, "roll", None)]
    return [[getattr(it, field.attname) for field in it._meta.concrete_fields] for it in related if it]


def test_a_prepared_query_sends_and_returns_what_the_orm_would_whatever_its_values(table):
    table.roll(table.player, table.ilse)
    quick, sizes = prepared(entries), set()
    for campaign in (table.id, "'; --", "%s", "<value 1>", None):
        for since in (0, 5, 10**6):
            for kinds in (
                [],
                ["roll"],
                ["notice"],
                ["roll", "notice"],
                ["roll", "roll"],
                ["roll", *map(str, range(50))],
            ):
                with CaptureQueriesContext(connection) as sent:
                    got = list(map(fields, quick(campaign, since, kinds)))
                assert got == list(map(fields, entries(campaign, since, kinds))) and len(sent) <= 1
                sizes.add(len(got))
    assert {0, 1, 5} <= sizes


def test_a_query_that_works_on_its_values_is_refused(table):
    with pytest.raises(TypeError, match="as it is given"):
        prepared(lambda name: Seat.objects.filter(user__name__startswith=name))("No")


def test_prefetching_holds_what_the_orm_would(table, django_assert_num_queries):
    say(table.gm.seat, "Psst", to=[table.player.seat.pk, table.other.seat.pk])

    def reached(campaign):
        return {(it.pk, seat.user.name) for it in campaign.entries.all() for seat in it.addressees.all()}

    held = Campaign.objects.get()
    prefetch([held], "entries__addressees__user")
    with django_assert_num_queries(0):
        got = reached(held)
    assert got == reached(Campaign.objects.get()) and {name for _, name in got} >= {"Noor", "Jonas"}
