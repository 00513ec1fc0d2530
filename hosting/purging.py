"""Taking away the rows of deleted campaigns, in writes so short that no other table notices."""

from collections.abc import Iterator

from django.db.models import QuerySet

from campaigns.models import Campaign, Entry
from characters.models import Character
from journal import models as journal
from libraries import models as library
from play.models import Game, Handout
from web.transactions import write_transaction

ROWS_AT_A_TIME = 100


def purge_a_little() -> bool:
    """Whether there was anything to take away."""
    deleted = Campaign.even_deleted.filter(deleted=True)
    if not deleted.exists():
        return False
    with write_transaction():
        campaign = deleted.select_for_update(skip_locked=True).first()  # Another worker may have it.
        if campaign is None:
            return False
        _purge_a_batch(campaign)
    return True


def _purge_a_batch(campaign: Campaign) -> None:
    if _unlink_some_skills(campaign):
        return
    for rows in _in_order(campaign):
        if _delete_some(rows):
            return
    campaign.delete()


def _in_order(campaign: Campaign) -> Iterator[QuerySet]:
    """All that a campaign can have thousands of. Whatever holds a library's entry goes before it."""
    yield Entry.objects.filter(campaign=campaign)
    yield Game.objects.filter(campaign=campaign)
    yield journal.Link.objects.filter(campaign=campaign)
    yield journal.Version.objects.filter(page__campaign=campaign)
    yield Handout.even_deleted.filter(campaign=campaign)
    yield journal.PictureFile.objects.filter(picture__campaign=campaign)
    yield journal.Picture.objects.filter(campaign=campaign)
    yield Character.objects.filter(campaign=campaign)
    separate = (library.Subject, library.Archive, library.Edge, library.Role, library.Catch, library.RandomTable)
    for model in (*separate, library.Insanity, library.Move, library.Trait):
        yield model.objects.filter(library__campaign=campaign)
    yield library.Skill.objects.filter(library__campaign=campaign)
    yield campaign.feedback.all()
    yield campaign.changes.all()


def _delete_some(rows: QuerySet) -> bool:
    batch = list(rows.order_by().values_list("pk", flat=True)[:ROWS_AT_A_TIME])
    rows.model._base_manager.filter(pk__in=batch).delete()
    return bool(batch)


def _unlink_some_skills(campaign: Campaign) -> bool:
    """A skill cannot go while another is its minor, or is limited to it."""
    linked = library.Skill.objects.filter(library__campaign=campaign).exclude(minor_of=None, limited_to=None)
    batch = list(linked.values_list("pk", flat=True)[:ROWS_AT_A_TIME])
    return bool(batch and library.Skill.objects.filter(pk__in=batch).update(minor_of=None, limited_to=None))
