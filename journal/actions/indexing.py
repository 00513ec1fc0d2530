"""Keeping a page's passages, words and links in step with its text."""

from difflib import SequenceMatcher

from django.db.models import Q

from campaigns.models import Seat
from journal.access import known_to, pictures_for
from journal.links import CHARACTER, PAGE, targets_for
from journal.models import Link, Page, Passage
from journal.reading import EVERYONE
from journal.text.markdown import Reference, references_in
from journal.text.passages import blocks_of, bodies_of
from journal.text.words import words_in


def index(writer: Seat, page: Page, stored: Page | None) -> None:
    """`stored` is the page as it was. A new passage is the GM's secret, and its writer's if a player wrote it."""
    bodies = bodies_of(blocks_of(page.text, page.is_plain))
    passages = {passage.key: passage for passage in page.passages.all()} if stored else {}
    were = bodies_of(blocks_of(stored.text, stored.is_plain)) if stored else {}
    meant = list(Link.objects.filter(known_to(writer, "passage__"), passage__page=page.pk)) if stored else []
    reworded = _reworded(list(were), list(bodies))
    for key, body in bodies.items():
        passage = passages.get(key) or _new_passage(writer, page, key, passages.get(reworded.get(key, "?")))
        words = " ".join(words_in(f"{page.title} {page.lead} {body}" if key == Passage.OPEN else body))
        if words != passage.words:
            passage.words = words
            passage.save(update_fields=["words"])
        if not page.is_plain and (key not in passages or body != were.get(key)):
            _link(writer, passage, references_in(body), meant)
    Passage.objects.filter(pk__in=[passage.pk for key, passage in passages.items() if key not in bodies]).delete()


def _reworded(before: list[str], after: list[str]) -> dict[str, str]:
    """For each new key that stands in the place of one that has gone, that one."""
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return {
        new: old
        for how, start, end, first, last in steps
        if how == "replace" and end - start == last - first
        for old, new in zip(before[start:end], after[first:last], strict=True)
    }


def _new_passage(writer: Seat, page: Page, key: str, replaced: Passage | None) -> Passage:
    passage = Passage(campaign_id=page.campaign_id, page=page, key=key, for_everyone=key == Passage.OPEN)
    if key != Passage.OPEN and not writer.is_gm:
        passage.player = writer
    if replaced:
        told = [EVERYONE] if replaced.for_everyone else [seat.pk for seat in replaced.seats.all()]
        passage.told_before = [pk for pk in told or replaced.told_before if pk != writer.pk]
    passage.save(force_insert=True)
    if passage.player:
        passage.seats.add(writer)
    return passage


def _link(writer: Seat, passage: Passage, references: list[Reference], meant: list[Link]) -> None:
    """A link that was on the page keeps its meaning. A new one means only what its writer can see."""
    earlier = {link.key: link for link in meant}
    new = [reference for reference in references if reference.key not in earlier]
    targets = targets_for(writer, {reference.key for reference in new if not reference.picture})
    codes = [reference.picture for reference in new if reference.picture]
    pictures = dict(pictures_for(writer).filter(code__in=codes).values_list("code", "pk"))
    links = []
    for reference in references:
        link = Link(campaign_id=passage.campaign_id, passage=passage, key=reference.key, around=reference.around)
        if was := earlier.get(reference.key):
            link.player_id, link.page_id = was.player_id, was.page_id
            link.character_id, link.picture_id = was.character_id, was.picture_id
        else:
            target = targets.get(reference.key)
            link.player_id, link.picture_id = None if writer.is_gm else writer.pk, pictures.get(reference.picture)
            link.page_id = target.id if target and target.kind == PAGE else None
            link.character_id = target.id if target and target.kind == CHARACTER else None
        links.append(link)
    passage.links.all().delete()
    Link.objects.bulk_create(links)


def claim_links(page: Page) -> None:
    """Links that named this page before it was there mean it from now on, whatever it comes to be called.

    A player's page takes only their own links. What became of another's would tell them whether it had a hidden page.
    """
    loose = Link.objects.filter(Q(page=None) | Q(page__deleted=True), campaign=page.campaign_id, key=page.title_key)
    if page.player_id:
        loose = loose.filter(player=page.player_id)
    elif not page.for_everyone:
        loose = loose.filter(Q(player=None) | Q(player__in=page.seats.all()))
    loose.update(page=page)
