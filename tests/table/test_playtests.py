import pytest

from accounts.models import User
from campaigns.actions.seats import remove_seat, set_gm
from play.actions.asks import ask_for_rolls, roll_as_asked
from play.actions.careful import decide
from play.actions.periods import end_session, start_session
from play.actions.pleas import address, answer_plea
from play.actions.rolls import strike_roll
from play.models import Plea, Visibility
from play.starting import start_campaign
from play.village.games import end_game
from rules.dice import loaded
from rules.feats import Feat
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty
from tests.cast import form_at, refused_fields
from tests.thrice.fixtures import furnish


def report(table, query="names=true"):
    whole = table.gm.api("GET", f"playtest/?{query}").json()
    charts = {chart["key"]: chart for chart in whole["charts"]}
    return whole, charts, {key: {bar["name"]: bar["count"] for bar in chart["bars"]} for key, chart in charts.items()}


def test_the_report_of_a_scripted_campaign(table):
    gm, noor = table.gm.seat, table.player.seat
    table.write_move(name="Gather", when="x", then="y", for_everyone=True, tokens={"count": 3, "for": "session"})
    start_session(gm)
    for faces in [(5, 5, 5)] * 20 + [(1, 2, 3)] * 8:
        table.roll(table.player, table.ilse, "Cooking", faces)
    table.roll(table.other, table.tomas, Attempt("Sailing", difficulty=Difficulty(("Fog", "Reefs"))), (5, 5, 5))
    strike_roll(gm, table.roll(table.other, table.tomas, "Sailing"), "Cocked")
    for talks in (True, False):
        (asked,), _ = ask_for_rolls(gm, [table.ilse], Attempt("Cooking", difficulty=Difficulty(("Wet wood",))))
        if talks:
            address(noor, asked.pk, "help", "I call Tomas")
            answer_plea(gm, asked.pk, Plea.objects.get().pk, True)
        roll_as_asked(noor, asked.pk, dice=loaded(5, 5, 5))
    table.make("Gather")
    end_session(gm)
    whole, charts, bars = report(table)
    assert (whole["rolls"], whole["ratings"]) == (
        32,
        [{"name": "Cooking", "rolls": 30}, {"name": "Sailing", "rolls": 1}],
    )
    assert bars["skills"] == {"Cooking": 30, "Sailing": 1, "History": 0}
    assert "too broad: Cooking. Taken and never rolled: History. Neither" in charts["skills"]["sentence"]
    assert bars["moves"] == {"Gather": 1}
    assert (charts["skills"]["caution"], charts["moves"]["caution"]) == ("", "Only 1 roll: too few to go by.")
    assert bars["difficulties"] == {"Difficulty 0": 29, "Difficulty 1": 1, "Difficulty 2": 1}
    assert "1 of 2 (50%) were talked down. Trivial, at under 10% to fail: 0 of 31" in charts["difficulties"]["sentence"]
    # 181, 160 and 135 of 216 throws succeed at +2, +1 and 0, counting Fates and Devils.
    assert charts["odds"]["sentence"].startswith("23 of 31 (74%) succeeded, where the odds gave 25.7")
    assert (bars["players"], bars["tokens"]) == ({"Noor": 31, "Jonas": 1}, {"Gather": 3})


def test_care_and_targets_in_double(table):
    table.settings(preset="custom", skills_by="double")
    table.roll(table.player, table.ilse, Feat("skills", "Cooking", 12), (3, 4))
    for go_on in (True, False, False):
        roll = table.roll(table.player, table.ilse, Feat("skills", "Cooking", careful=True), (3,))
        decide(table.player.seat, roll, go_on)
    _, charts, bars = report(table)
    assert bars["care"] == {"Reckless": 1, "Careful, went on": 1, "Careful, stopped": 2}
    assert bars["double-targets"] == {"Target 10": 3, "Target 12": 1}
    assert charts["odds"]["sample"] == 1


@pytest.mark.once
def test_who_won_after_dark(table):
    furnish(table)
    table.settings(preset="after-dark")
    end_game(table.gm.seat)
    ending = table.campaign.games.get().ending.text
    assert report(table)[2]["endings"] == {ending: 1}


def test_a_report_covers_only_campaigns_that_its_reader_runs(table):
    own, others = (start_campaign(person.user, "Another").campaign_id for person in (table.gm, table.player))
    assert report(table, f"also={own}&names=true")[0]["campaigns"] == ["The Drowned Coast", "Another"]
    assert table.gm.api("GET", f"playtest/?also={others}").status_code == 400


def test_feedback_keeps_what_it_was_about_and_is_for_its_author_and_the_gm(table):
    start_session(table.gm.seat)
    roll, since = table.roll(table.player, table.ilse), table.other.api("GET", "log/").text
    subjects = [{"roll": roll}, {"entry": table.id_of("Law")}, {"rules": "double"}, {"session": 1}, {}]
    abouts = [table.player.api("POST", "feedback/", {"text": "Odd", **one}).json()["about"] for one in subjects]
    assert abouts == [
        "A roll: Cooking · Cooking +2 · 3 4 4 · Weak success",
        "In the library: Law",
        "The rules: Double",
        "Session 1",
        "",
    ]
    assert [len(person.results("feedback/")) for person in (table.gm, table.player, table.other)] == [5, 5, 0]
    assert table.other.api("GET", "log/").text == since
    private = table.roll(table.other, table.tomas, visibility=Visibility.ROLLER)
    assert table.player.get("feedback/", roll=private).status_code == 404
    assert refused_fields(table.player.post("feedback/", text=" ")) == ["text"]


def test_the_file_names_nobody_unless_asked_and_keeps_text_as_text(table):
    table.roll(table.player, table.ilse)
    table.player.api("POST", "feedback/", {"text": "Jonas and Maren <script>agree</script>"})
    bare, named = table.gm.get("playtest/file/").text, table.gm.get("playtest/file/", names="on").text
    names = ["Noor", "Jonas", "Maren", "The Drowned Coast"]
    assert ([name for name in names if name in bare], [name for name in names if name in named]) == ([], names)
    assert "and A GM &lt;script&gt;" in bare


def test_the_questions_at_the_end_of_a_session_wait_on_home_until_they_are_answered(table):
    start_session(table.gm.seat)
    ending = form_at(table.gm, "screen/end/") | {"ask": "on"}
    assert refused_fields(table.gm.post("screen/end/", **ending | {"questions": "1\n2\n3\n4"})) == ["questions"]
    assert table.gm.post("screen/end/", **ending).status_code == 302
    assert "The GM asks how session 1 went" in table.player.read("home/")
    answers = form_at(table.player, "feedback/questions/") | {"answer2": "Less fog"}
    assert [table.player.post("feedback/questions/", **answers).status_code for _ in range(2)] == [302, 422]
    assert "The GM asks how" not in table.player.read("home/")
    (note,) = table.gm.results("feedback/")
    assert (note["about"], note["question"], note["text"]) == ("Session 1", "What would you change?", "Less fog")


def test_the_nameless_report_veils_any_spelling_and_those_who_have_left_and_adds_up_its_gms(table):
    User.objects.filter(pk=table.other.user.pk).update(name="Jo Berg")
    for person, character in ((table.player, table.ilse), (table.player, table.ilse), (table.other, table.tomas)):
        table.roll(person, character, "Cooking")
    for person in (table.player, table.other):
        set_gm(table.gm.seat, person.seat.pk, True)
    table.player.api("POST", "feedback/", {"text": "The roll: berg and MAREN hated the drowned coast"})
    whole, _, bars = report(table, "names=false")
    assert whole["feedback"][0]["text"] == "The roll: A GM and A GM hated the campaign"
    assert bars["players"] == {"A GM": 3}
    remove_seat(table.gm.seat, table.other.seat.pk)
    table.player.api("POST", "feedback/", {"text": "Jo left"})
    assert report(table, "names=false")[0]["feedback"][0]["text"].startswith("Player")


def test_a_renamed_skill_keeps_its_rolls(table):
    table.roll(table.player, table.ilse, "Cooking")
    assert table.gm.api("PATCH", f"skills/{table.id_of('Cooking')}/", {"name": "Cookery"}).status_code == 200
    _, _, bars = report(table)
    assert bars["skills"]["Cookery"] == 1 and "ratings" not in bars
