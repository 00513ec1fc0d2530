"""Whatever a viewer can read on an entry finds it, and nothing else does: the words are taken from the projection.

Projecting an entry for each role is too slow for the lock, so the server does it later, a batch at a time. A search
reads what has not been reached yet for itself.
"""

from django.db import connection
from django.db.models import Q

from campaigns.access import ViewerRole, entries_for
from campaigns.models import Audience, Entry, Seat
from rules.words import search_key
from table.access import cards_of
from table.kinds.base import Card
from table.projection import all_kinds, line_of, load_entries, project
from web.transactions import write_transaction

MOST_WORDS = 10
BATCH = 100
MOST_READ_AT_A_SEARCH = 1000

_STORE = (
    "UPDATE campaigns_entry SET searched = %s, searched_by_owner = %s, searched_by_gm = %s, indexed = TRUE "
    "WHERE id = %s AND revision = %s"
)


def words_on(card: Card) -> list[str]:
    line = line_of(card)
    said = [card.author, card.text, line.who, line.what, line.note, line.modifiers, line.outcome, line.remarks]
    return search_key(" ".join([*said, *all_kinds()[card.kind].more_words(card)])).split()


def holding(query: str, viewer: Seat) -> Q:
    """The entries on which the viewer can read every word of the query."""
    words, indexed = search_key(query).split()[:MOST_WORDS], Q()
    if not words:
        return indexed
    for word in words:
        theirs = Q(searched_by_gm__contains=word) if viewer.is_gm else Q(owner=viewer, searched_by_owner__contains=word)
        indexed &= Q(searched__contains=word) | theirs
    unindexed = entries_for(viewer).filter(indexed=False).order_by("-position")[:MOST_READ_AT_A_SEARCH]
    texts = {card.id: " ".join(words_on(card)) for card in cards_of(unindexed, viewer)}
    return indexed | Q(pk__in=[entry_id for entry_id, text in texts.items() if all(word in text for word in words)])


def index_a_batch(fewest: int = BATCH) -> bool:
    """Whether there was one. A few entries are left to wait, so that a roll does not bring a second write after it."""
    waiting = Entry.objects.filter(indexed=False, campaign__deleted=False).order_by("campaign", "position")
    ids = list(waiting.values_list("pk", "campaign")[:BATCH])
    if len(ids) < fewest:
        return False
    columns = []
    for campaign_id in {campaign_id for _, campaign_id in ids}:
        theirs = Entry.objects.filter(pk__in=[entry_id for entry_id, its in ids if its == campaign_id])
        columns += [(*_index_of(entry), entry.pk, entry.revision) for entry in load_entries(theirs)]
    with write_transaction(), connection.cursor() as cursor:
        # On PostgreSQL, waiting for a row that a write holds could deadlock with it.
        free = Entry.objects.filter(pk__in=dict(ids)).select_for_update(skip_locked=True, no_key=True)
        reached = set(free.values_list("pk", flat=True))
        cursor.executemany(_STORE, [row for row in columns if row[3] in reached])
    return True


def _index_of(entry: Entry) -> tuple[str, str, str]:
    """The words for anybody who sees it, and those that its owner and the GMs can read besides."""
    owners = words_on(project(entry, ViewerRole.OWNER)) if entry.owner_id else []
    common = []
    if entry.audience == Audience.EVERYONE:
        common = words_on(project(entry, ViewerRole.ONLOOKER))
    elif entry.addressee_ids:
        common = words_on(project(entry, ViewerRole.ADDRESSEE))
    gms = words_on(project(entry, ViewerRole.GM))
    return _once_each(common, []), _once_each(owners, common), _once_each(gms, common)


def _once_each(words: list[str], but: list[str]) -> str:
    return " ".join(sorted(set(words) - set(but)))
