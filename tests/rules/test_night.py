from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.after_dark.dawn import dawn_of
from rules.after_dark.deeds import ABILITIES, Act, Deed, check
from rules.after_dark.night import Amendment, Night
from rules.after_dark.roles import Kind
from rules.after_dark.villagers import Damage, Strain
from tests.rules.villagers import ROLES, villager

GUARD = Deed(Act.GUARD)


def attack(target, bid=0, **rest):
    return Deed(Act.ATTACK, target, attack_bid=bid, **rest)


def trade(target):
    return Deed(Act.VILLAGE_ABILITY, target)


def gift(target):
    return Deed(Act.NIGHT_ABILITY, target)


def news(night):
    return {account.name: " ".join(account.news) for account in dawn_of(night).accounts}


def harm(night):
    return [night.harm(one) for one in night.village.values()]


def totals(night):
    return [(attack.contest.attack.total, attack.contest.defence.total) for attack in night.attacks]


@pytest.mark.parametrize(
    ("attacker", "power", "deed", "sums", "taken", "told"),
    [
        (villager("A", 3, night="Werewolf"), 1, Deed(), [(4, 1)], [0, 4], "You slept. You took 4 damage, and died."),
        (villager("A", 1), 3, Deed(), [(2, 3)], [1, 0], "You slept."),
        (villager("A", 2), 2, Deed(defence_bid=4), [(3, 6)], [2, 0], "You slept. You spent 4 Destiny points."),
        (villager("A", 1), 2, GUARD, [(2, 3)], [1, 0], "You stood guard, and saw A come for you."),
        (villager("A", 2), 3, Deed(), [(3, 3)], [0, 0], "You slept."),
    ],
)
def test_the_worked_examples_by_night(attacker, power, deed, sums, taken, told):
    night = Night([attacker, villager("B", power)], {"A": attack("B"), "B": deed})
    assert (totals(night), harm(night), news(night)["B"]) == (sums, taken, told)


def test_a_mutual_attack_is_two_contests_and_the_weaker_takes_2_and_then_1():
    night = Night([villager("A", 3), villager("B", 1)], {"A": attack("B"), "B": attack("A")})
    assert (totals(night), harm(night), dawn_of(night).report) == ([(4, 1), (2, 3)], [0, 3], "B is dead.")


def test_a_circle_of_blockers_all_succeed():
    village = [villager(name, village="Priest") for name in "ABC"]
    night = Night(village, {"A": trade("B"), "B": trade("C"), "C": trade("A")})
    assert news(night) == {"A": "You blocked B.", "B": "You blocked C.", "C": "You blocked A."}


def test_a_blocked_blocker_still_blocks_and_a_blocked_attacker_keeps_only_the_attack_bid():
    village = [villager("A", village="Priest"), villager("B", village="Innkeeper"), villager("C"), villager("D")]
    night = Night(village, {"A": trade("B"), "B": trade("C"), "C": attack("D", 7, defence_bid=2)})
    after = night.at_dawn(village[2])
    assert (night.attacks, after.destiny, after.strain) == ([], 8, Strain.NONE)
    assert news(night)["C"] == "Your deed failed. You spent 2 Destiny points."


def test_a_blocked_guard_is_unaware_but_keeps_a_bid_and_a_passive_ability():
    village = [villager("A", village="Priest"), villager("B", village="Farmer"), villager("C")]
    night = Night(village, {"A": trade("B"), "B": replace(GUARD, defence_bid=1), "C": attack("B")})
    assert totals(night) == [(3, 4)] and news(night)["B"] == "Your deed failed. You spent 1 Destiny point."
    assert news(Night(village, {"A": trade("B")}))["B"] == "You slept."


def test_two_attackers_meet_one_defence_bid_and_the_victim_dies_once():
    village = [villager("A", 3), villager("B", 3), villager("V", 2)]
    night = Night(village, {"A": attack("V"), "B": attack("V", 3), "V": Deed(defence_bid=1)})
    assert (totals(night), harm(night), dawn_of(night).dead) == ([(4, 3), (7, 3)], [0, 0, 3], ("V",))
    assert night.at_dawn(village[2]).destiny == 9


def test_a_doctor_killed_on_the_night_she_protects_has_still_protected():
    village = [villager("A", 3, night="Werewolf"), villager("B", 1), villager("Doc", 1, "Doctor"), villager("V", 3)]
    night = Night(village, {"A": attack("Doc"), "B": attack("V", 6), "Doc": trade("V")})
    assert harm(night) == [0, 0, 4, 0] and news(night)["Doc"] == "You protected V. You took 4 damage, and died."
    assert (night.at_dawn(village[1]).destiny, night.at_dawn(village[1]).strain) == (4, Strain.UNTIL_DUSK)


def test_an_attacker_cannot_tell_protection_from_a_stand_off():
    village = [villager("A", 2), villager("Doc", 2, "Doctor"), villager("V", 3)]
    plain, protected = (news(Night(village, {"A": attack("V"), **more})) for more in ({}, {"Doc": trade("V")}))
    assert plain["A"] == protected["A"] == "Your attack on V came to nothing." and plain["V"] == protected["V"]


def test_a_seer_learns_the_team_unless_it_is_veiled():
    village = [villager("S", night="Seer"), villager("W", night="Werewolf"), villager("C", night="Cultist")]
    told = [news(Night(village, {"S": gift(name)}))["S"] for name in "WC"]
    assert told == ["W is with the Werewolves.", "C is with the village."]


def test_a_watcher_sees_every_visit_that_was_not_cancelled():
    village = [villager("H", night="Hunter"), villager("P", village="Priest"), *map(villager, "ABCV")]
    deeds = {
        "H": gift("V"),
        "P": trade("A"),
        "A": attack("V"),
        "B": attack("V"),
        "C": Deed(Act.OWN_WORDS, "V", "Knock"),
    }
    assert news(Night(village, deeds))["H"] == "B and C visited V."
    assert news(Night(village, deeds | {"H": gift("A")}))["H"] == "P visited A."


def test_each_bid_is_judged_for_strain_on_its_own_and_the_days_strain_counts_and_then_ends():
    tired = villager("A", strain=Strain.UNTIL_DAWN)
    night = Night([tired, villager("B")], {"A": attack("B", 5, defence_bid=5)})
    assert totals(night) == [(7, 2)] and night.at_dawn(tired).strain is Strain.NONE


def test_the_report_reads_the_same_for_a_bungler_as_for_a_victim():
    bungled = Night([villager("B", 2), villager("A", 3, "Farmer")], {"B": attack("A")})
    beaten = Night([villager("B", 2), villager("A", 2)], {"A": attack("B")})
    assert dawn_of(bungled).report == dawn_of(beaten).report == "B is hurt."


def test_what_the_gm_amends_is_what_everyone_is_told():
    village = [villager("A", 3), villager("B", 1), villager("C", 3, damage=1)]
    amended = {"B": Amendment(0), "C": Amendment(-1, "The herbs work.")}
    night = Night(village, {"A": attack("B"), "C": Deed(Act.OWN_WORDS, words="Herbs")}, amended)
    told = {"A": "Your attack on B came to nothing.", "B": "You slept.", "C": "The herbs work. You healed 1 damage."}
    assert (news(night), dawn_of(night).report) == (told, "C is well again.")
    assert "The GM rules that B takes 0, in place of taking 2." in dawn_of(night).reasons


@st.composite
def villages(draw):
    trades, secrets = ([role.name for role in ROLES.values() if role.kind is kind] for kind in Kind)
    traits = st.tuples(st.integers(1, 3), st.sampled_from(trades), st.sampled_from(secrets), st.integers(0, 10))
    rule = draw(st.sampled_from(Damage))
    return [
        villager(f"P{n}", *drawn, damage_rule=rule)
        for n, drawn in enumerate(draw(st.lists(traits, min_size=3, max_size=8)))
    ]


def declarations(draw, village):
    living, deeds = [one for one in village if one.living], {}
    for doer in living:
        others = [one.id for one in living if one != doer]
        aimed = [Act.ATTACK, Act.ATTACK, *(act for act, kind in ABILITIES.items() if doer.role(kind).acts)]
        act = draw(st.sampled_from(aimed * bool(others) + [Act.GUARD, Act.SLEEP]))
        bid = draw(st.integers(0, doer.destiny)) * (act is Act.ATTACK)
        target = draw(st.sampled_from(others)) if act in aimed else None
        deeds[doer.id] = Deed(act, target, "", bid, draw(st.integers(0, doer.destiny - bid)))
        check(deeds[doer.id], doer, {one.id: one for one in village})
    return deeds


@given(villages(), st.data())
def test_any_order_of_the_same_declarations_gives_the_same_dawn(village, data):
    deeds = declarations(data.draw, village)
    one = Night(village, deeds)
    other = Night(data.draw(st.permutations(village)), dict(data.draw(st.permutations(list(deeds.items())))))
    assert dawn_of(one) == dawn_of(other) and list(map(one.at_dawn, village)) == list(map(other.at_dawn, village))


@given(villages(), st.data())
def test_over_several_nights_nobody_dies_twice_and_destiny_is_conserved(village, data):
    began, spent, deaths = {one.id: one.destiny for one in village}, dict.fromkeys((one.id for one in village), 0), []
    for _ in range(3):
        deeds = declarations(data.draw, village)
        priests = [one for one in village if one.id in deeds and one.village_role.effect == "block"]
        blocked = [deeds[priest.id].target for priest in priests if deeds[priest.id].act is Act.VILLAGE_ABILITY]
        for name, deed in deeds.items():
            spent[name] += deed.defence_bid + deed.attack_bid * (name not in blocked)
        night = Night(village, deeds)
        deaths += dawn_of(night).dead
        village = [night.at_dawn(one).at_dusk() if one.living else one for one in village]
    assert sorted(deaths) == [one.name for one in village if not one.living]
    assert all(one.destiny >= 0 and one.destiny + spent[one.id] == began[one.id] for one in village)
