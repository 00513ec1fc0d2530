import pytest

from rules.dice import loaded
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt, Ruling, Verdict, plan
from rules.three_d6.building import Budget, buy_move
from rules.three_d6.difficulty import Difficulty
from rules.three_d6.effect_notation import read_effect
from rules.three_d6.falls import fall
from rules.three_d6.move_notation import read_move, write_move
from rules.three_d6.move_words import MoveWords
from rules.three_d6.moves import CoreMove
from tests.cast import SAMPLE
from tests.rules.sheets import STARTER, effective, read_library, sheet_of

COAST = read_library(SAMPLE)
PLAIN = {"name": "Wait", "when": "you wait", "then": "Time passes."}


def effects(*written):
    return [read_effect({"name": "It", **each}, STARTER.id_of) for each in written]


def made(attempt, faces=(), sheet=None, under=()):
    planned = plan(sheet or sheet_of({"Cooking": 2, "Riding": 1}, {"Mighty": 1}), attempt, effects(*under))
    return planned, fall(planned, loaded(*faces))


@pytest.mark.parametrize("library", [COAST, STARTER], ids=["sample", "starter"])
def test_every_move_reads_back_as_it_was_written(library):
    for move in library.moves.values():
        assert read_move(move.id, write_move(move, library.name_of), library.id_of) == move


def test_the_starter_library_has_a_dozen_moves_that_show_every_kind_of_gift():
    clauses = [clause for move in STARTER.moves.values() for clause in move.clauses.values()]
    assert len(STARTER.moves) == 12
    for gift in ("pick", "pick_bad", "gm_picks", "tokens", "points", "effect", "branches", "span"):
        assert any(getattr(clause, gift) for clause in clauses), gift


def test_a_move_reads_as_a_sentence():
    words = MoveWords(COAST.move("Hold Fast"), COAST)
    assert words.opening == "When you brace against the sea, roll 3d6 + Mighty:"
    assert [line.gifts for line in words.lines] == [
        ["3 tokens for this scene"],
        ["d6/2 tokens to use at once"],
        ["Half drowned: −1 on all rolls, until you rest somewhere dry"],
    ]
    assert MoveWords(COAST.move("Handle a Flying Mount"), COAST).access == "Bought for 1 XP. It needs Ride Horse 3."
    assert MoveWords(COAST.move("Speak the Deep Name"), COAST).access == "Granted by Abyssal Lore 4."


@pytest.mark.parametrize(
    ("faces", "then"),
    [
        ((1, 1, 1), "It gives up its habits."),
        ((6, 6, 5), "It gives up its habits."),
        ((6, 6, 6), "Someone inside has been watching you."),
    ],
)
def test_outcomes_without_text_of_their_own_fall_back(faces, then):
    sheet = sheet_of({"Architecture": 2}, library=COAST)
    assert made(Attempt(move="case the place"), faces, sheet)[1].text == then


def test_an_outcome_with_its_own_text_keeps_it():
    outcomes = {key: {"then": key} for key in ("strong", "weak", "failure", "devils")}
    move = read_move("", {"name": "Pray", "when": "you pray", "roll": "3d6", **outcomes}, STARTER.id_of)
    assert [move.clause_for(key).then for key in ("devils", "dismal", "fates")] == ["devils", "failure", "strong"]


def test_half_a_die_rounds_up_and_a_coin_has_two_even_sides():
    assert [made(Attempt(move="Scrounge"), [face])[1].result for face in range(1, 7)] == [1, 1, 2, 2, 3, 3]
    assert (
        sorted(made(Attempt(move="Trust to Luck"), [face])[1].outcome for face in range(1, 7))
        == ["heads"] * 3 + ["tails"] * 3
    )


@pytest.mark.parametrize(("take", "result", "outcome"), [("10-13", 10, "weak"), ("14+", 14, "strong")])
def test_a_take_is_a_stated_result_with_no_dice(take, result, outcome):
    planned, fell = made(Attempt("Cooking", difficulty=Difficulty(unnamed=3)), under=[{"take": take}])
    assert (fell.dice, fell.result, fell.outcome) == ((), result, outcome)
    assert planned.odds.counts[outcome] == 216 and not planned.extreme


def test_take_plus_one_is_a_modifier_held_for_one_roll():
    (held,) = effects({"take": +1})
    assert (held.modifier, held.twist.take, held.span.rolls) == (1, None, 1)


@pytest.mark.parametrize(
    ("under", "result"),
    [
        ([{"modifier": -1}], 12),
        ([{"modifier": -1, "only": {"skill": "Law"}}], 13),
        ([{"modifier": -1, "only": {"skill": "Cooking"}}], 12),
        ([{"modifier": -1, "only": {"move": "Use Skill"}}], 12),
        ([{"modifier": -1, "only": {"move": "Scrounge"}}], 13),
        ([{"upshift": 1}], 14),
        ([{"upshift": 1}, {"downshift": 1}], 13),
        ([{"floor": 15}, {"floor": 17}], 17),
        ([{"floor": 17}, {"cap": 12}, {"cap": 9}], 9),
        ([{"bonus_limited_to": "Riding"}], 12),
        ([{"bonus_limited_to": "Riding"}, {"modifier": 2}, {"modifier": -1}], 11),
        ([{"bonus_limited_to": "Riding"}, {"bonus_limited_to": "Riding"}], 12),
        ([{"bonus_limited_to": "Sailing"}], 11),
    ],
)
def test_lasting_effects_apply_themselves_to_a_roll_of_11_with_cooking_2(under, result):
    assert made(Attempt("Cooking"), (3, 4, 4), under=under)[1].result == result


def test_effects_are_in_the_odds_and_decide_whether_a_roll_is_trivial():
    planned, _ = made(Attempt("Cooking"), (3, 4, 4), under=[{"floor": 10}])
    assert (planned.odds.successes, planned.extreme, planned.twists_in_words) == (215, "trivial", ["It: floor 10"])


def test_what_the_gm_rules_done_counts_as_strong_and_what_is_out_of_reach_gives_nothing():
    done, out = (made(Attempt(move="Steel Yourself", ruling=Ruling(verdict=verdict)))[1] for verdict in Verdict)
    assert (done.dice, done.clause, out.clause) == ((), "strong", None)


def test_a_move_is_bought_with_its_requirement_and_goes_dormant_without_it():
    flying = COAST.move("Handle a Flying Mount")
    with pytest.raises(Refusal, match="needs Ride Horse 3; Ilse has Ride Horse 2"):
        buy_move(sheet_of({"Ride Horse": 2}, library=COAST), flying, Budget(), xp=1)
    adept = sheet_of({"Ride Horse": 3}, library=COAST)
    assert buy_move(adept, flying, Budget(), xp=1) == 1
    lapsed = adept.with_rank(flying, 1).with_rank(COAST.skill("Ride Horse"), 2)
    assert lapsed.holds(flying) and not lapsed.can_make(flying)


def test_a_granted_move_goes_dormant_with_its_rank():
    attempt = Attempt(move="Speak the Deep Name")
    assert plan(sheet_of({"Abyssal Lore": 4}, {"Willpower": 1}, library=COAST), attempt).terms.net == 4
    with pytest.raises(Refusal, match="It needs Abyssal Lore 4; Ilse has Abyssal Lore 4, but it counts as 2"):
        plan(sheet_of({"Abyssal Lore": 4}, insanity="minor", library=COAST), attempt)
    with pytest.raises(Refusal, match="does not have"):
        plan(sheet_of(library=COAST), attempt)


def test_a_rank_can_need_a_move_but_not_one_that_needs_it():
    def library(needed):
        skills = [{"name": "Law"}, {"name": "Pleading", "requires": {2: {"move": "Wait"}}}]
        return read_library({"traits": [], "skills": skills, "moves": [PLAIN | {"granted_by": [needed]}]})

    fair = library({"skill": "Law", "rank": 1})
    assert [effective(sheet_of({"Pleading": 2, "Law": law}, library=fair), "Pleading") for law in (0, 1)] == [1, 2]
    with pytest.raises(Refusal, match="circle"):
        library({"skill": "Pleading", "rank": 2})


@pytest.mark.parametrize(
    ("written", "field", "words"),
    [
        ({"then": ""}, "then", "Say what happens"),
        ({"if": "it rains"}, "if", "Keep one"),
        ({"roll": "2d6"}, "roll", "A roll is"),
        ({"roll": "3d6"}, "then", "does not go with"),
        ({"pick": 2, "options": ["One"]}, "pick", "has 1 option"),
        ({"points": {"count": 2}}, "points", "has none"),
        ({"tokens": {"count": 0}}, "tokens", "1 to 99"),
        ({"effect": {"name": "Cold", "for": "0 rolls"}}, "effect", "number of rolls"),
        ({"effect": {"name": "Cold", "only": {"skill": "Flying"}}}, "effect", "no skill called"),
        ({"branches": [{"then": "So."}]}, "branches.0.then", "when this branch applies"),
        ({"options": ["One", {"text": ""}]}, "options.1", "empty"),
        ({"for_everyone": True, "cost": 1}, "for_everyone", "Keep one"),
    ],
)
def test_a_faulty_move_is_refused_at_the_part_that_is_wrong(written, field, words):
    with pytest.raises(Refusal, match=words) as refused:
        read_move("", PLAIN | written, STARTER.id_of)
    assert refused.value.field == field


@pytest.mark.parametrize(
    "attempt",
    [
        Attempt(move="Make Ready"),
        Attempt("Law", "Steel Yourself"),
        Attempt(move="Scrounge", difficulty=Difficulty(unnamed=1)),
        Attempt("Common Speech"),
        Attempt("Mighty", CoreMove.CONSULT, subject="Bells"),
    ],
)
def test_an_attempt_that_does_not_suit_its_move_is_refused(attempt):
    with pytest.raises(Refusal):
        made(attempt)
