"""Villagers, the contest, the vote and the deal."""

from collections import Counter
from random import Random

import pytest

from rules.after_dark.contest import Effort, after_a_fight, contest
from rules.after_dark.roles import Kind, deal, suggested
from rules.after_dark.villagers import Damage, Strain, outcome_of
from rules.after_dark.vote import count
from rules.refusal import Refusal
from tests.rules.simulation import winners
from tests.rules.villagers import ROLES, villager


def fight(attacker, defender, attack=None, defence=None, **options):
    fought = contest(attacker, attack or Effort(), defender, defence or Effort(), **{"night": False} | options)
    return fought.attack.total, fought.defence.total, fought.attack.takes, fought.defence.takes


@pytest.mark.parametrize(
    ("powers", "attack", "defence", "result", "strained"),
    [
        ((2, 2), Effort(), Effort(), (3, 2, 0, 1), (False, False)),
        ((2, 3), Effort(), Effort(), (3, 3, 0, 0), (False, False)),
        ((1, 3), Effort(die=6), Effort(die=2), (8, 5, 0, 2), (True, False)),
        ((2, 2), Effort(bid=5), Effort(bid=6), (8, 8, 0, 0), (False, True)),
    ],
)
def test_the_worked_examples_by_day(powers, attack, defence, result, strained):
    one, other = villager("A", powers[0]), villager("B", powers[1])
    fought = contest(one, attack, other, defence, night=False)
    after = after_a_fight(one, attack, fought.attack), after_a_fight(other, defence, fought.defence)
    assert fight(one, other, attack, defence) == result
    assert tuple(one.strain is Strain.UNTIL_DAWN for one in after) == strained
    assert [one.destiny for one in after] == [10 - attack.bid, 10 - defence.bid]


@pytest.mark.parametrize(("overkill", "harm"), [(3, [0, 1, 1, 2, 2]), (4, [0, 1, 1, 1, 2])])
def test_the_margin_decides_the_harm(overkill, harm):
    one, other = villager("A", 1), villager("B", 2)
    assert [fight(one, other, Effort(margin), overkill=overkill)[3] for margin in range(5)] == harm
    assert [fight(one, other, None, Effort(margin), overkill=overkill)[2] for margin in range(5)] == harm


def test_fierce_counts_at_night_and_only_when_awake_and_hardy_only_in_defence():
    wolf, weak = villager("W", 2, "Farmer", "Werewolf"), villager("V", 1)
    assert fight(wolf, weak) == (3, 1, 0, 1) and fight(wolf, weak, night=True) == (3, 1, 0, 2)
    assert fight(weak, wolf, night=True) == (2, 3, 1, 0)
    assert fight(weak, wolf, None, Effort(on_guard=True), night=True) == (2, 4, 2, 0)


def test_damage_comes_off_power_or_moves_down_levels():
    def states(rule):
        hurt = [villager("A", 2, damage_rule=rule).harmed(damage) for damage in range(4)]
        return [(one.power, one.health, one.level) for one in hurt]

    assert states(Damage.POWER) == [(2, "unhurt", ""), (1, "hurt", ""), (0, "dead", ""), (0, "dead", "")]
    levels = [(2, "unhurt", "unhurt"), (2, "hurt", "bruised"), (1, "hurt", "wounded"), (1, "dead", "dead")]
    assert states(Damage.LEVELS) == levels


def test_strain_is_one_off_and_never_takes_power_below_nothing():
    spent = villager("A", 1, damage=2, damage_rule=Damage.LEVELS, strain=Strain.UNTIL_DAWN)
    assert fight(villager("B", 3, strain=Strain.UNTIL_DUSK), spent)[:2] == (3, 0)
    assert spent.at_dusk().strain and not villager("B", strain=Strain.UNTIL_DUSK).at_dusk().strain


def test_with_status_3_2_2_and_1_alive_5_banishes_and_4_does_not():
    village = [*map(villager, "ABCD", (1, 2, 2, 3)), villager("Gone", 1, damage=1)]
    assert count(village, {"A": "D", "B": "D"}).banishes.name == "D"
    assert count(village, {"B": "D", "C": "D", "Gone": "D", "A": None}).banishes is None
    counted = count(village, {"A": "Gone", "B": "Gone", "C": None})
    assert (counted.piles, counted.sparing, counted.silent, counted.needed) == ((), ("C",), ("A", "B", "D"), 5)


def test_the_respected_weigh_one_more_in_their_vote_and_in_the_whole():
    counted = count([villager("A", 2, "Mayor"), villager("B", 2)], {"A": "B"})
    assert (counted.banishes.weight, counted.living_weight) == (3, 5)


def test_the_built_in_roles_are_those_of_the_table_with_village_roles_for_twelve():
    table = {"Priest": "block", "Doctor": "protect", "Farmer": "hardy", "Mayor": "respected"}
    assert all((ROLES[name].effect, ROLES[name].kind) == (effect, Kind.VILLAGE) for name, effect in table.items())
    assert {role.name: (role.effect, role.team) for role in ROLES.values() if role.kind is Kind.NIGHT} == {
        "Villager": (None, ""),
        "Seer": ("inspect", ""),
        "Hunter": ("watch", ""),
        "Werewolf": ("fierce", "Werewolves"),
        "Cultist": ("veiled", "Cultists"),
    }
    assert len([role for role in ROLES.values() if role.kind is Kind.VILLAGE and role.means]) == 12


def test_one_killer_is_suggested_for_five_or_six_two_up_to_ten_and_three_beyond():
    assert [suggested(size, ROLES.values())[ROLES["Werewolf"]] for size in range(5, 13)] == [1, 1, 2, 2, 2, 2, 3, 3]


def test_a_deal_keeps_what_is_assigned_and_can_give_any_of_the_rest_the_killer():
    given = ("ABCD", {"A": ROLES["Seer"]}, {ROLES["Werewolf"]: 1}, ROLES["Villager"])
    deals = [{name: role.name for name, role in deal(*given, Random(seed)).items()} for seed in range(30)]
    assert all(
        dealt["A"] == "Seer" and Counter(dealt.values()) == {"Seer": 1, "Werewolf": 1, "Villager": 2} for dealt in deals
    )
    assert {name for dealt in deals for name in dealt if dealt[name] == "Werewolf"} == set("BCD")
    with pytest.raises(Refusal, match="4 roles among 3 characters"):
        deal("ABC", {}, {ROLES["Seer"]: 4}, ROLES["Villager"], Random(0))


def test_a_game_is_decided_when_one_team_is_left_or_nobody():
    wolf, cultist, dead = villager("W", night="Werewolf"), villager("C", night="Cultist"), villager("V", damage=2)
    assert outcome_of([wolf, cultist, dead]) is None
    words = [outcome_of(village).words for village in ([wolf, dead], [villager("V")], [dead])]
    assert words == ["The Werewolves win.", "The village wins.", "Nobody is left: it is a draw."]


@pytest.mark.parametrize("players", range(5, 13))
def test_simulated_games_end_and_neither_side_nearly_always_wins(players):
    won = winners(ROLES, players, 100)
    assert won["unfinished"] == 0 and min(won["village"], won["Werewolves"]) >= 10
