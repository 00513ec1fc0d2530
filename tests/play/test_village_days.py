import pytest

from play.village import fights, votes
from rules.refusal import NotYours, Refusal


def vote(hamlet, **ballots):
    for voter, against in ballots.items():
        votes.cast_ballot(hamlet.playing[voter].seat, hamlet.ids[voter], hamlet.ids.get(against))


def test_the_first_day_and_every_night_have_no_fights_and_no_vote(hamlet):
    for move_on, reason in ((hamlet.begin, "first day is for talk"), (hamlet.to_night, "It is night")):
        move_on()
        with pytest.raises(Refusal, match=reason):
            hamlet.fight("Ilse", "Wren")
        with pytest.raises(Refusal, match=reason):
            votes.call_vote(hamlet.gm.seat)


def test_a_plain_attack_waits_for_the_defender_who_may_stand_as_they_are(hamlet):
    fight = hamlet.second_day().fight("Ilse", "Wren")
    assert hamlet.inbox(hamlet.third) == [fight] and "A fight waits for you" in hamlet.third.read("")
    with pytest.raises(NotYours):
        hamlet.answer("Ilse", fight)
    hamlet.answer("Wren", fight)
    card = hamlet.card(hamlet.fourth, fight)
    assert (card["fought"]["attacker"]["total"], card["fought"]["defender"]["total"]) == (3, 2)
    assert card["result"] == "Wren takes 1 damage" and hamlet.inbox(hamlet.third) == []
    assert hamlet.seen(hamlet.fourth)["Wren"]["health"] == "hurt"
    with pytest.raises(Refusal, match="one a day"):
        hamlet.fight("Ilse", "Rook")
    assert hamlet.to_night().to_dawn().fight("Ilse", "Rook")


def test_dice_fall_at_once_whoever_calls_and_a_six_strains_until_dawn(hamlet):
    hamlet.second_day().fight("Rook", "Wren", "dice", faces=(6, 1))
    assert hamlet.last_news() == "Wren is dead. Wren turns out to be a Werewolf."
    hamlet.answer("Tomas", fight := hamlet.fight("Ilse", "Tomas"), "dice", faces=(3, 2))
    assert hamlet.card(hamlet.gm, fight)["result"] == "A stand-off"
    assert [move_on().villager("Rook").strain for move_on in (hamlet.to_night, hamlet.to_dawn)] == ["dawn", ""]


@pytest.mark.parametrize("caller", ["attacker", "defender"])
def test_bids_are_spent_and_shown_only_when_both_are_in(hamlet, caller):
    hamlet.second_day()
    if caller == "attacker":
        fight, last = hamlet.fight("Ilse", "Wren", "bids", 5), ("Wren", 6)
    else:
        hamlet.answer("Wren", fight := hamlet.fight("Ilse", "Wren"), "bids", 6)
        last = ("Ilse", 5)
    assert hamlet.card(hamlet.gm, fight)["fought"] is None and hamlet.villager("Ilse").destiny == 10
    with pytest.raises(Refusal, match="has 10 Destiny points"):
        hamlet.answer(last[0], fight, bid=11)
    hamlet.answer(last[0], fight, bid=last[1])
    assert hamlet.card(hamlet.fourth, fight)["result"] == "A stand-off"
    assert [(villager.destiny, villager.strain) for villager in map(hamlet.villager, ("Ilse", "Wren"))] == [
        (5, ""),
        (4, "dawn"),
    ]


def test_the_gm_settles_for_a_player_who_does_not_answer_and_night_waits_for_that(hamlet):
    fight = hamlet.second_day().fight("Ilse", "Wren", "bids", 1)
    assert "not over" in hamlet.step("nightfall").json()["detail"]
    with pytest.raises(Refusal, match="Wren is in a fight already"):
        hamlet.fight("Rook", "Wren")
    card = hamlet.gm.api("POST", f"village/fights/{fight}/answer/", {}).json()
    assert (card["settled_for"], card["fought"]["defender"]["bid"], card["result"]) == (
        "Wren",
        0,
        "Wren takes 1 damage",
    )
    assert hamlet.third.api("POST", f"village/fights/{fight}/answer/", {"bid": 4}).status_code == 409


def test_a_fight_may_need_leave_and_one_that_is_called_off_costs_nothing(hamlet):
    refused = hamlet.second_day(fights_need_leave=True, fight_calls="dice").fight("Ilse", "Wren", "dice")
    assert hamlet.inbox(hamlet.gm) == [refused]
    fights.call_off(hamlet.gm.seat, refused)
    with pytest.raises(Refusal, match="no bids"):
        hamlet.fight("Ilse", "Wren", "bids", 1)
    hamlet.settings(fight_calls="off")
    fights.give_leave(hamlet.gm.seat, allowed := hamlet.fight("Ilse", "Wren"))
    assert hamlet.card(hamlet.gm, allowed)["state"] == "fought" and hamlet.inbox(hamlet.gm) == []


def test_with_real_dice_each_side_types_its_own_or_leaves_it_to_the_server(hamlet):
    with pytest.raises(Refusal, match="The server rolls"):
        hamlet.second_day().fight("Ilse", "Wren", "dice", die=6)
    hamlet.settings(real_dice=True)
    hamlet.answer("Wren", fight := hamlet.fight("Ilse", "Wren", "dice", die=2), faces=(4,))
    fought = hamlet.card(hamlet.gm, fight)["fought"]
    assert [(fought[side]["die"], fought[side]["real_die"]) for side in ("attacker", "defender")] == [
        (2, True),
        (4, False),
    ]


def test_striking_a_fight_out_undoes_all_that_it_did(hamlet):
    before = [hamlet.second_day().villager("Ilse"), hamlet.villager("Rook")]
    hamlet.answer("Rook", fight := hamlet.fight("Ilse", "Rook", "bids", 7), bid=2)
    assert not hamlet.villager("Rook").living
    fights.strike_fight(hamlet.gm.seat, fight, "Wrong button")
    assert [hamlet.villager("Ilse"), hamlet.villager("Rook")] == before
    again = hamlet.fight("Ilse", "Tomas", "dice", faces=(2, 1))
    with pytest.raises(Refusal, match="Night has fallen"):
        fights.strike_fight(hamlet.to_night().gm.seat, again, "Too late")


def test_a_repeated_request_starts_one_fight(hamlet):
    body = {"attacker": hamlet.second_day().ids["Ilse"], "defender": hamlet.ids["Tomas"]}
    one, other = (hamlet.player.api("POST", "village/fights/", body, {"Idempotency-Key": "k"}) for _ in range(2))
    assert (one.status_code, other.status_code, one.json()["id"]) == (201, 200, other.json()["id"])


def test_a_vote_is_public_can_change_and_banishes_with_more_than_half_the_weight(hamlet):
    votes.call_vote(hamlet.second_day().gm.seat)
    vote(hamlet, Rook="Wren", Tomas="Wren", Ilse=None)
    tally = hamlet.state(hamlet.third)["vote"]
    assert (tally["piles"][0]["weight"], tally["needed"], tally["sparing"]) == (5, 6, ["Ilse"])
    assert hamlet.gm.api("POST", "village/vote/close/", {}).json()["banished"] is None
    votes.call_vote(hamlet.gm.seat)
    vote(hamlet, Rook="Wren", Ilse="Tomas")
    vote(hamlet, Ilse="Wren")
    fight = hamlet.fight("Wren", "Ilse")
    assert hamlet.gm.api("POST", "village/vote/close/", {}).json()["banished"] == "Wren"
    wren = hamlet.seen(hamlet.fourth)["Wren"]
    assert (wren["fate"], wren["night_role"]["name"]) == ("Banished on day 2", "Werewolf")
    assert hamlet.card(hamlet.gm, fight)["state"] == "called_off"


def test_a_voter_who_dies_no_longer_counts_and_cannot_vote_or_fight(hamlet):
    entry = votes.call_vote(hamlet.second_day().gm.seat).pk
    vote(hamlet, Rook="Wren")
    hamlet.set("Rook", damage=1)
    assert hamlet.card(hamlet.player, entry)["count"]["piles"] == []
    tries = (lambda: vote(hamlet, Rook="Wren"), lambda: vote(hamlet, Ilse="Rook"))
    for attempt in (*tries, lambda: hamlet.fight("Rook", "Ilse"), lambda: hamlet.fight("Ilse", "Rook")):
        with pytest.raises(Refusal, match="Rook is dead"):
            attempt()


def test_the_gm_heals_by_day_and_the_village_sees_only_hurt_or_not(hamlet):
    hamlet.second_day(damage_rule="levels").set("Rook", damage=2)
    before = hamlet.player.results("log/"), hamlet.state(hamlet.player)
    assert hamlet.seen(hamlet.fourth)["Rook"]["secrets"]["level"] == "wounded"
    hamlet.set("Rook", damage=1)
    assert (hamlet.player.results("log/"), hamlet.state(hamlet.player)) == before
    hamlet.set("Rook", damage=0)
    assert hamlet.player.results("log/")[0]["text"] == "Rook is unhurt."
    assert hamlet.to_night().set("Rook", damage=1).status_code == 409


def test_a_late_answer_for_one_side_is_not_taken_as_the_others(hamlet):
    hamlet.answer("Wren", fight := hamlet.second_day().fight("Ilse", "Wren"), "bids", 5)
    assert hamlet.gm.click(f"village/fights/{fight}/answer/", answerer=hamlet.ids["Wren"]).status_code == 409
    assert hamlet.inbox(hamlet.player) == [fight]


def test_a_fight_follows_a_villager_to_their_next_player(hamlet):
    fight = hamlet.second_day().fight("Ilse", "Bram")
    assert hamlet.inbox(hamlet.gm) == [fight]
    hamlet.gm.api("PATCH", f"characters/{hamlet.characters['Bram']}/", {"seat": hamlet.fourth.seat.pk})
    assert (hamlet.inbox(hamlet.gm), hamlet.inbox(hamlet.fourth)) == ([], [fight])
