import pytest
from bs4 import BeautifulSoup

from campaigns.actions.seats import remove_seat
from characters.actions.characters import change_character
from journal.actions.pages import delete_page, save_page
from journal.models import Page
from play.actions.handouts import save_handout
from tests.cast import fields_of, form_at, refused_fields

SECRET = "Open.\n\n:::secret\nHidden.\n:::\n\nMore."


def text_of(person, page):
    return person.api("GET", f"pages/{page}/").json()["text"]


def folio(person, page, **query):
    return BeautifulSoup(person.get(f"journal/pages/{page}/", **query).text, "html.parser").select_one("#folio")


def links_on(person, page):
    return [(link.text, link["href"].split("/")[-2]) for link in folio(person, page).select(".written a")]


def titles(person, path="pages/"):
    return [page["title"] for page in person.results(path)]


def test_a_page_is_for_the_gm_some_or_everyone_and_a_players_own_is_theirs_and_the_gms(table):
    table.write("Mine", audience="gm")
    table.write("Noor’s", audience="some", seats=[table.player.seat.pk])
    table.write("All")
    made = table.other.api("POST", "pages/", {"title": "Diary", "text": "Dear diary"}).json()
    assert (made["audience"], made["url"]) == ("gm", f"http://localhost/c/{table.id}/journal/pages/{made['id']}/")
    assert (titles(table.player), titles(table.other)) == (["All", "Noor’s"], ["Diary", "All"])
    assert titles(table.gm) == ["Diary", "All", "Noor’s", "Mine"]
    assert "GMs can read every page" in table.other.read(f"journal/pages/{made['id']}/")
    remove_seat(table.other.seat, table.other.seat.pk)
    assert "Diary" in titles(table.gm) and "Diary" not in titles(table.player)


def test_a_link_survives_a_rename_and_keeps_its_words_while_its_target_is_hidden(table):
    page = table.write("Quay", "[[the Stranger]], [[The Stranger|he]], [[Ilse]], [[Nowhere]] and `[[code]]`")
    stranger = table.write("The Stranger", audience="gm")
    save_page(table.gm.seat, stranger, title="Roche")
    change_character(table.gm.seat, table.ilse, name="Ilse Varga")
    rest = [("Ilse Varga", table.ilse), ("Nowhere", "new")]
    assert links_on(table.player, page) == [("the Stranger", "new"), ("he", "new"), *rest]
    save_page(table.gm.seat, stranger, audience="everyone")
    save_page(table.gm.seat, page, text=text_of(table.gm, page) + "\nAnd more.")
    assert links_on(table.player, page) == [("Roche", stranger), ("he", stranger), *rest]
    assert titles(table.player, f"pages/{stranger}/mentions/") == ["Quay"]
    assert "Mentioned in the journal" in table.other.read(f"characters/{table.ilse}/")


def test_a_players_guess_at_a_hidden_title_never_comes_to_mean_that_page(table):
    murderer = table.write("The murderer", audience="gm")
    guess = table.write("Guesses", "[[The murderer]]", person=table.player)
    save_page(table.gm.seat, murderer, title="Roche", audience="everyone")
    assert links_on(table.player, guess) == [("The murderer", "new")]


def test_a_title_clashes_only_with_a_page_that_the_writer_can_see(table):
    table.write("The Chapel"), table.write("The Crypt", audience="gm")
    assert refused_fields(table.player.post("journal/pages/new/", title="the  chapel", text="Kept")) == ["title"]
    assert table.player.api("POST", "pages/", {"title": "The Crypt"}).status_code == 201


def test_a_passage_is_revealed_to_some_who_are_told_and_can_be_hidden_again(table):
    page = table.write("Quay", SECRET)
    table.reveal(page, 0, table.player)
    assert (text_of(table.player, page), text_of(table.other, page)) == (SECRET, "Open.\n\nMore.")
    told = [
        [card["text"] for card in person.results("log/") if card["kind"] == "showing"]
        for person in (table.player, table.other)
    ]
    assert told == [["Quay"], []] and table.player.results("news/")[0]["what"] == "revealed"
    passage = table.gm.api("GET", f"pages/{page}/").json()["passages"][0]["id"]
    table.gm.click(f"journal/pages/{page}/passages/{passage}/", deed="nobody")
    assert text_of(table.player, page) == "Open.\n\nMore."


def test_a_revealed_passage_stays_so_as_the_page_changes_and_is_secret_again_once_it_is_reworded(table):
    page = table.write("Quay", SECRET)
    table.reveal(page, 0, table.player)
    save_page(table.gm.seat, page, text=f":::secret\nNew.\n:::\n{SECRET}")
    assert text_of(table.player, page) == SECRET
    save_page(table.gm.seat, page, text=f":::secret\nNew.\n:::\n{SECRET.replace('Hidden', 'Worse')}")
    assert text_of(table.player, page) == "Open.\n\nMore."
    assert "Reveal it again to Noor" in table.gm.read(f"journal/pages/{page}/")


def test_a_passage_is_not_revealed_to_somebody_who_cannot_read_its_page(table):
    page = table.write("Quay", SECRET, audience="gm")
    passage = table.gm.api("GET", f"pages/{page}/").json()["passages"][0]["id"]
    refused = table.gm.api("PUT", f"pages/{page}/passages/{passage}/", {"revealed_to": [table.player.seat.pk]})
    assert refused.json()["detail"].startswith("Noor cannot read this page")


def test_view_as_shows_what_the_player_sees_and_is_only_for_gms(table):
    page = table.write("Quay", f"{SECRET} [[Crypt]]\n:::secret\nYours.\n:::")
    table.write("Crypt", audience="gm")
    table.reveal(page, 1, table.player)
    borrowed = {"as": table.player.seat.pk}
    own, seen = (
        [part.text for part in shown.select(".written, .passage .label")]
        for shown in (folio(table.player, page), folio(table.gm, page, **borrowed))
    )
    assert (
        own == seen
        and "Yours." in "".join(seen)
        and "Hidden" not in table.gm.read(f"journal/pages/{page}/", **borrowed)
    )
    assert table.other.get(f"journal/pages/{page}/", **borrowed).status_code == 403


@pytest.mark.parametrize("typed", ["", "All new.", "More.\n\nOpen.", "```\nOpen.", "Open.\n:::secret\nMine.\n:::"])
def test_a_player_who_edits_a_shared_page_neither_sees_nor_destroys_its_secrets(table, typed):
    page = table.write("Quay", f"{SECRET}\n:::secret\nUnclosed.", players_write=True)
    assert table.player.api("PATCH", f"pages/{page}/", {"text": typed}).json()["text"] == typed
    secrets = [passage["text"] for passage in table.gm.api("GET", f"pages/{page}/").json()["passages"]]
    assert {"Hidden.", "Unclosed."} <= set(secrets) and "Mine" not in text_of(table.other, page)


def test_a_player_cannot_drop_a_passage_that_was_revealed_to_them_but_can_drop_their_own(table):
    page = table.write("Quay", SECRET, players_write=True)
    table.reveal(page, 0, table.player)
    save_page(table.player.seat, page, text=f"{SECRET}\n:::secret\nMine.\n:::")
    save_page(table.player.seat, page, text="Open.")
    assert text_of(table.gm, page) == "Open.\n\n:::secret\nHidden.\n:::"
    for loose in ("Open.\n:::", ":::secret\nOpen."):
        assert "starts with a line" in table.other.api("PATCH", f"pages/{page}/", {"text": loose}).json()["detail"]


def test_a_player_edits_a_gms_page_only_if_let_and_never_says_who_sees_it(table):
    page = table.write("Quay")
    assert table.player.api("PATCH", f"pages/{page}/", {"text": "Mine"}).status_code == 403
    save_page(table.gm.seat, page, players_write=True)
    for change in ({"audience": "gm"}, {"players_write": False}, {"subject": ""}):
        assert table.player.api("PATCH", f"pages/{page}/", change).status_code == 403
    assert table.player.api("DELETE", f"pages/{page}/").status_code == 403


def test_two_people_who_edit_at_once_lose_nothing(table):
    page = table.write("Notes", "One\nTwo\nThree", person=table.player)
    path = f"journal/pages/{page}/edit/"
    first, second, third = (form_at(person, path) for person in (table.player, table.other, table.gm))
    table.player.post(path, **first | {"text": "One!\r\nTwo\r\nThree", "title": "Our notes"})
    table.other.post(path, **second | {"text": "One\r\nTwo\r\nThree\r\nFour"})
    assert (titles(table.gm), text_of(table.gm, page)) == (["Our notes"], "One!\nTwo\nThree\nFour")
    clash = table.gm.post(path, **third | {"text": "One?\nTwo\nThree"})
    again = fields_of(BeautifulSoup(clash.text, "html.parser").select_one("form.form"))
    assert (refused_fields(clash), again["text"]) == (["text"], "One!\nOne?\nTwo\nThree\nFour")
    assert table.gm.post(path, **again).status_code == 302 and text_of(table.gm, page) == again["text"]


def test_a_version_and_a_deleted_page_are_brought_back(table):
    page = table.write("Notes", "First", person=table.player)
    save_page(table.other.seat, page, text="Spoilt")
    oldest = table.player.results(f"pages/{page}/versions/")[-1]
    table.player.post(f"journal/pages/{page}/versions/{oldest['id']}/")
    assert [version["text"] for version in table.gm.results(f"pages/{page}/versions/")] == ["First", "Spoilt", "First"]
    delete_page(table.player.seat, page)
    assert titles(table.other) == titles(table.other, "deleted-pages/") == table.other.results("handouts/") == []
    table.write("Notes")
    assert table.player.api("POST", f"deleted-pages/{page}/").json()["title"] == "Notes (2)"


def test_a_players_versions_hold_nothing_from_before_they_could_read_it_or_that_the_gm_took_back(table):
    def versions():
        return [version["text"] for version in table.other.results(f"pages/{page}/versions/")]

    page = table.write("Notes", "Private", audience="gm", person=table.player)
    save_page(table.player.seat, page, text="Oops", audience="everyone")
    assert versions() == ["Oops"]
    save_page(table.gm.seat, page, text="Fine\n:::secret\nOops\n:::")
    save_page(table.other.seat, page, text="Fine, thanks")
    assert versions() == ["Fine, thanks", "Fine"]


def test_raw_html_script_links_and_outside_images_stay_text(table):
    text = "<script>x</script> [a](javascript:alert(1)) ![b](https://example.org/b.png) [c](//example.org) [[<i>|<b>]]"
    shown = folio(table.player, table.write("Quay", f"{text} **d** [e](https://example.org)\n\n|f|\n|-:|"))
    assert {tag.name for tag in shown.select(".written *")} == {"p", "a", "strong", "table", "thead", "tr", "th"}
    assert [link.text for link in shown.select(".written a")] == ["<b>", "e"] and not shown.select("[style]")
    assert text.partition(" [[")[0] in shown.text


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("x" * 100_001, "100,000"),
        ("x\n" * 5001, "5,000 lines"),
        ("".join(f"[[{number}]]" for number in range(1001)), "1,000 links"),
        ("".join(f":::secret\n{number}\n:::\n" for number in range(201)), "200 secret"),
    ],
    ids=["characters", "lines", "links", "secrets"],
)
def test_a_page_past_a_limit_is_refused_beside_its_text_which_is_kept(table, text, limit):
    refused = table.gm.post("journal/pages/new/", title="Long", text=text)
    assert refused_fields(refused) == ["text"] and limit in refused.text and text.strip() in refused.text


def test_an_old_handout_is_plain_until_edited_and_a_handouts_routes_leave_out_secrets(table):
    old = Page.objects.create(campaign=table.campaign, title="Old", text="2*3*4", for_everyone=True, is_plain=True).pk
    save_page(table.gm.seat, old, title="Older", text="2*3*4")
    assert "2*3*4" in folio(table.player, old).text
    save_handout(table.gm.seat, old, text=f"*New*\n{SECRET}")
    assert folio(table.player, old).em.text == "New"
    assert table.player.results("handouts/")[0]["text"] == "*New*\nOpen.\n\nMore."
    assert "Hidden" in table.gm.api("GET", f"handouts/{old}/").json()["text"]
    assert table.gm.results(f"pages/{old}/versions/")[-1]["text"] == "2*3*4"
    table.gm.post("journal/handouts/new/", title="Note", text="Come", pinned_for=[table.other.seat.pk])
    assert titles(table.other, "handouts/") == ["Note", "Older"]


def test_show_puts_a_page_in_the_log_and_asks_first_if_it_was_the_gms_alone(table):
    page = table.write("Letter", SECRET, audience="gm")
    assert table.gm.click(f"journal/pages/{page}/show/", sure="no").status_code == 428 and titles(table.player) == []
    table.gm.click(f"journal/pages/{page}/show/", sure="yes")
    assert table.player.results("log/")[0]["page"] == page and text_of(table.player, page) == "Open.\n\nMore."


def test_what_is_earned_from_a_page_appears_on_it_and_the_gm_sees_who_knows_what(table):
    subject, _ = table.prepare_the_customs_house()
    page = table.write("The big building", subject=subject.name)
    assert "subject=The+big+building" in folio(table.player, page).find("a", class_="button")["href"]
    table.consult(table.player, table.ilse, "The big building", faces=(4, 4, 4))
    mine, others, gms = (folio(person, page).text for person in (table.player, table.other, table.gm))
    assert subject.fragments in mine and subject.fragments not in others and subject.name not in mine + others
    assert "Known to Ilse" in gms and "Nobody has learned: full knowledge" in gms


def test_one_search_finds_pages_characters_the_library_and_the_log_with_snippets(table):
    table.write("Kitchen", f"{'Long before. ' * 20}The **cöoking** pot is [[Ilse|hers]].")
    table.write("Cooking tips")
    change_character(table.gm.seat, table.tomas, description="Hates cooking.")
    table.roll(table.player, table.ilse, note="eel")
    found = table.other.results("search/?q=COOKING")
    assert [(hit["kind"], hit["title"]) for hit in found[:4]] == [
        ("page", "Cooking tips"),
        ("page", "Kitchen"),
        ("character", "Tomas"),
        ("library", "Cooking"),
    ]
    assert found[1]["snippet"].startswith("…") and found[1]["snippet"].endswith("The cöoking pot is hers.")
    assert found[-1]["kind"] == "entry" and "eel" in found[-1]["snippet"]
    assert titles(table.other, "search/?q=pot+kitch") == ["Kitchen"]
    assert titles(table.other, "link-suggestions/?q=i") == ["Ilse", "Cooking tips", "Kitchen"]
