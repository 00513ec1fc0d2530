import pytest

from characters.actions.characters import change_character
from characters.actions.holdings import give_effect
from characters.actions.languages import grant_language
from characters.actions.petitions import answer_petition, ask_for_rank, propose_skill
from characters.actions.skills import award_xp, set_move
from libraries.access import library_for
from libraries.actions.offers import save_language, save_skill
from libraries.actions.secrets import show_entry
from libraries.contents import contents_for
from libraries.merging import merged
from play.actions.asks import ask_for_rolls, roll_as_asked
from play.actions.contests import SideChoice, call_contest
from play.actions.flips import use_language
from play.actions.groups import call_group_roll
from play.actions.periods import start_session
from play.actions.rolls import reveal_roll
from play.models import Visibility
from rules.feats import Feat
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt
from table.live.cursors import cursor_at
from tests.served import SECRET, all_that_is_served
from tests.thrice.fixtures import furnish
from transfer.characters.imports import try_out

SKILL, TONGUE, MOVE = (f"{SECRET} {word}" for word in ("Song", "Speech", "Trick"))
OUTCOMES = {key: {"then": "So be it."} for key in ("strong", "weak", "failure")}


def plant(table):
    """Tomas holds all three. Entries that everybody sees refer to them in every way."""
    gm = table.gm.seat
    skill = save_skill(gm, None, name=SKILL, description=SECRET, secret=True).id
    tongue = save_language(gm, None, name=TONGUE, secret=True).id
    tokens = {"then": SECRET, "tokens": {"count": 2}}
    move = table.write_move(name=MOVE, when=SECRET, secret=True, **tokens)
    table.write_move(name=f"{SECRET} Luck", each_session=True, for_everyone=True, secret=True, **tokens)
    save_skill(gm, table.id_of("Law"), requires={2: {"all": [{"skill": SKILL}, {"move": MOVE}]}}, limited_to=SKILL)
    save_skill(gm, None, name="Humming", minor_of=SKILL, free=True)
    table.write_move(name="Sing", when="you sing", roll={"skill": SKILL}, for_everyone=True, **OUTCOMES)
    limited = {"name": "Tuned", "modifier": 1, "bonus_limited_to": SKILL}
    table.write_move(name="Tune", when="x", then="y", effect=limited, granted_by=[{"skill": SKILL, "rank": 1}])
    show_entry(gm, skill, [table.other.seat.pk])
    award_xp(gm, [table.tomas], 9)
    answer_petition(gm, ask_for_rank(table.other.seat, table.tomas, SKILL, 2, "A dream").pk, "accepted")
    grant_language(gm, table.tomas, tongue, 1)
    set_move(gm, table.tomas, move, bought=True)
    table.set_rank(table.gm, table.tomas, "Law", 2)
    return skill


@pytest.mark.once
def test_the_name_of_a_secret_entry_is_in_nothing_that_another_player_gets(table):
    things, other, tomas = furnish(table), table.other, table.tomas
    since = cursor_at(table.id, table.campaign.counter)
    skill = plant(table)
    start_session(table.gm.seat)
    for tried in (
        Attempt(SKILL),
        Attempt("Humming"),
        Attempt(move="Sing"),
        Attempt(SKILL, "basic"),
        Attempt("Sailing"),
    ):
        table.roll(other, tomas, tried, visibility=Visibility.EVERYONE)
        table.roll(other, tomas, Attempt(move="Tune"), ())
    table.roll(other, tomas, Attempt(move=MOVE), ())
    use_language(other.seat, tomas, TONGUE)
    roll_as_asked(other.seat, ask_for_rolls(table.gm.seat, [tomas], Attempt(SKILL))[0][0].pk)
    call_contest(table.gm.seat, [SideChoice(tomas, Attempt("Sailing")), SideChoice(table.ilse)])
    save_skill(table.gm.seat, skill, imposes={4: {"insanity": "minor"}})
    served = all_that_is_served(table.player, things, since)
    for path in (f"characters/{tomas}/", f"characters/{table.ilse}/route/?skill=Law&rank=2", "search/?q=xyzz"):
        served[path] = table.player.client.get(f"/c/{table.id}/{path}").text
    served["sheet"] = table.player.api("GET", f"characters/{tomas}/").text
    assert [url for url, text in served.items() if SECRET in text] == []
    assert "something secret" in served[f"/c/{table.id}/library/"]
    seen = table.player.api("GET", f"characters/{tomas}/").json()["ratings"]
    assert {rating["name"]: rating["value"] for rating in seen}["Law"] == 2
    assert SKILL in other.read("") and MOVE in other.read(f"characters/{tomas}/")


def test_to_a_player_a_hidden_entry_is_one_that_does_not_exist(table):
    def answers():
        asked = [
            ("POST", "rolls/", {"character": table.ilse, "rating": SKILL}),
            ("POST", "rolls/", {"character": table.ilse, "move": MOVE}),
            ("GET", f"characters/{table.ilse}/route/?skill={SECRET}+Son", None),
            ("POST", "flips/", {"character": table.ilse, "language": TONGUE}),
        ]
        return [(reply.status_code, reply.text) for reply in (table.player.api(*one) for one in asked)]

    before = answers()
    skill = plant(table)
    assert answers() == before
    assert table.player.api("GET", f"skills/{skill}/").status_code == 404
    assert table.player.get(f"library/tree/{skill}/").status_code == 404
    assert propose_skill(table.player.seat, table.ilse, SKILL)
    with pytest.raises(Refusal, match="rests on something secret"):
        table.make("Sing", (3, 3, 3))


def test_the_gm_shows_it_to_somebody_who_is_told_and_can_hide_it_again(table):
    skill = plant(table)
    table.gm.post(f"library/show/{skill}/", seats=[table.player.seat.pk])
    assert library_for(table.player.seat).find(SKILL) and SKILL in table.player.read("")
    assert table.gm.api("PUT", f"library/entries/{skill}/shown/", {"seats": []}).json() == {"seats": []}
    assert not library_for(table.player.seat).find(SKILL) and library_for(table.other.seat).find(SKILL)


def test_what_the_whole_table_sees_cannot_use_it_and_nobody_is_asked_for_what_they_do_not_know(table):
    gm, both = table.gm.seat, [table.tomas, table.ilse]
    plant(table)
    with pytest.raises(Refusal, match="sees a contest"):
        call_contest(gm, [SideChoice(table.tomas, Attempt(SKILL)), SideChoice(table.ilse)])
    with pytest.raises(Refusal, match="sees a group roll"):
        call_group_roll(gm, both, Attempt(SKILL))
    with pytest.raises(Refusal, match="Show it to Noor first"):
        ask_for_rolls(gm, both, Attempt(SKILL))
    assert table.roll(table.gm, table.ilse, SKILL, visibility=Visibility.GM)


def test_a_roll_with_it_in_double_is_private_too(table):
    plant(table)
    table.settings(preset="custom", skills_by="double")
    roll = table.roll(table.other, table.tomas, Feat("skills", SKILL), (3, 4))
    assert table.player.api("GET", f"rolls/{roll}/").status_code == 404


def secret_skill(table, **more):
    return save_skill(table.gm.seat, None, name=SKILL, secret=True, **more).id


def all_of_the_log(table):
    return table.player.read("") + table.player.api("GET", "log/").text


def test_a_contest_and_a_request_offer_only_what_their_player_knows(table):
    secret_skill(table, starting=True)
    call_contest(table.gm.seat, [SideChoice(table.tomas, Attempt("Sailing")), SideChoice(table.ilse)])
    assert SECRET not in all_of_the_log(table)
    table.settings(preset="custom", skills_by="double")
    ask_for_rolls(table.gm.seat, [table.ilse], Feat("skills", target=8))
    assert SECRET not in all_of_the_log(table)


@pytest.mark.parametrize("npc", [False, True])
def test_a_characters_file_cannot_guess_at_a_secret(table, npc):
    secret_skill(table)
    ranks = [{"name": SKILL.lower(), "rank": 1}, {"name": "Nonesuch", "rank": 1}]
    trial = try_out(table.player.seat, {"thrice_character": 1, "name": "Una", "npc": npc, "skills": {"ranks": ranks}})
    guessed, missing = (note.partition(" is left out. ")[2] for note in trial.notes if "left out" in note)
    assert guessed == missing
    assert SECRET not in str(trial)


def test_an_effect_is_told_in_words_that_its_player_knows(table):
    secret_skill(table)
    effect = {"name": "Warm", "modifier": 1, "only": {"skill": SKILL}}
    table.write_move(name="Warm up", each_session=True, for_everyone=True, then="x", effect=effect)
    start_session(table.gm.seat)
    give_effect(table.gm.seat, table.ilse, effect)
    assert "Warm" in all_of_the_log(table)
    assert SECRET not in all_of_the_log(table)


def test_neither_a_handover_nor_a_reveal_passes_a_secret_on(table):
    gm, skill = table.gm.seat, secret_skill(table)
    show_entry(gm, skill, [table.other.seat.pk])
    ask_for_rolls(gm, [table.tomas], Attempt(SKILL))
    roll = table.roll(table.gm, table.ilse, SKILL, visibility=Visibility.GM)
    deeds = (
        lambda: change_character(gm, table.tomas, seat=table.player.seat.pk),
        lambda: reveal_roll(gm, roll, Visibility.ROLLER),
        lambda: reveal_roll(gm, roll),
    )
    for deed in deeds:
        with pytest.raises(Refusal, match="Show it to Noor first"):
            deed()
    show_entry(gm, skill, [table.other.seat.pk, table.player.seat.pk])
    for deed in deeds:
        deed()
    assert table.card(table.other, roll)["public"]


def test_a_file_that_is_silent_on_secrecy_leaves_it(table):
    skill, contents = secret_skill(table), contents_for(table.gm.seat)
    assert merged(contents, {"skills": [{"name": SKILL}]}).offers.skills[skill].secret
    assert not merged(contents, {"skills": [{"name": SKILL, "secret": False}]}).offers.skills[skill].secret
