"""A change in the village is followed through, and gives no secret away."""

import pytest
from django.urls import reverse

from accounts.actions import rename
from campaigns.actions.seats import join, remove_seat, vacate_seat
from libraries.access import roles_for
from libraries.actions.roles import save_role
from play.models import Resident
from play.village import fights, games, nights, votes
from rules.refusal import Outdated, Refusal
from tests.cast import form_at


def sources(hamlet, person, fight, side):
    return {part["source"]: part["value"] for part in hamlet.card(person, fight)["fought"][side]["parts"]}


def test_the_village_sees_neither_strain_from_the_night_nor_a_secret_hardy(hamlet):
    save_role(hamlet.gm.seat, None, name="Troll", kind="night", effect="hardy", team="Trolls")
    hamlet.begin({"Wren": "Troll"}).to_night().to_dawn()
    Resident.objects.filter(name="Ilse").update(strain="dusk")
    hamlet.answer("Wren", fight := hamlet.fight("Ilse", "Wren"))
    assert sources(hamlet, hamlet.gm, fight, "attacker") == {"Power": 2, "Strain": -1, "Attacking": 1}
    assert sources(hamlet, hamlet.fourth, fight, "attacker") == {"Power": 1, "Attacking": 1}
    assert sources(hamlet, hamlet.fourth, fight, "defender") == {"Power": 3}
    hamlet.answer("Tomas", fight := hamlet.fight("Bram", "Tomas"))
    assert sources(hamlet, hamlet.fourth, fight, "defender") == {"Power": 3, "Hardy": 1}


def test_the_dead_cannot_speak_by_renaming_themselves(hamlet):
    hamlet.second_day().set("Ilse", damage=2)
    with pytest.raises(Refusal, match="keep their names"):
        rename(hamlet.player.user, "Tomas did it")
    games.end_game(hamlet.gm.seat)
    rename(hamlet.player.user, "Noor B")


def test_striking_out_a_fight_does_not_revive_whom_a_later_fight_killed(hamlet):
    hamlet.second_day()
    hamlet.answer("Wren", first := hamlet.fight("Ilse", "Wren"))
    hamlet.answer("Wren", second := hamlet.fight("Bram", "Wren"))
    fights.strike_fight(hamlet.gm.seat, first, "Too soon")
    assert hamlet.villager("Wren").health == "dead"
    fights.strike_fight(hamlet.gm.seat, second, "That too")
    assert hamlet.villager("Wren").health == "unhurt"


def test_a_ballot_against_somebody_who_dies_is_shown_as_no_vote(hamlet):
    votes.call_vote(hamlet.second_day().gm.seat)
    votes.cast_ballot(hamlet.player.seat, hamlet.ids["Ilse"], hamlet.ids["Rook"])
    hamlet.set("Rook", damage=1)
    assert form_at(hamlet.gm, "", f"#ballot-{hamlet.ids['Ilse']}") == {"against": ""}


def test_closing_a_vote_banishes_only_whom_the_button_named(hamlet):
    votes.call_vote(hamlet.second_day().gm.seat)
    for voter in ("Ilse", "Rook", "Bram"):
        votes.cast_ballot(hamlet.gm.seat, hamlet.ids[voter], hamlet.ids["Wren"])
    with pytest.raises(Outdated, match="would banish Wren"):
        votes.close_vote(hamlet.gm.seat, banishes="")
    votes.close_vote(hamlet.gm.seat, banishes=hamlet.ids["Wren"])
    assert hamlet.villager("Wren").banished


def test_when_a_deed_changes_amended_damage_goes_with_its_attack_and_the_gms_words_are_kept(hamlet):
    hamlet.begin().to_night().declare("Tomas", "attack", "Ilse")
    gm, ilse, tomas = hamlet.gm.seat, hamlet.ids["Ilse"], hamlet.ids["Tomas"]
    nights.close_night(gm)
    nights.amend(gm, {ilse: {"harm": 2}, tomas: {"ruling": "You hear a bell."}})
    nights.reopen_night(gm)
    hamlet.declare("Tomas", "sleep")
    nights.close_night(gm)
    page, shown = hamlet.gm.read(""), form_at(hamlet.gm, "", "#amend")
    assert "Tomas has changed their deed" in page and "the 2 damage that you gave Ilse is cleared" in page
    assert (shown[f"harm_{ilse}"], shown[f"ruling_{tomas}"]) == ("", "You hear a bell.")
    hamlet.gm.click("village/amend/", **shown, dawn="yes")
    assert hamlet.villager("Ilse").health == "unhurt"
    assert hamlet.log(hamlet.other, "night_news")[0]["text"] == "You slept. You hear a bell."


def test_a_finished_story_names_who_played_and_a_rematch_warns_of_a_villager_with_no_player(hamlet):
    game = hamlet.begin().step("end").json()["id"]
    join(hamlet.outsider.user, vacate_seat(hamlet.gm.seat, hamlet.player.seat.pk))
    remove_seat(hamlet.gm.seat, hamlet.other.seat.pk)
    story = hamlet.gm.read(reverse("story", args=[hamlet.id, game]))
    assert ("Noor" in story, "Jonas" in story, "Petra" in story) == (True, True, False)
    assert "Tomas has no player now, and sits out" in hamlet.gm.read("")
    assert form_at(hamlet.gm, "", "#begin")[f"role_of_{hamlet.tomas}"] == "out"


def test_the_holder_of_a_village_role_is_told_when_it_becomes_a_night_role(hamlet):
    doctor = next(role for role in roles_for(hamlet.gm.seat).values() if role.name == "Doctor")
    save_role(hamlet.gm.seat, doctor.pk, kind="night")
    assert "Ilse needs another village role" in hamlet.player.read("")
