"""A new campaign from what a GM prepared for another: its settings, library, pages and non-player characters."""

from pathlib import PurePosixPath
from typing import Any

from django.db.models import F

from campaigns.access import require_gm
from campaigns.actions.campaigns import delete_campaign
from campaigns.allowances import require_space, require_space_in
from campaigns.models import Campaign, Seat
from campaigns.writing import as_it_stands, writing
from characters.access import characters_for
from characters.actions.characters import change_character
from characters.actions.counters import add_standard_counter
from characters.models import Character
from characters.sheets import load_sheets
from journal import access
from journal.actions.home import change_front
from journal.actions.pictures import store_picture
from journal.models import Link, Page, Pin, Version
from journal.reading import GM
from libraries.access import kit_of, library_for
from libraries.contents import contents_for
from play.starting import start_with_library
from rules.three_d6.changes import write_condition_effect
from transfer.characters.building import Builder
from transfer.characters.exports import character_file
from transfer.characters.form import checked
from transfer.journal.imports import store_notes
from transfer.journal.notes import Note
from transfer.journal.reading import ImportedPage
from web.ids import new_id
from web.pictures import Copies
from web.transactions import write_transaction


def start_from_preparation(actor: Seat, name: str) -> Seat:
    """Every page is for the GM's eyes again, and every character hidden. What players wrote and played stays behind."""
    old = as_it_stands(actor)
    require_gm(old)
    assert old.user
    require_space(old.user)
    settings = {setting: getattr(old.campaign, setting) for setting in Campaign.SETTINGS}
    library, kit = contents_for(old).written(), kit_of(old.campaign_id)
    new = start_with_library(old.user, name, old.campaign.preset, library, kit, **settings)
    try:
        _copy_characters(old, new)
        _copy_journal(old, new)
    except Exception:
        delete_campaign(new)
        raise
    return new


def _copy_characters(old: Seat, new: Seat) -> None:
    for counter in old.campaign.standard_counters.all():
        effect = write_condition_effect(counter.effect, library_for(old).name_of) if counter.effect else None
        terms: dict[str, Any] = {
            "maximum": counter.maximum,
            "when_full": counter.when_full,
            "shown": counter.shown,
            "effect": effect,
        }
        add_standard_counter(new, counter.name, **terms)
    prepared = [one for one in characters_for(old) if one.is_npc and (one.foe_rating is None or one.gm_notes)]
    for sheet in load_sheets(prepared, library_for(old)):
        builder = Builder(new, checked(character_file(sheet)), npc=True)
        with write_transaction():
            copy_id = builder.build(new)
            change_character(new, copy_id, gm_notes=sheet.character.gm_notes)
            Character.objects.filter(pk=copy_id).update(in_scene=False)


def _copy_journal(old: Seat, new: Seat) -> None:
    pictures = {}
    for picture in access.pictures_for(old).filter(player=None).reverse():
        require_space_in(new)
        webps = {file.size: bytes(file.webp) for file in picture.files.all()}
        with writing(new) as write:
            copies = Copies(picture.width, picture.height, webps)
            pictures[picture.pk] = store_picture(write, copies, picture.name, picture.code).pk
    by_players = Version.objects.filter(page__campaign=old.campaign_id, number=1, by_gm=False).values("page")
    own = access.pages_for(old).filter(player=None).exclude(pk__in=by_players)  # A player who has left owns nothing.
    prepared = own.exclude(part=Page.Part.RECAP).select_related("subject")
    arriving = {page.pk: ImportedPage(_note_of(page)) for page in prepared.reverse()}
    store_notes(new, list(arriving.values()), GM)
    pages = {old_id: one.page_id for old_id, one in arriving.items()}
    with writing(new):
        for pin in Pin.objects.filter(picture__in=pictures):
            pin.pk, pin.picture_id, pin.page_id = new_id(), pictures[pin.picture_id], pages.get(pin.page_id or "")
            pin.save(force_insert=True)
        _keep_renamed_links(old, pages)
    front = access.front_of(old.campaign_id)
    change_front(new, front.pitch, front.cover.code if front.cover and front.cover_id in pictures else "")


def _note_of(page: Page) -> Note:
    return Note(
        path=PurePosixPath(),
        title=page.title,
        text=page.text,
        kind=page.kind,
        lead=page.lead,
        subject=page.subject.name if page.subject else "",
        session=page.session,
        part=page.part,
        players_write=page.players_write,
        is_plain=page.is_plain,
    )


def _keep_renamed_links(old: Seat, pages: dict[str, str | None]) -> None:
    renamed = Link.objects.filter(campaign=old.campaign_id, page__isnull=False).exclude(key=F("page__title_key"))
    for source, key, target in renamed.values_list("passage__page", "key", "page"):
        if source in pages and target in pages:
            Link.objects.filter(passage__page=pages[source], key=key).update(page=pages[target])
