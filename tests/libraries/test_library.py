import re

import pytest

from libraries.access import library_for
from libraries.actions.offers import save_skill, save_trait
from play.starting import start_campaign
from rules.refusal import Refusal

PROMISED = """Architecture, Sculpture, Writing, Painting, Carpentry, Animal Lore, Smithing, Mathematics, Medicine,
Cooking, History, Law, Chemistry, Sailing, Riding, Driving, Swimming, Breaking & Entering, Forensics, Programming,
Pearl Diving, Xenopsychology, Abyssal Lore, Telekinesis, Ride Horse, Ride Pegasus"""


def skill(table, name):
    return table.player.api("GET", f"skills/{table.id_of(name)}/").json()


def test_the_starter_library_describes_all_that_it_lists(table):
    skills, traits = table.player.results("skills/"), table.player.results("traits/")
    assert {s["name"] for s in skills} >= set(re.split(r",\s", PROMISED))
    assert [t["name"] for t in traits] == ["Mighty", "Willpower", "Charisma"]
    assert all(entry["description"] for entry in skills + traits)


def test_each_campaign_has_its_own_copy(table):
    elsewhere = start_campaign(table.gm.user, "Second")
    save_skill(table.gm.seat, table.id_of("Law"), name="Custom")
    assert library_for(elsewhere).find("Law") and not library_for(elsewhere).find("Custom")
    assert table.gm.api("PATCH", f"skills/{library_for(elsewhere).find('Law').id}/", {"name": "X"}).status_code == 404


def test_requirements_follow_a_renamed_skill_or_trait(table):
    save_skill(table.gm.seat, table.id_of("Ride Horse"), name="Horsemanship")
    save_trait(table.gm.seat, table.id_of("Charisma"), name="Charm")
    pegasus = skill(table, "Ride Pegasus")
    assert pegasus["limited_to"] == "Horsemanship"
    assert pegasus["requires"] == {
        "1": {"all": [{"skill": "Horsemanship", "at_least": 1}, {"trait": "Charm", "at_least": 1}]}
    }


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"name": "cooking"}, "name", "already a skill called Cooking"),
        ({"name": "MIGHTY"}, "name", "already a trait"),
        ({"requires": {"1": {"skill": "Ride Pegasus"}}}, "requires", "circle: "),
        ({"requires": {"2": {"skill": "Flying"}}}, "requires", "Rank 2: The library has no skill called “Flying”"),
        ({"requires": {"2": {"trait": "Law"}}}, "requires", "no trait called"),
        ({"requires": {"5": {"insanity": "minor"}}}, "requires", "ranks 1 to 4"),
        ({"requires": {"1": {"any": []}}}, "requires", "Fill it, or remove it"),
        ({"requires": {"1": {"skill": "Calligraphy", "at_least": 2}}}, "requires", "has no ranks"),
        ({"imposes": {"1": {"trait": "Mighty", "change": 0}}}, "imposes", "does nothing"),
        ({"limited_to": "Ride Horse"}, "limited_to", "itself"),
        ({"minor_of": "Calligraphy"}, "minor_of", "has no ranks"),
        ({"minor_of": "Riding"}, "limited_to", "Ride Pegasus cannot be limited to Ride Horse"),
        ({"free": True}, "free", "Only a minor skill"),
    ],
)
def test_a_bad_edit_is_refused_at_its_field_and_nothing_is_stored(table, changes, field, words):
    before = skill(table, "Ride Horse")
    response = table.gm.api("PATCH", f"skills/{before['id']}/", {"description": "Changed", **changes})
    assert response.status_code == 400 and words in response.json()[field][0]
    assert skill(table, "Ride Horse") == before


def test_a_retired_skill_stays_on_its_sheets_and_is_offered_to_nobody_else(table):
    table.gm.post(f"library/retire/{table.id_of('Cooking')}/", retired="yes")
    assert table.ratings(table.ilse)["Cooking"] == 2 and table.roll(table.player, table.ilse, "Cooking")
    assert "Cooking" not in table.other.read(f"characters/{table.tomas}/grow/")
    for act in (
        lambda: table.set_rank(table.gm, table.tomas, "Cooking", 1),
        lambda: table.roll(table.other, table.tomas),
    ):
        with pytest.raises(Refusal, match="retired"):
            act()
    table.gm.post(f"library/retire/{table.id_of('Cooking')}/", retired="no")
    assert "Cooking" in table.other.read(f"characters/{table.tomas}/grow/")


def test_a_new_trait_is_on_every_sheet_and_a_retired_one_only_where_it_has_a_value(table):
    table.gm.post("library/traits/new/", name="Luck")
    table.gm.post(f"library/retire/{table.id_of('Charisma')}/", retired="yes")
    assert list(table.ratings(table.ilse))[:4] == ["Mighty", "Willpower", "Charisma", "Luck"]
    assert list(table.ratings(table.tomas)) == ["Mighty", "Willpower", "Luck", "Sailing"]


def test_the_editor_saves_a_tree_of_conditions(table):
    fields = {
        "2-kind": "all",
        "2.0-kind": "skill", "2.0-subject": table.id_of("Law"), "2.0-at_least": "2",
        "2.1-kind": "any",
        "2.1.0-kind": "insanity", "2.1.0-subject": "major", "2.1.0-note": "In dreams.",
        "2.1.1-kind": "trait", "2.1.1-subject": table.id_of("Willpower"), "2.1.1-at_least": "0",
        "3-imposes-insanity": "minor", "3-imposes-name": "Counts waves",
    }  # fmt: skip
    assert table.gm.post("library/skills/new/", name="Tide Law", **fields).status_code == 302
    either = [{"insanity": "major", "note": "In dreams."}, {"trait": "Willpower", "at_least": 0}]
    saved = skill(table, "Tide Law")
    assert saved["requires"] == {"2": {"all": [{"skill": "Law", "at_least": 2}, {"any": either}]}}
    assert saved["imposes"] == {"3": {"insanity": "minor", "name": "Counts waves"}}


def test_the_editor_keeps_the_tree_beside_a_refusal(table):
    fields = {"1-kind": "all", "1.0-kind": "skill", "1.0-subject": table.id_of("Ride Pegasus"), "1.0-note": "Typed"}
    refused = table.gm.post(f"library/skills/{table.id_of('Ride Horse')}/", name="Ride Horse", **fields)
    assert refused.status_code == 422 and "circle" in refused.text and 'value="Typed"' in refused.text


def test_a_retired_skill_that_was_held_free_stays_with_those_who_had_it(table):
    swimmer = table.build(table.player, "Swimmer", {"Swimming": 2})
    save_skill(table.gm.seat, table.id_of("Ride Horse"), starting=True)
    table.set_rank(table.gm, table.ilse, "History", 0)
    table.set_rank(table.gm, table.ilse, "Ride Pegasus", 1)
    for name in ("Pearl Diving", "Ride Horse"):
        save_skill(table.gm.seat, table.id_of(name), retired=True)
    assert (table.ratings(swimmer)["Pearl Diving"], table.ratings(table.ilse)["Ride Pegasus"]) == (2, 1)
    table.set_rank(table.gm, table.tomas, "Swimming", 1)
    assert "Pearl Diving" not in table.ratings(table.tomas)
    latecomer = table.build(table.player, "Latecomer", {"Swimming": 1})
    assert {"Pearl Diving", "Ride Horse"}.isdisjoint(table.ratings(latecomer))


def test_the_log_tells_of_an_edit_that_can_change_sheets_and_of_no_other(table):
    before = table.last_news()
    save_skill(table.gm.seat, table.id_of("Cooking"), name="Cuisine", description="Finer")
    assert table.last_news() == before
    save_skill(table.gm.seat, table.id_of("Cuisine"), imposes={1: {"insanity": "minor"}})
    assert table.last_news().startswith("The GM changes how Cuisine works")


def test_a_skill_that_is_never_bought_imposes_nothing(table):
    with pytest.raises(Refusal, match="never bought"):
        save_skill(table.gm.seat, table.id_of("Pearl Diving"), imposes={1: {"insanity": "minor"}})
