"""A game from its deal to its story."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions.seats import join, remove_seat
from characters.actions.characters import change_character
from play.actions.chat import say
from rules.refusal import Refusal


def heard(hamlet, words):
    return [name for name, person in hamlet.playing.items() if words in person.read("log/") and person != hamlet.gm]


def test_the_suggested_roles_are_dealt_and_each_sees_only_their_own(hamlet):
    dealt = hamlet.gm.api("POST", "village/games/", {}).json()["residents"]
    assert sorted(resident["night_role"]["name"] for resident in dealt) == [
        "Seer",
        "Villager",
        "Villager",
        "Villager",
        "Werewolf",
    ]
    assert [
        name for name, resident in hamlet.seen(hamlet.player).items() if resident["night_role"] or resident["secrets"]
    ] == ["Ilse"]
    assert hamlet.gm.api("POST", "village/games/", {}).status_code == 409


def test_a_team_knows_its_members_roles_and_nothing_else_of_them(hamlet):
    seen = hamlet.begin().seen(hamlet.other)
    assert [name for name, resident in seen.items() if resident["night_role"]] == ["Tomas", "Wren"] and not seen[
        "Wren"
    ]["secrets"]


def test_a_deal_that_cannot_be_made_says_why(hamlet):
    wrong = {
        "at least 3": {"characters": [hamlet.ilse, hamlet.tomas]},
        "6 roles among 5": {"deal": {"Werewolf": 6}},
        "no such night role": {"deal": {"Doctor": 1}},
        "on one team": {"deal": {"Seer": 1}},
        "0 or more": {"deal": {"Seer": -1}},
        "not in this game": {"assigned": {"x": "Seer"}},
    }
    for reason, body in wrong.items():
        assert reason in hamlet.gm.api("POST", "village/games/", body).json()["detail"]
    assert hamlet.gm.results("village/games/") == []


def test_the_last_declaration_stands_and_the_gm_sees_who_is_missing_and_why_it_falls_so(hamlet):
    hamlet.begin().to_night().declare("Tomas", "attack", "Ilse")
    hamlet.declare("Tomas", "attack", "Rook", attack_bid=1)
    preview = hamlet.state(hamlet.gm)["preview"]
    assert preview["missing"] == ["Bram", "Ilse", "Rook", "Wren"] and hamlet.state(hamlet.third)["preview"] is None
    assert preview["dawn"]["reasons"] == [
        "Tomas attacks Rook: 5 (Power 3, +1 attacking, +1 bid) against 1 (Power 1). Overkill: Rook takes 4."
    ]
    (morning,) = hamlet.to_dawn().log(hamlet.player, "morning")
    assert (morning["text"], morning["dead"]) == ("Rook is dead. Rook turns out to be a Villager.", ["Rook"])
    (news,) = hamlet.log(hamlet.other, "night_news")
    assert news["text"] == "Your attack on Rook struck home. You spent 1 Destiny point."


def test_a_bad_deed_is_refused_with_its_reason_and_the_one_before_it_stands(hamlet):
    with pytest.raises(Refusal, match="It is day"):
        hamlet.begin().declare("Ilse", "guard")
    hamlet.set("Rook", banished=True)
    hamlet.to_night().declare("Ilse", "guard")
    wrong = {
        "Rook is banished, and can no longer act": ("Rook", "sleep", None, {}),
        "Rook is banished, and past": ("Ilse", "attack", "Rook", {}),
        "has 10 Destiny points": ("Ilse", "attack", "Wren", {"attack_bid": 6, "defence_bid": 5}),
        "Bid from 0": ("Ilse", "attack", "Wren", {"attack_bid": -1, "defence_bid": 5}),
        "Only an attack": ("Ilse", "guard", None, {"attack_bid": 1}),
        "somebody else": ("Ilse", "village_ability", "Ilse", {}),
        "Pick whom": ("Ilse", "night_ability", None, {}),
        "Nobody like that": ("Ilse", "attack", "Nobody", {}),
        "Farmer has no ability": ("Tomas", "village_ability", "Ilse", {}),
        "Tell the GM": ("Ilse", "own_words", None, {"words": " "}),
    }
    for reason, (*deed, rest) in wrong.items():
        with pytest.raises(Refusal, match=reason):
            hamlet.declare(*deed, **rest)
    stale = hamlet.player.api("PUT", f"village/residents/{hamlet.ids['Ilse']}/deed/", {"act": "sleep", "day": 2})
    hamlet.step("close")
    with pytest.raises(Refusal, match="closed the night"):
        hamlet.declare("Ilse", "sleep")
    assert stale.status_code == 409 and hamlet.seen(hamlet.player)["Ilse"]["secrets"]["deed"]["act"] == "guard"
    hamlet.step("reopen")
    hamlet.declare("Ilse", "sleep")


def test_the_gm_rules_and_amends_in_the_same_tap_as_the_dawn(hamlet):
    hamlet.begin().to_night().declare("Ilse", "own_words", "Wren", words="I leave salt on the step")
    hamlet.declare("Tomas", "attack", "Bram")
    assert hamlet.step("dawn").status_code == 409
    assert hamlet.step("close").json()["preview"]["unruled"] == ["Ilse"]
    ilse, bram = hamlet.ids["Ilse"], hamlet.ids["Bram"]
    hamlet.gm.click(
        "village/amend/", dawn="yes", **{f"harm_{ilse}": "", f"ruling_{ilse}": "It hisses.", f"harm_{bram}": 1}
    )
    assert hamlet.state(hamlet.third)["report"] == "Bram is hurt." and heard(hamlet, "It hisses.") == ["Ilse"]


def test_calling_dawn_twice_resolves_the_night_once_and_a_late_call_leaves_the_next_alone(hamlet):
    hamlet.begin().to_night().declare("Ilse", "attack", "Wren", defence_bid=6)
    hamlet.step("close")
    assert [hamlet.step("dawn", **named).json()["day"] for named in ({"day": 1}, {"day": 1}, {})] == [2, 2, 2]
    ilse = hamlet.villager("Ilse")
    assert (hamlet.villager("Wren").damage, ilse.destiny, ilse.strain) == (1, 4, "dusk")
    assert hamlet.to_night().villager("Ilse").strain == "" and len(hamlet.log(hamlet.gm, "morning")) == 1
    hamlet.step("close")
    assert hamlet.step("dawn", day=1).status_code == 409


def test_a_deadline_is_shown_and_ends_with_its_phase(hamlet):
    soon, gone = ((timezone.now() + timedelta(days=days)).isoformat() for days in (2, -1))
    assert "deadline" in hamlet.begin().gm.api("PATCH", "village/", {"deadline": gone}).json()["detail"]
    hamlet.gm.api("PATCH", "village/", {"deadline": soon})
    assert f'data-until="{soon}"' in hamlet.player.read("")
    assert hamlet.step("nightfall").json()["deadline"] is None


def test_a_team_talks_only_at_night_and_only_to_itself(hamlet):
    with pytest.raises(Refusal, match="only at night"):
        say(hamlet.begin().other.seat, "Early", to=["team"])
    say(hamlet.to_night().other.seat, "The Mayor", to=["team"])
    say(hamlet.gm.seat, "Hurry up", to=["team:werewolves"])
    assert heard(hamlet, "The Mayor") == heard(hamlet, "Hurry up") == ["Tomas", "Wren"]
    refusals = [
        hamlet.player.api("POST", "messages/", {"text": "Hm", "to": [f"team:{address}"]})
        for address in ("Werewolves", "X")
    ]
    assert refusals[0].status_code == 400 and refusals[0].json() == refusals[1].json()


def test_the_dead_talk_among_themselves_and_cannot_reach_the_living(hamlet):
    hamlet.begin().set("Rook", damage=1)
    hamlet.set("Wren", banished=True)
    say(hamlet.fourth.seat, "It was Tomas", to=["dead"])
    say(hamlet.fourth.seat, "A question", to=["gm"])
    assert heard(hamlet, "It was Tomas") == ["Wren", "Rook"]
    rook = f"characters/{hamlet.characters['Rook']}/"
    for attempt in (("POST", "messages/", {"text": "Tomas!"}), ("PATCH", rook, {"description": "Tomas!"})):
        assert "no longer speak to the living" in hamlet.fourth.api(*attempt).json()["detail"]
    assert hamlet.fourth.api("PATCH", rook, {"private_notes": "Tomas!"}).status_code == 200
    for person, to in ((hamlet.player, "dead"), (hamlet.third, "team")):
        with pytest.raises(Refusal, match="Only the"):
            say(hamlet.to_night() and person.seat, "Let me in", to=[to])
    hamlet.step("end")
    assert say(hamlet.fourth.seat, "I knew it")[1]


@pytest.mark.parametrize("way", ["seat", "character"])
def test_whoever_replaces_a_dropout_has_their_role_deed_news_and_team_talk(hamlet, way):
    say(hamlet.begin().to_night().other.seat, "The Mayor", to=["team"])
    hamlet.to_dawn().to_night().declare("Wren", "guard")
    newcomer = hamlet.outsider
    if way == "seat":
        code = hamlet.gm.api("POST", f"seats/{hamlet.third.seat.pk}/vacate/", {}).json()["code"]
        newcomer.api("POST", f"/join/{code}/", {})
    else:
        remove_seat(hamlet.third.seat, hamlet.third.seat.pk)
        change_character(hamlet.gm.seat, hamlet.characters["Wren"], seat=join(newcomer.user, hamlet.invitation).pk)
    wren = hamlet.seen(newcomer)["Wren"]
    assert (wren["night_role"]["name"], wren["secrets"]["deed"]["act"]) == ("Werewolf", "guard")
    assert "The Mayor" in newcomer.read("") and len(hamlet.log(newcomer, "night_news")) == 1
    assert hamlet.third.api("GET", "village/").status_code == 404


def test_only_the_gm_is_told_that_one_team_is_left_and_only_while_it_is_so(hamlet):
    hamlet.begin().set("Tomas", banished=True)
    assert hamlet.set("Wren", banished=True).json()["last_team"] == "One team is left: the village."
    assert len(hamlet.inbox(hamlet.gm)) == 1 and "team is left" not in hamlet.player.read("")
    assert hamlet.set("Wren", banished=False).json()["last_team"] == "" and hamlet.inbox(hamlet.gm) == []


def test_the_end_tells_the_whole_story_and_a_rematch_keeps_the_table(hamlet):
    hamlet.settings(reveal_the_dead=False)
    hamlet.begin().to_night().declare("Tomas", "attack", "Rook")
    hamlet.to_dawn().fight("Ilse", "Tomas", "dice", faces=(2, 1))
    hamlet.to_night().declare("Wren", "village_ability", "Ilse")
    path = f"village/games/{hamlet.state(hamlet.gm)['id']}/"
    assert hamlet.seen(hamlet.player)["Rook"]["night_role"] is None and hamlet.fourth.get(path).status_code == 403
    assert [hamlet.step("end").json()["ending"] for _ in range(2)] == ["No team has won."] * 2
    hamlet.begin({"Rook": "Werewolf"})
    story = hamlet.player.api("GET", path).json()
    first, second = story["chapters"]
    assert [resident["night_role"]["name"] for resident in story["game"]["residents"]].count("Werewolf") == 2
    assert first["dawn"]["accounts"][3]["deed"] == "Attack Rook" and "Attack Rook" in hamlet.player.read(path)
    assert (len(second["fights"]), second["undone"]) == (1, ["Wren: Block Ilse"])
    now = hamlet.state(hamlet.other)
    assert (now["number"], now["day"], {resident["health"] for resident in now["residents"]}) == (2, 1, {"unhurt"})
    assert hamlet.gm.api("DELETE", "").status_code == 204


def test_a_step_meant_for_the_last_game_leaves_the_rematch_alone(hamlet):
    last = hamlet.begin().step("end").json()["id"]
    hamlet.begin()
    assert [hamlet.step(step, game=last, day=1).status_code for step in ("end", "nightfall")] == [409, 409]
    assert hamlet.step("end", day=7).status_code == 409
    assert "End it on the table" in hamlet.gm.api("PATCH", "", {"preset": "grid"}).json()["preset"][0]


@pytest.mark.parametrize(
    ("name", "deed", "told"),
    [("Wren", ("village_ability", "Ilse"), "Your deed failed."), ("Ilse", ("sleep",), "You slept.")],
)
def test_a_ruling_is_not_told_once_its_deed_is_blocked_or_changed(hamlet, name, deed, told):
    hamlet.begin().to_night().declare("Ilse", "own_words", words="I look in")
    hamlet.gm.api("PATCH", f"village/residents/{hamlet.ids['Ilse']}/amendment/", {"ruling": "Fur!"})
    hamlet.declare(name, *deed)
    assert hamlet.to_dawn().log(hamlet.player, "night_news")[0]["text"] == told


def test_a_dead_player_who_takes_over_the_living_speaks_only_as_them_and_the_dead_are_not_handed_on(hamlet):
    hamlet.begin().set("Rook", damage=1)
    rook, bram = hamlet.characters["Rook"], hamlet.characters["Bram"]
    with pytest.raises(Refusal, match="what the dead know"):
        change_character(hamlet.gm.seat, rook, seat=hamlet.player.seat.pk)
    change_character(hamlet.gm.seat, bram, seat=hamlet.fourth.seat.pk)
    with pytest.raises(Refusal, match="no longer speak"):
        say(hamlet.fourth.seat, "Boo", rook)
    page = hamlet.fourth.read("")
    assert say(hamlet.fourth.seat, "Good morning", bram)[1] and f'value="{bram}" checked' in page and rook not in page
