import json
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.actions.seats import remove_seat
from characters.actions.characters import change_character
from characters.actions.counters import add_standard_counter
from journal.actions.home import change_front
from journal.actions.pages import delete_page, save_page
from journal.actions.pictures import add_picture, save_pin
from journal.actions.sessions import write_session_page
from journal.models import Page
from play.starting import start_campaign
from tests.cast import picture
from transfer.preparation import start_from_preparation

TITLES = ["What? Where: <now>", "CON", "Ilse’s debts", "a/b\\c", ".hidden", "Room #3", "What Where now", "東京" * 40]
KEPT = ("title", "text", "kind", "lead", "session", "part", "is_plain", "players_write")


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def send(table, content, campaign=None, name="notes.zip", **fields):
    address = f"/api/v1/campaigns/{campaign or table.id}/journal/imports/"
    return table.gm.client.post(address, {"file": SimpleUploadedFile(name, content), "apply": True, **fields})


def export(person):
    return b"".join(person.get("journal/export/").streaming_content)


def pages(table, campaign=None):
    found = table.gm.results(f"/campaigns/{campaign or table.id}/pages/")
    return {page["title"]: page for page in found}


def kept(table, campaign=None):
    return {title: [page[key] for key in KEPT] for title, page in pages(table, campaign).items()}


@pytest.fixture
def lived_in(table):
    gm, drawn = table.gm.seat, add_picture(table.gm.seat, picture(), "Map.png")
    for title in TITLES:
        table.write(title, "---\nnot: front matter\n---\n100%% sure", kind="clue", lead="Why: that?")
    links = " ".join(f"[[{title}]] [[{title}|it]]" for title in TITLES)
    table.write(
        "Quay", f"{links} [[ilse's debts]] [[Ilse]]\n![Map]({drawn.path})\n\n:::secret\nA trap.\n:::", kind="place"
    )
    table.write("Crypt", "Bones.", "gm")
    write_session_page(gm, 1, "plan", "{{scene Dawn}}")
    Page.objects.create(campaign=table.campaign, title="Old", text="2*3 [[CON]]", is_plain=True)
    save_pin(gm, drawn.code, None, x=10, y=20, page="CON")
    save_pin(gm, drawn.code, None, x=30, y=40, label="Gate", secret=True)
    return table


def pins_in(table, campaign):
    titles = {page["id"]: title for title, page in pages(table, campaign).items()}
    (drawn,) = table.gm.results(f"/campaigns/{campaign}/pictures/")
    return drawn["name"], [(pin["x"], pin["label"], titles.get(pin["page"]), pin["secret"]) for pin in drawn["pins"]]


def test_export_then_import_gives_the_same_pages_for_the_gms_eyes_and_twice_adds_nothing(lived_in):
    table, new = lived_in, start_campaign(lived_in.gm.user, "Again").campaign_id
    for _ in range(2):
        assert send(table, export(table.gm), new).json()["left_out"] == []
        assert kept(table, new) == kept(table) and pins_in(table, new) == pins_in(table, table.id)
    assert {page["audience"] for page in pages(table, new).values()} == {"gm"}


def test_an_export_has_legal_names_that_its_links_use_and_only_what_its_reader_may_see(lived_in):
    archive = ZipFile(BytesIO(export(lived_in.player)))
    names, quay = archive.namelist(), archive.read("Quay.md").decode()
    assert {"What Where now.md", "What Where now (2).md", "CON_.md", "abc.md", "hidden.md", "Room 3.md"} <= set(names)
    assert "[[Room 3|Room #3]]" in quay and "[[What Where now (2)|it]]" in quay and "trap" not in quay
    assert "Crypt.md" not in names and b"Gate" not in archive.read("pictures/pictures.json")
    assert max(len(name.encode()) for name in names) < 255


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_vault_saved_on_windows_comes_through_whole(table, encoding):
    inn = '---\r\ntitle: "Café: Noir?"\r\ntags: [inn]\r\n---\r\n“Warm”.\r\n%%He did it%%\r\n![[my map.png|300]]'
    vault = {
        "Vault\\Places\\Cafe Noir.md": inn.encode(encoding),
        "Vault/NPCs/Roche.md": "At [[Cafe Noir#Bar]], [there](../Places/Cafe%20Noir.md). ![A](my%20map.png)",
        "Vault/Attachments/my map.png": picture(),
        "Vault/Attachments/broken.png": b"no",
        "Vault/.obsidian/app.json": "{}",
        "__MACOSX/._Roche.md": b"\0",
        "Vault/rules.pdf": b"%PDF",
    }
    left_out = send(table, zipped(vault), readers="everyone").json()["left_out"]
    assert [why.partition(":")[0] for why in left_out] == ["Vault/rules.pdf", "Vault/Attachments/broken.png"]
    (drawn,), found = table.player.results("pictures/"), pages(table)
    assert {title: page["kind"] for title, page in found.items()} == {"Café: Noir?": "place", "Roche": "person"}
    assert found["Roche"]["text"] == f"At [[Café: Noir?]], [[Café: Noir?|there]]. ![A]({drawn['path']})"
    assert [one["text"][-11:] for one in found["Café: Noir?"]["passages"]] == [": [inn]\n```", "He did it"]
    seen = table.player.api("GET", f"pages/{found['Café: Noir?']['id']}/").json()["text"]
    assert seen == f"“Warm”.\n\n![]({drawn['path']})"


def test_a_preview_stores_nothing_and_a_note_replaces_a_page_only_if_asked(table):
    page = table.write("Inn", "Old.")
    preview = table.gm.click("journal/import/", file=SimpleUploadedFile("Inn.md", b"New."))
    assert "Inn (2)" in preview.text and "Import them" in preview.text and list(pages(table)) == ["Inn"]
    send(table, b"New.", name="Inn.md", replace=True)
    assert table.player.api("GET", f"pages/{page}/").json()["text"] == "New."
    assert table.gm.results(f"pages/{page}/versions/")[1]["text"] == "Old."


def claiming_to_unpack_to(size):
    content = bytearray(zipped({"a.png": b"x"}))
    place = content.index(b"PK\x01\x02") + 24
    content[place : place + 4] = size.to_bytes(4, "little")
    return bytes(content)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: b"Not a zip", "not a zip"),
        (lambda: zipped(dict.fromkeys(map(str, range(10_001)), "")), "10,000 files"),
        (lambda: zipped({"a/" * 300 + "b.md": ""}), "500 characters"),
        (lambda: claiming_to_unpack_to(2_000_000_000), "1,000 MB"),
        (lambda: zipped({"a.md": "x"}, ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"a.md": "x" * 99}).replace(b"a.md\xab", b"a.md\xff"), "damaged"),
        (lambda: zipped({"a.md": "x" * 600_000}), "100,000 characters"),
    ],
    ids=["no zip", "entries", "path", "unpacked", "method", "damaged", "note"],
)
def test_a_zip_past_a_limit_is_refused_with_the_cause(table, content, reason):
    assert reason in send(table, content()).json()["detail"] and pages(table) == {}


def test_a_new_campaign_starts_from_anothers_preparation_and_not_from_its_play(lived_in):
    table, gm = lived_in, lived_in.gm.seat
    subject, _ = table.prepare_the_customs_house()
    save_page(gm, pages(table)["Ilse’s debts"]["id"], title="Debts", subject=subject.id)
    change_character(gm, table.build(table.gm, "Clerk", {"Law": 2}, npc=True), shown="name", gm_notes="Lies.")
    add_standard_counter(gm, "Wounds", maximum=3, when_full="Down", effect={"modifier": -1, "only": {"skill": "Law"}})
    change_front(gm, "Bells.")
    prepared = kept(table)
    table.write("Diary", person=table.player)
    new = table.gm.api("POST", "copies/", {"name": "Again"}).json()["id"]
    assert kept(table, new) == prepared and pins_in(table, new) == pins_in(table, table.id)
    debts = pages(table, new)["Debts"]
    assert debts["audience"] == "gm" and debts["subject"] not in (None, subject.id)
    assert [one["title"] for one in table.gm.results(f"/campaigns/{new}/pages/{debts['id']}/mentions/")] == ["Quay"]
    (clerk,) = table.gm.results(f"/campaigns/{new}/characters/")
    assert (clerk["name"], clerk["shown"], clerk["gm_notes"]) == ("Clerk", "hidden", "Lies.")
    (wounds,) = table.gm.results(f"/campaigns/{new}/standard-counters/")
    skills = {skill["id"]: skill["name"] for skill in table.gm.results(f"/campaigns/{new}/skills/")}
    assert skills[wounds["effect"]["only"]["skill"]] == "Law"


def test_the_campaigns_file_holds_the_journal_with_its_deleted_pages_and_pictures(lived_in):
    delete_page(lived_in.gm.seat, pages(lived_in)["Crypt"]["id"])
    file = json.loads(b"".join(lived_in.gm.get("file/").streaming_content))
    by_title = {page["title"]: page for page in file["pages"]}
    assert by_title["Crypt"]["deleted"] and by_title["Crypt"]["versions"][0]["text"] == "Bones."
    assert by_title["Quay"]["passages"] == [{"text": "A trap.", "for_everyone": False, "seats": []}]
    assert file["pictures"][0]["webp"].startswith("UklGR") and len(file["pictures"][0]["pins"]) == 2


def test_what_obsidian_hides_and_front_matter_that_is_unsound_or_unused_come_in_as_secrets(table):
    table.write("Quay", "Boats, 100%% sure.")
    ours = ZipFile(BytesIO(export(table.gm))).read("Quay.md") + b"%%He is the killer%%"
    notes = {"Quay.md": ours, "A.md": "---\ntruth: killer: Roche\n---\nA", "B.md": "---\nkind: killer\n---\nB"}
    send(table, zipped(notes), replace=True, readers="everyone")
    read = {page["title"]: page["text"] for page in table.player.results("pages/")}
    assert read == {"Quay": "Boats, 100%% sure.", "A": "A", "B": "B"}
    assert all("killer" in page["text"] for page in pages(table).values())


def test_an_import_never_replaces_a_players_page_and_tells_apart_two_notes_of_one_name(table):
    save_page(table.player.seat, None, title="Notes", text="Mine.")
    for replace in (True, False, True):
        send(table, zipped({"A/Notes.md": "The plot.", "B/Notes.md": "The twist."}), replace=replace)
        texts = {title: page["text"] for title, page in pages(table).items()}
        assert texts == {"Notes": "Mine.", "Notes (2)": "The plot.", "Notes (3)": "The twist."}


def test_links_in_tables_and_links_to_nothing_come_back_as_they_were(table):
    text = "| a | b |\n|---|---|\n| [[Who?\\|him]] | kept |\n\n[[Room #3]] [[Inn/Room]]"
    for title in ("Who?", "Room", "List"):
        table.write(title, text)
    new = start_campaign(table.gm.user, "Again").campaign_id
    send(table, export(table.gm), new)
    assert pages(table, new)["List"]["text"] == text


def test_a_page_that_a_player_and_a_secret_have_filled_past_the_limit_can_be_edited_and_copied(table):
    page = table.write("Long", f":::secret\n{'s' * 60_000}\n:::", players_write=True)
    whole = save_page(table.player.seat, page, text="p" * 60_000).text
    assert save_page(table.gm.seat, page, text=whole[:-10]).text == whole[:-10].strip()
    assert list(pages(table, start_from_preparation(table.gm.seat, "Again").campaign_id)) == ["Long"]


def test_what_a_player_who_has_left_wrote_is_not_the_gms_preparation(table):
    save_page(table.player.seat, None, title="Diary", text="Mine.")
    remove_seat(table.gm.seat, table.player.seat.pk)
    assert pages(table, start_from_preparation(table.gm.seat, "Again").campaign_id) == {}
