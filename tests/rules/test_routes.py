from dataclasses import replace
from random import Random

import pytest

from rules.refusal import Refusal
from rules.three_d6 import route_search
from rules.three_d6.building import Budget, buy, buy_move, change_to_reach
from rules.three_d6.dormancy import dormant_at, dormant_once_eased
from rules.three_d6.requirements import Degree
from rules.three_d6.routes import route_to
from rules.three_d6.secrets import veiled
from rules.three_d6.sheet import Insanity, Sheet
from tests.rules.sheets import STARTER, library_of, read_library, sheet_of

FLAT, ESCALATING = Budget(), Budget(escalating=True)
TRAITS = ("Willpower", "Charisma")


def route(sheet, name, rank=1, budget=FLAT):
    entry = sheet.library.find_move(name) or sheet.library.skill(name)
    return route_to(sheet, (entry.id, rank), budget)


def steps(way):
    return [(step.name, step.state) for step in way.steps]


def test_a_route_says_what_is_held_open_locked_and_for_the_gm():
    (way,) = route(sheet_of({"Ride Horse": 1}), "Ride Pegasus", 2).ways
    assert sorted(steps(way)) == [
        ("Charisma +1", "gm"),
        ("Ride Horse 2", "open"),
        ("Ride Pegasus 1", "locked"),
        ("Ride Pegasus 2", "locked"),
    ]
    assert [step.name for step in way.held] == ["Ride Horse 1"] and way.xp == 3
    assert route(sheet_of({"Ride Horse": 1}), "Ride Pegasus", 2, ESCALATING).ways[0].xp == 5


def test_a_way_through_insanity_and_one_through_a_trait_are_both_given():
    ways = {way.through: way for way in route(sheet_of(), "Telekinesis", 3).ways}
    assert [step.name for step in ways[frozenset({"trait"})].favours] == ["Willpower +1"]
    assert [step.name for step in ways[frozenset({"insanity"})].favours] == ["A Minor insanity", "A Major insanity"]


def test_a_route_says_what_it_imposes_and_what_comes_free():
    way = route(sheet_of(), "Xenopsychology by Immersion", 2).ways[0]
    assert [step.imposes for step in way.steps] == ["", "a Minor insanity"]
    way = route(sheet_of({"Medicine": 1}), "Field Surgery").ways[0]
    assert steps(way) == [("Medicine 2", "open"), ("Field Surgery", "free")]
    assert route(sheet_of({"Medicine": 2}), "Field Surgery").is_reached


def test_a_rank_that_serves_two_needs_is_counted_once():
    either = [{"any": [{"skill": one}, {"skill": "Shared", "at_least": 2}]} for one in "ABC"]
    library = library_of(
        *({"name": name} for name in (*"ABC", "Shared")), {"name": "G", "requires": {1: {"all": either}}}
    )
    assert [step.name for step in route(sheet_of(library=library), "G").ways[0].steps] == [
        "Shared 1",
        "Shared 2",
        "G 1",
    ]


def test_a_goal_that_cannot_be_reached_says_why():
    library = library_of({"name": "Old", "retired": True}, {"name": "New", "requires": {2: {"skill": "Old"}}})
    with pytest.raises(Refusal, match="New 2 cannot be reached: the GM has retired Old"):
        route(sheet_of(library=library), "New", 2)
    with pytest.raises(Refusal, match="New 2 cannot be reached: it needs something secret"):
        route(sheet_of(library=veiled(library, {library.skill("Old").id})), "New", 2)
    with pytest.raises(Refusal, match="ranks 1 to 4"):
        route(sheet_of(library=library), "New", 5)


def test_a_search_that_gives_up_says_that_its_route_may_not_be_the_cheapest(monkeypatch):
    needs = [{"any": [{"skill": f"S{2 * n}"}, {"skill": f"S{2 * n + 1}"}]} for n in range(20)]
    library = library_of(*({"name": f"S{n}"} for n in range(40)), {"name": "G", "requires": {1: {"all": needs}}})
    found = route(sheet_of(library=library), "G")
    assert (found.ways[0].xp, found.is_cheapest) == (21, False)
    monkeypatch.setattr(route_search, "MOST_STEPS", 5)
    with pytest.raises(Refusal, match="Aim for something nearer"):
        route(sheet_of(library=library), "G")


def random_requirement(random, earlier, depth=0):
    kind = random.choice(["skill"] * 4 * bool(earlier) + ["trait", "insanity"] + ["all", "any", "any"] * (depth < 2))
    if kind == "skill":
        return dict(random.choice(earlier))
    if kind == "trait":
        return {"trait": random.choice(TRAITS), "at_least": random.randint(0, 2)}
    if kind == "insanity":
        return {"insanity": random.choice(["minor", "major"])}
    return {kind: [random_requirement(random, earlier, depth + 1) for _ in range(random.randint(2, 3))]}


def random_library(random):
    skills, moves, earlier = [], [], []
    for name in "ABC":
        skill = {"name": name, "requires": {}, "imposes": {}, "starting": random.random() < 0.15}
        for rank in (1, 2, 3):
            if random.random() < 0.5:
                skill["requires"][rank] = random_requirement(random, earlier)
            if random.random() < 0.2:
                lowering = {"trait": random.choice(TRAITS), "change": random.choice([-2, -1, 1])}
                skill["imposes"][rank] = random.choice([{"insanity": "minor"}, lowering])
        if skills and random.random() < 0.3:
            skill["limited_to"] = skills[0]["name"]
        skills.append(skill | {"retired": random.random() < 0.08})
        earlier += [{"skill": name, "at_least": rank} for rank in (1, 2, 3)]
        if name == "A":
            skills.append({"name": "Minor", "minor_of": "A", "free": random.random() < 0.6})
            earlier.append({"skill": "Minor"})
        if name == "B":
            grant = {"granted_by": [{"skill": random.choice("AB"), "rank": random.randint(1, 3)}]}
            access = random.choice([grant, {"cost": 2}, grant | {"cost": random.randint(0, 3)}])
            moves.append(
                {"name": "M", "when": "x", "then": "y", "requires": random_requirement(random, earlier)} | access
            )
            earlier.append({"move": "M"})
    return read_library({"traits": list(TRAITS), "skills": skills, "moves": moves})


def bought(sheet, entry_id, rank, budget):
    """The sheet after that purchase, and its price. It refuses what the rules do."""
    if move := sheet.library.moves.get(entry_id):
        xp = buy_move(sheet, move, budget, 99)
    else:
        (xp,) = buy(sheet, sheet.library.skills[entry_id], rank, budget, 99).values()
    return replace(sheet, purchases={**sheet.purchases, entry_id: rank}), xp


def least_xp_by_brute_force(sheet, budget):
    """Of every rank that can come to count, trying every purchase in every order with a GM who grants all."""
    traits = dict.fromkeys(sheet.library.traits, 50)
    start = replace(sheet, trait_changes=traits, own_insanities=(Insanity("All", Degree.RULING),))
    ranks = [(skill.id, rank) for skill in sheet.library.skills.values() for rank in skill.ranks[:3]]
    ranks += [(move, 1) for move in sheet.library.moves]
    least, seen, waiting = {}, set(), [(start, 0)]
    while waiting:
        now, spent = waiting.pop()
        if (state := (frozenset(now.purchases.items()), spent)) in seen:
            continue
        seen.add(state)
        for rank in ranks:
            if now.rank_counts(*rank):
                least[rank] = min(spent, least.get(rank, spent))
                continue
            try:
                after, xp = bought(now, *rank, budget)
                waiting.append((after, spent + xp))
            except (Refusal, ValueError):
                pass
    return {rank: least.get(rank) for rank in ranks}


def taken(sheet, way, budget):
    for step in way.steps:
        need = step.need
        if step.kind == "trait":
            change = change_to_reach(sheet, sheet.library.traits[need.subject], need.at_least)
            sheet = replace(sheet, trait_changes={**sheet.trait_changes, need.subject: change})
        elif step.kind == "insanity":
            sheet = replace(sheet, own_insanities=(Insanity("New", need.at_least),))
        elif step.state == "free":
            assert need.met_by(sheet)
        else:
            sheet, xp = bought(sheet, need.subject, need.at_least, budget)
            assert xp == step.xp
    return sheet


def test_on_small_random_libraries_every_way_is_legal_step_by_step_and_none_is_cheaper():
    random, reached = Random(18), 0
    for _ in range(120):
        library, budget = random_library(random), random.choice([FLAT, ESCALATING])
        held = {library.skill(name).id: random.randint(1, 2) for name in "ABC" if random.random() < 0.3}
        sheet = Sheet(library, "Ilse", {trait: random.randint(-1, 2) for trait in library.traits}, purchases=held)
        for goal, least in least_xp_by_brute_force(sheet, budget).items():
            try:
                found = route_to(sheet, goal, budget)
            except Refusal as refusal:
                assert least is None or refusal.message.startswith("The GM has retired")
                continue
            assert (found.ways[0].xp, found.is_cheapest) == (least, True)
            assert all(taken(sheet, way, budget).rank_counts(*goal) for way in found.ways)
            reached += bool(found.ways[0].steps)
    assert reached > 700


def test_what_would_go_dormant_is_named_before_a_cure_or_a_lower_trait():
    sheet = sheet_of({"Xenopsychology": 3, "Ride Horse": 1, "Ride Pegasus": 1}, {"Charisma": 1})
    sheet = replace(sheet, own_insanities=(Insanity("Bells", Degree.MAJOR, "bells"),))
    assert dormant_once_eased(sheet, "bells", None) == ["Xenopsychology 2", "Xenopsychology 3"]
    assert dormant_once_eased(sheet, "bells", Degree.MINOR) == ["Xenopsychology 3"]
    assert dormant_at(sheet, STARTER.trait("Charisma"), 0) == ["Ride Pegasus 1"]
    assert dormant_at(sheet, STARTER.trait("Mighty"), -3) == []
