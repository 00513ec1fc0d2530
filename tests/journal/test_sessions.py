"""Plans, recaps and Home."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone
from icalendar import Calendar

from characters.access import cast_for
from journal.actions.home import change_front, offer_dates
from journal.actions.pages import save_page
from journal.actions.sessions import write_session_page
from play.access import under_way
from play.actions.asks import ask_for_rolls
from play.actions.periods import end_session, start_session
from rules.three_d6.attempts import Attempt
from tests.cast import browser, refused_fields


def test_the_plan_for_the_coming_session_is_the_gms_notes_and_names_a_slip(table):
    assert table.gm.post("journal/sessions/1/plan/", text="The tide.\n{{roll Swiming}}").url.endswith("#plan")
    assert "Did you mean Swimming" in table.gm.read("screen/plan/") and table.player.results("pages/") == []
    start_session(table.gm.seat)
    assert "The tide." in table.gm.read("screen/plan/")
    end_session(table.gm.seat)
    assert "Plan for session 2" in table.gm.read("screen/plan/") and "The plan" in table.gm.read("history/sessions/1/")


def test_a_prepared_scene_roll_foe_and_character_are_each_one_tap(table):
    table.build(table.gm, "The clerk", npc=True)
    for cue in (
        "scene The cellar",
        "foes Guard | count 2 | rolls 1",
        "foe the clerk",
        "roll cook | difficulty 2 | for eel",
    ):
        assert table.gm.click("screen/cue/", cue=f"{{{{{cue}}}}}").status_code == 204
    assert under_way(table.gm.seat)["scene"].title == "The cellar"
    assert {one.name for one in cast_for(table.gm.seat)} == {"Ilse", "Tomas", "Guard 1", "Guard 2", "The clerk"}
    (asked,) = table.player.results("inbox/")
    assert (asked["title"], asked["note"]) == ("Cooking", "eel") and len(table.inbox(table.other)) == 1


def test_a_prepared_roll_works_in_a_game_of_targets(mixed):
    mixed.settings(preset="grid")
    mixed.allocate(mixed.tomas)
    assert mixed.gm.click("screen/cue/", cue="{{roll Mental Power | target 9 | together}}").status_code == 204
    assert len(mixed.gm.results("group-rolls/")) == len(mixed.inbox(mixed.player)) == 1


def test_ending_a_session_keeps_its_recap_and_awards_xp_in_one_step_or_does_neither(table):
    start_session(table.gm.seat, "Low water")
    xp = table.sheet(table.ilse).xp
    assert refused_fields(table.gm.post("screen/end/", text="We **won**.", xp=2)) == ["characters"]
    assert table.gm.results("pages/") == [] and "session" in under_way(table.gm.seat)
    table.gm.post("screen/end/", text="We **won**.", xp=2, characters=[table.ilse])
    assert table.sheet(table.ilse).xp == xp + 2 and under_way(table.gm.seat) == {}
    for path in ("home/", "history/sessions/1/"):
        assert "We <strong>won</strong>." in table.other.read(path)


def test_a_player_writes_the_recap_and_another_who_began_at_the_same_time_loses_nothing(table):
    start_session(table.gm.seat)
    table.player.post("journal/sessions/1/recap/", text="We ran.", base="")
    clash = table.other.post("journal/sessions/1/recap/", text="We hid.", base="")
    assert refused_fields(clash) == ["text"] and "We ran.\nWe hid." in clash.text
    write_session_page(table.other.seat, 1, "recap", "We ran and hid.")
    assert [(page["title"], page["text"]) for page in table.gm.results("pages/")] == [("Session 1", "We ran and hid.")]
    assert table.player.api("PUT", "sessions/2/recap/", {"text": "Soon"}).status_code == 400


def test_home_shows_leads_what_waits_and_what_is_new_until_it_is_read(table):
    page = table.write("The letter", "Come.", lead="Who wrote it?")
    table.write("The crypt", audience="gm", lead="Who lies there?")
    ask_for_rolls(table.gm.seat, [table.ilse], Attempt("Cooking"))
    home = table.player.read("home/")
    assert all(
        words in home for words in ("Who wrote it?", "A new page, by Maren", "asks you to roll Cooking", "Tomas")
    )
    assert "crypt" not in home and "Who lies there?" in table.gm.read("home/")
    table.player.click(f"journal/pages/{page}/seen/")
    assert table.player.results("news/") == table.gm.results("news/") == []
    save_page(table.gm.seat, page, text="Come armed.")
    assert [person.results("news/")[0]["what"] for person in (table.player, table.other)] == ["changed", "new"]


def test_dates_are_typed_in_the_gms_zone_answered_picked_and_put_in_a_calendar(table):
    year = timezone.now().year + 1
    typed = {"start0": f"{year}-07-01T19:30", "start1": f"{year}-12-01T19:30", "zone": "Europe/Oslo", "hours": 3}
    table.gm.post("dates/", **typed, place="Maren’s; upstairs")
    summer, winter = table.player.results("dates/")
    assert (summer["starts_at"], winter["starts_at"]) == (f"{year}-07-01T17:30:00Z", f"{year}-12-01T18:30:00Z")
    assert "Can you come?" in table.player.read("/")
    for answer in ("no", "maybe"):
        table.player.click(f"dates/{winter['id']}/answer/", answer=answer)
    table.gm.click(f"dates/{winter['id']}/settle/")
    (date,) = table.other.results("dates/")
    assert (date["settled"], date["answers"]) == (True, {table.player.seat.pk: "maybe"})
    (event,) = Calendar.from_ical(table.player.get(f"dates/{date['id']}/calendar/").content).walk("VEVENT")
    assert (event["dtend"].dt, event["location"]) == (datetime(year, 12, 1, 21, 30, tzinfo=UTC), "Maren’s; upstairs")
    assert refused_fields(table.gm.post("dates/", start0="2001-01-01T10:00", hours=3)) == ["start0"]


def test_the_list_of_campaigns_leads_to_home_or_during_a_session_to_the_table(table):
    offer_dates(table.gm.seat, [timezone.now() + timedelta(days=2)])
    ask_for_rolls(table.gm.seat, [table.ilse], Attempt("Cooking"))
    listed = table.player.read("/")
    assert f'href="/c/{table.id}/home/"' in listed and "Next game" in listed and "1 thing for you" in listed
    start_session(table.gm.seat)
    assert f'href="/c/{table.id}/"' in table.player.read("/")


def test_the_invitation_shows_the_pitch(table):
    change_front(table.gm.seat, "The bells <ring>.")
    assert "The bells &lt;ring&gt;." in browser().get(table.invitation.path).text
