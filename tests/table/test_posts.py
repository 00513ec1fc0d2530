import re

import pytest
from markdown_it import MarkdownIt

from accounts.models import User
from campaigns.actions.seats import add_seat, join, vacate_seat
from journal.models import Page
from play.actions.chat import edit_post, remove_message, say
from play.actions.periods import end_session, start_scene, start_session
from play.actions.rolls import strike_roll
from play.actions.scenes import set_turns
from play.models import Message, Period, Visibility
from rules.refusal import NotYours, Refusal
from table.posts import post_as_html
from tests.cast import form_at, refused_fields


def said(person, text, **rest):
    return say(person.seat, text, **rest)[0].pk


def heard_by(table, entry):
    people = (table.gm, table.player, table.other)
    return [one.user.name for one in people if entry in [card["id"] for card in one.results("log/")]]


def test_a_post_is_markdown_with_links_and_nothing_that_runs(table):
    said(table.player, "She **runs**.\n\nTo [[The quay|the quay]]. <b>x</b> [y](javascript:z) ![p](http://e/p.png)")
    page = table.other.read("")
    assert "She <strong>runs</strong>." in page
    assert 'link/?title=The+quay">the quay</a>' in page
    assert "&lt;b&gt;x&lt;/b&gt; [y](javascript:z) ![p](http://e/p.png)" in page


def test_what_was_said_before_there_were_posts_stays_as_it_was(table):
    entry = said(table.player, "2*3*4")
    Message.objects.update(is_post=False)
    assert "2*3*4" in table.other.read("")
    with pytest.raises(Refusal, match="stands as it was said"):
        edit_post(table.player.seat, entry, "Other")


def test_a_link_to_a_hidden_page_leads_where_one_to_a_missing_page_does(table):
    missing = table.player.get("link/", title="The quay").url
    page = table.write("The quay", audience="gm")
    assert table.player.get("link/", title="The quay").url == missing
    assert Page.objects.get().pk in table.gm.get("link/", title="the Quay").url, page


@pytest.mark.parametrize(
    "typed",
    ["/w Jonas psst", "/W jonas, psst", '/w "Jonas" psst', "/w Tomas: psst", "/whisper @Jonas psst", "/w “tomas” psst"],
)
def test_a_whisper_reaches_a_player_by_their_name_or_their_characters(table, typed):
    entry = said(table.gm, typed)
    assert (table.card(table.other, entry)["text"], heard_by(table, entry)) == ("psst", ["Maren", "Jonas"])


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("/w Nobody psst", "Nobody else"),
        ("/w Jon psst", "Nobody else"),
        ("/w", "Nobody else"),
        ("/w Jonas psst", "several people"),
        ("/w Jonas Berg", "type what you whisper"),
        ("/w Jonas Berg /w Noor psst", "After the name"),
        ("/msg Jonas psst", "The commands are"),
        ("/me", "say what you do"),
        ("Hello\n:::secret\npsst\n:::", "no secret passages"),
        *((typed, "no secret passages") for typed in ("::secret", "> :::secret", "Hi :::secret x :::", ":::spoiler")),
        *((f"{start} psst", "To whisper") for start in ("/w: Noor", '/whisper"Noor"', "/wÉlise", "/gm:", "/ w Noor")),
        *((f"{start} psst", "To whisper") for start in ("/gr2d6", "\u200b/w Noor", "Hi.\n/w Noor", "/me go\n/w Noor")),
    ],
)
def test_a_doubtful_command_is_never_said_aloud(table, typed, why):
    User.objects.filter(pk=table.other.user.pk).update(name="Jonas Berg")
    User.objects.filter(pk=table.player.user.pk).update(name="Jonas Roe")
    with pytest.raises(Refusal, match=why):
        said(table.gm, typed)
    assert not Message.objects.exists()
    assert table.card(table.other, said(table.gm, "/w Jonas Berg psst"))["text"] == "psst"


def test_players_whisper_to_each_other_only_with_the_setting_and_the_gm_reads_it(table):
    with pytest.raises(Refusal, match="only to the GM"):
        said(table.player, "/w Jonas psst")
    table.settings(player_whispers=True)
    entry = said(table.player, "/w Jonas psst")
    assert heard_by(table, entry) == ["Maren", "Noor", "Jonas"]
    assert not table.card(table.gm, entry)["public"] and not table.card(table.gm, entry)["waits"]
    assert f'id="to-{table.other.seat.pk}"' in table.player.read("")


def test_gmroll_and_me(table):
    rolled, deed = (
        said(table.player, "/gmroll 2d6+3 luck"),
        said(table.player, "/me bars the door", character=table.ilse),
    )
    assert heard_by(table, rolled) == ["Maren", "Noor"]
    assert (table.card(table.gm, rolled)["free_roll"]["expression"], table.card(table.gm, rolled)["text"]) == (
        "2d6 + 3",
        "luck",
    )
    assert [table.card(table.other, deed)[key] for key in ("speaker", "text", "is_deed")] == [
        "Ilse",
        "bars the door",
        True,
    ]


def test_an_edit_is_marked_keeps_its_dice_and_leaves_the_old_text_to_the_gm(table):
    entry = said(table.player, "/r 2d6 for eels")
    dice = table.card(table.gm, entry)["free_roll"]
    assert table.player.api("PUT", f"messages/{entry}/", {"text": "for crabs"}).json()["edited"]
    assert [table.card(table.gm, entry)[key] for key in ("text", "earlier", "free_roll")] == [
        "for crabs",
        ["for eels"],
        dice,
    ]
    assert "eels" not in table.other.read("") + table.other.api("GET", "log/").text
    assert [len(table.other.results(f"history/?q={word}")) for word in ("eels", "crabs")] == [0, 1]
    assert refused_fields(table.player.post(f"log/{entry}/edit/", text="/r 1d6")) == ["text"]
    with pytest.raises(NotYours):
        edit_post(table.gm.seat, entry, "Mine")
    remove_message(table.gm.seat, entry)
    assert "eels" not in table.gm.api("GET", "log/").text


def test_after_darks_talk_cannot_be_edited(table):
    table.settings(preset="after-dark")
    entry = said(table.player, "I am the doctor")
    assert table.player.api("PUT", f"messages/{entry}/", {"text": "I am not"}).status_code == 400


def test_a_reply_quotes_only_what_its_reader_can_see_as_it_now_stands(table):
    whisper, aloud = said(table.gm, "/w Noor Xyzzy"), said(table.gm, "The bell rings")
    to_whisper, to_aloud = (said(table.player, "Why?", answers=entry) for entry in (whisper, aloud))
    assert table.card(table.other, to_whisper)["answers"] is None
    assert table.card(table.gm, to_whisper)["answers"]["words"] == "Xyzzy"
    edit_post(table.gm.seat, aloud, "The bell is silent")
    assert table.card(table.other, to_aloud)["answers"] == {"id": aloud, "who": "Maren", "words": "The bell is silent"}
    remove_message(table.gm.seat, aloud)
    assert "bell" not in table.other.read("")
    with pytest.raises(Refusal, match="no entry"):
        said(table.other, "What?", answers=whisper)


def test_a_kept_whisper_is_no_more_public_than_it_was(table):
    for entry in (said(table.gm, "The **bell** rings"), said(table.gm, "/w Noor Xyzzy")):
        assert table.player.api("POST", f"messages/{entry}/page/").status_code == 201
    assert [page["title"] for page in table.other.results("pages/")] == ["Maren: The bell rings"]
    assert len(table.player.results("pages/")) == 2


def test_the_story_has_no_bookkeeping_and_goes_on_from_where_its_reader_stopped(table):
    def told(query=""):
        return [line["what"] for line in table.other.results(f"story/?{query}")]

    start_session(table.gm.seat)
    first = said(table.gm, "Fog.\n\n<i>Bells.</i>")
    start_scene(table.gm.seat, "The quay")
    set_turns(table.gm.seat, True)
    table.roll(table.player, table.ilse)
    strike_roll(table.gm.seat, table.roll(table.player, table.ilse, "History"), "Cocked")
    table.roll(table.player, table.ilse, "Law", visibility=Visibility.ROLLER)
    said(table.gm, "/w Noor Xyzzy")
    last = said(table.player, "/me runs")
    end_session(table.gm.seat)
    whole = ["Session 1", "Fog.\n\n<i>Bells.</i>", "The quay", "Cooking", "runs", "Session 1 ends"]
    assert told() == whole
    for entry in (last, first):
        table.other.api("PUT", "story/", {"entry": entry})
    assert (told(), told("from_the_start=true")) == (whole[-1:], whole)
    scene = Period.objects.get(kind="scene").pk
    assert told(f"period={scene}&from_the_start=true") == whole[2:]
    assert b"".join(table.other.get("story/file/").streaming_content).decode().split("\n\n")[1:] == [
        *("## Session 1", "**Maren**", "> Fog.\n> \n> &lt;i>Bells.&lt;/i>", "## The quay"),
        *("**Ilse** · Cooking · Weak success", "**Ilse**", "> runs", "## Session 1 ends\n"),
    ]


def test_a_glance_at_a_later_session_does_not_lose_the_place_in_an_earlier_one(table):
    places = {}
    for words in ("First", "Second"):
        start_session(table.gm.seat)
        places[Period.objects.get(closed=None).pk] = said(table.gm, words)
        said(table.gm, "And then")
        end_session(table.gm.seat)
    for period, entry in places.items():
        table.other.api("PUT", "story/", {"entry": entry, "period": period})
    assert [table.other.results(f"story/?period={period}")[0]["what"] for period in places] == ["And then"] * 2
    assert table.other.results("story/")[0]["what"] == "Session 1"


def test_what_a_post_shows_as_text_is_text_in_the_storys_file(table):
    for text in ("``` oops", "![p](http://e/p.png) [y](javascript:z) [ok](https://e/)\n\n[r]: javascript:z\n\n[r]"):
        said(table.player, text)
    html = MarkdownIt().render(b"".join(table.other.get("story/file/").streaming_content).decode())
    assert re.findall(r"<(?:img|a) [^>]*>", html) == ['<a href="https://e/">']
    assert html.count("<strong>Noor</strong>") == 2


@pytest.mark.parametrize(
    "text",
    [f"[a]: http://e/{'x' * 5000}\n\n{'[a] ' * 1200}", "|a" * 1000 + "\n" + "|-" * 1000 + "\nx" * 2000],
    ids=["definitions", "table"],
)
def test_a_post_is_never_drawn_far_longer_than_it_was_typed(text):
    assert len(text) / 2 < len(post_as_html("c", text)) < 3 * len(text)
    assert "<td>2</td>" in post_as_html("c", "Tides:\n|a|b|\n|-|-|\n|1|2|\n|3|")


@pytest.mark.parametrize("typed", ["/w Jonas Roe psst", "/w Jonas Hook psst", "/w jonas roe psst"])
def test_a_whisper_to_another_of_the_same_first_name_reaches_nobody(table, typed):
    User.objects.filter(pk=table.other.user.pk).update(name="Jonas Berg")
    add_seat(table.gm.seat, "Jonas Roe")
    with pytest.raises(Refusal, match="nothing was said"):
        said(table.gm, typed)
    for clear in ("/w Jonas, Meet me", "/w Jonas I know", "/w Jonas meet me"):
        assert heard_by(table, said(table.gm, clear)) == ["Maren", "Jonas"]


def test_whoever_takes_a_seat_over_cannot_edit_what_its_last_player_said(table):
    entry = said(table.player, "I keep watch")
    heir = join(table.outsider.user, vacate_seat(table.gm.seat, table.player.seat.pk))
    with pytest.raises(NotYours):
        edit_post(heir, entry, "I cheat")
    edit_post(heir, say(heir, "Hullo")[0].pk, "Hello")


def test_a_whisper_between_players_stands_once_they_may_no_longer_whisper(table):
    table.settings(player_whispers=True)
    entry = said(table.player, "/w Jonas psst")
    table.settings(player_whispers=False)
    assert table.player.api("PUT", f"messages/{entry}/", {"text": "More"}).status_code == 400


def test_an_edit_from_an_older_tab_does_not_overwrite_a_newer_one_unasked(table):
    entry = said(table.player, "One")
    older = form_at(table.player, f"log/{entry}/edit/")
    edit_post(table.player.seat, entry, "Two")
    assert refused_fields(table.player.post(f"log/{entry}/edit/", **older | {"text": "Three"})) == ["text"]
