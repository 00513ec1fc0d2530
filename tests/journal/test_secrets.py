"""What the journal hides leaves no trace for a player."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from journal.actions.pages import delete_page, save_page
from journal.actions.pictures import add_picture, save_pin
from journal.actions.sessions import write_session_page
from journal.actions.showing import show_picture
from journal.models import Page
from table.live.cursors import cursor_at
from tests.cast import picture
from tests.served import SECRET, TOKENS, all_that_is_served
from tests.thrice.fixtures import furnish

pytestmark = pytest.mark.once


def exported(person):
    archive = ZipFile(BytesIO(b"".join(person.get("journal/export/").streaming_content)))
    return repr([(entry.filename, entry.date_time, archive.read(entry)) for entry in archive.infolist()])


def sought(person, words):
    paths = ("search/", "link-suggestions/")
    answers = [person.results(f"{path}?q={word}") for path in paths for word in words]
    return repr(answers) + "".join(TOKENS.sub("", person.read("search/", q=word)) for word in words)


def test_hidden_pages_passages_pins_and_pictures_change_nothing_that_a_player_can_fetch(table):
    things, gm, other = furnish(table), table.gm.seat, table.other
    page, mine = Page.objects.get(pk=things["page_id"]), table.write("Mine", f"[[{SECRET}]]", person=other)
    other.click(f"journal/pages/{page.pk}/seen/")
    assert other.token
    table.campaign.refresh_from_db()
    since = cursor_at(table.id, table.campaign.counter)

    def served():
        pages = {url: TOKENS.sub("", text) for url, text in all_that_is_served(other, things, since).items()}
        own = TOKENS.sub("", other.read(f"journal/pages/{mine}/"))
        return pages | {"found": sought(other, [SECRET, "nobody", "wait", ""]), "zip": exported(other), "own": own}

    before = served()
    hidden = add_picture(gm, picture(), SECRET)
    words = f"{SECRET} wait [[The quay]] [[Ilse]] [[Mine]] ![{SECRET}]({hidden.path})"
    secret = table.write(SECRET, words, "some", seats=[table.player.seat.pk], kind="clue", lead=SECRET)
    save_page(gm, table.write("Nobody", words, "gm"), title=f"{SECRET} II")
    delete_page(gm, table.write("Diary", words, "gm", person=table.player))
    save_page(
        gm, page.pk, text=f":::secret\n{words}\n:::\n\n{page.text}\n\n:::secret\n{SECRET}", subject=things["subject_id"]
    )
    table.reveal(page.pk, 0, table.player)
    save_page(gm, mine, text=f"[[{SECRET}]]\n:::secret\n{words}\n:::")
    save_pin(gm, things["picture_code"], None, label=SECRET, secret=True)
    save_pin(gm, things["picture_code"], None, page=secret)
    show_picture(gm, hidden.code, SECRET, [table.player.seat.pk])
    write_session_page(gm, 1, "plan", words)
    assert served() == before
    assert SECRET in sought(table.player, [SECRET[:-1]]) and SECRET in exported(table.player)


def test_a_hidden_page_is_answered_as_a_missing_one(table):
    hidden = table.write("Crypt", audience="gm")

    def answers(page):
        calls = [(method, f"pages/{page}/") for method in ("GET", "PATCH", "DELETE")]
        calls += [("GET", f"pages/{page}/{part}/") for part in ("versions", "mentions", "findings")]
        replies = [table.player.api(method, path, {"title": "X"}) for method, path in calls]
        replies += [table.player.api("POST", "showings/", {"page": page}), table.player.get(f"journal/pages/{page}/")]
        return [(reply.status_code, reply.content) for reply in replies]

    assert answers(hidden) == answers("a" * 14)


OPEN = st.lists(
    st.sampled_from(["Open", "", "```", "> quote", "- item", "[[Other]]", "| a |", "[x]: /y", "<!--"]), max_size=3
)
INSIDE = st.lists(
    st.sampled_from(
        [
            *(SECRET, f"[[{SECRET}]]", f"[[Other|{SECRET}]]", f"# {SECRET}", f"[x]: /{SECRET}", f"![{SECRET}](/a)", ""),
            *(f"```\n:::\n{SECRET}\n```", f":::secret\n{SECRET}\n:::", f"::: {SECRET}", f"{SECRET} :::", "```"),
            f"{{{{roll {SECRET}}}}}",
        ]
    ),
    min_size=1,
    max_size=4,
)
OPENERS = st.sampled_from([":::secret", "::: Secret ", "  :::secret", "> :::secret", f":::secret {SECRET}"])
PASSAGES = st.tuples(OPEN, OPENERS, INSIDE).map(lambda parts: [*parts[0], parts[1], *parts[2], ":::"])


def test_no_text_placed_in_a_secret_passage_reaches_a_player(table):
    other, player = table.write("Other"), table.player
    assert player.token and player.client

    @settings(max_examples=40)
    @given(st.lists(PASSAGES, min_size=1, max_size=3), st.booleans(), st.sampled_from(["\n", "\r\n", "\r"]), OPEN)
    def check(passages, closed, newline, edit):
        lines = [line for passage in passages for line in passage]
        with transaction.atomic():
            page = table.write("Quay", newline.join(lines if closed else lines[:-1]), players_write=True)
            seen = [player.api("GET", f"pages/{page}/").text, player.read(f"journal/pages/{page}/")]
            seen.append(player.api("PATCH", f"pages/{page}/", {"text": "\n".join(edit)}).text)
            paths = ("handouts/", f"pages/{page}/versions/", f"pages/{other}/mentions/", "search/?q=quay")
            seen += [*(player.api("GET", path).text for path in paths), exported(player)]
            assert player.results(f"search/?q={SECRET}") == [] and SECRET not in "".join(seen)
            assert Page.objects.get(pk=page).text.count(SECRET) == "".join(lines).count(SECRET)
            transaction.set_rollback(True)

    check()
