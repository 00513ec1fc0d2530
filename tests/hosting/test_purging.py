from itertools import pairwise

from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Campaign, Entry
from hosting import purging
from play.starting import start_campaign
from tests.thrice.fixtures import furnish

OF_ACCOUNTS = {"accounts", "auth", "axes", "contenttypes", "sessions"}


def rows():
    models = [model for model in apps.get_models(include_auto_created=True) if model._meta.app_label not in OF_ACCOUNTS]
    return {model._meta.label: model._base_manager.count() for model in models}


def test_a_deleted_campaign_is_gone_at_once_without_its_log_being_touched(table):
    invitation = table.invitation.path
    with CaptureQueriesContext(connection) as queries:
        assert table.gm.api("DELETE", "").status_code == 204
    assert not any("campaigns_entry" in query["sql"] for query in queries)
    assert [person.api("GET", "log/").status_code for person in (table.gm, table.player)] == [404, 404]
    assert table.gm.results("/campaigns/") == [] and table.outsider.get(invitation).status_code == 404
    assert not Campaign.objects.exists()


def test_its_rows_go_a_few_at_a_time_and_no_other_campaigns_do(table, monkeypatch):
    monkeypatch.setattr(purging, "ROWS_AT_A_TIME", 7)
    furnish(table)
    table.gm.api("DELETE", "")
    before = rows()
    start_campaign(table.gm.user, "Another")
    another = {label: count - before[label] for label, count in rows().items()}
    entries = [Entry.objects.count()]
    while purging.purge_a_little():
        entries.append(Entry.objects.count())
    assert max(earlier - later for earlier, later in pairwise(entries)) == 7
    connection.check_constraints()
    on_the_shelf = {label: before[label] for label in ("libraries.Shelved", "transfer.Upload")}
    assert rows() == another | on_the_shelf
