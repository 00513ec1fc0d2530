from contextlib import suppress

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from characters.actions.insanities import add_insanity, cure_insanity
from characters.actions.languages import grant_language, refund_dead_language
from characters.actions.petitions import answer_petition, ask_for_rank
from characters.actions.skills import award_xp, set_move, set_trait
from rules.refusal import NotYours, Refusal
from rules.three_d6.requirements import Degree


def lesson(table, skill="Cooking", rank=1):
    return ask_for_rank(table.other.seat, table.tomas, skill, rank, trainer=table.ilse).pk


def test_training_needs_the_trainers_consent_and_not_the_gms(table):
    asked = lesson(table)
    assert [table.inbox(person) for person in (table.player, table.other, table.gm)] == [[asked], [], []]
    with pytest.raises(NotYours):
        answer_petition(table.other.seat, asked, "accepted")
    answer_petition(table.player.seat, asked, "accepted")
    assert table.last_news() == "Tomas learns Cooking 1 from Ilse, for 1 XP." and table.sheet(table.tomas).xp == 0


def test_a_trainer_teaches_up_to_their_effective_rank_as_it_is_when_they_agree(table):
    gm = table.gm.seat
    award_xp(gm, [table.ilse, table.tomas], 5)
    with pytest.raises(Refusal, match="at least Cooking 3"):
        lesson(table, rank=3)
    bells = [add_insanity(gm, character, "Bells", Degree.MINOR).pk for character in (table.ilse, table.tomas)]
    table.set_rank(table.gm, table.ilse, "Xenopsychology", 2)
    asked = lesson(table, "Xenopsychology", 2)
    cure_insanity(gm, table.ilse, bells[0])
    with pytest.raises(Refusal, match="Ilse has Xenopsychology 1"):
        answer_petition(table.player.seat, asked, "accepted")
    add_insanity(gm, table.ilse, "Bells", Degree.MINOR)
    cure_insanity(gm, table.tomas, bells[1])
    with pytest.raises(Refusal, match="can no longer take") as refused:
        answer_petition(table.player.seat, asked, "accepted")
    assert "insanity" not in refused.value.message


def test_closed_sheets_are_not_given_away_by_the_list_of_trainers(table):
    path = f"characters/{table.tomas}/skills/{table.id_of('Law')}/ask/"
    assert "Ilse teaches it" not in table.other.read(path)
    table.settings(open_sheets=False)
    assert "Ilse teaches it" in table.other.read(path)


def test_the_ledger_keeps_a_mistaken_purchase_and_its_refund(table):
    table.set_rank(table.gm, table.tomas, "Law", 1)
    table.set_rank(table.gm, table.tomas, "Law", 0)
    assert [(line.source, line.value) for line in table.sheet(table.tomas).ledger] == [
        ("Starting XP", 3),
        ("Sailing 1", -1),
        ("Sailing 2", -1),
        ("Law 1", -1),
        ("Refund of Law 1", 1),
    ]


SKILLS = ["Xenopsychology", "Abyssal Lore", "Ride Horse", "Ride Pegasus", "Riding", "The Old Tongue"]
WHO = st.sampled_from(["ilse", "tomas"])


def expected_rank(sheet, name):
    """The table of requirements in the rules, written out afresh."""
    bought = sheet.bought_rank(sheet.library.skill(name))
    madness = max((insanity.degree for insanity in sheet.insanities), default=0)
    trait = {trait.name: sheet.trait_value(trait.id) for trait in sheet.traits}
    if name == "Xenopsychology" or (name == "Abyssal Lore" and trait["Willpower"] < 1):
        return min(bought, madness + 1)
    if name == "Ride Pegasus":
        return min(bought, expected_rank(sheet, "Ride Horse")) if trait["Charisma"] >= 1 else 0
    return bought


def test_whatever_is_bought_cured_trained_or_refunded_xp_is_conserved_and_requirements_hold(table):
    table.settings(rank_cost="escalating")
    gm, ids = table.gm.seat, {name: table.id_of(name) for name in (*SKILLS, "Willpower", "Charisma")}
    award_xp(gm, [table.ilse, table.tomas], 12)
    for skill in ("Ride Horse", "Riding"):
        table.set_rank(table.gm, table.ilse, skill, 3)
    flying, done = table.move_id("Fly a Winged Mount"), set()

    class Advancement(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.savepoint, self.awarded = transaction.savepoint(), {"ilse": 15, "tomas": 15}

        def teardown(self):
            transaction.savepoint_rollback(self.savepoint)

        @rule(who=WHO, xp=st.sampled_from([4, -2]))
        def award(self, who, xp):
            with suppress(Refusal):
                award_xp(gm, [getattr(table, who)], xp)
                self.awarded[who] += xp

        @rule(who=WHO, skill=st.sampled_from(SKILLS), rank=st.integers(0, 4))
        def buy_or_refund(self, who, skill, rank):
            with suppress(Refusal):
                table.set_rank(table.gm, getattr(table, who), skill, rank)
                done.add("refund" if "refunds" in table.last_news() else "buy")

        @rule(skill=st.sampled_from(SKILLS), rank=st.integers(1, 3))
        def train(self, skill, rank):
            with suppress(Refusal):
                answer_petition(table.player.seat, lesson(table, skill, rank), "accepted")
                done.add("train")

        @rule(who=WHO, degree=st.sampled_from(Degree))
        def inflict_or_cure(self, who, degree):
            character = getattr(table, who)
            if insanities := table.sheet(character).skill_sheet.insanities:
                cure_insanity(gm, character, insanities[0].id)
                done.add("cure")
            else:
                add_insanity(gm, character, "Bells", degree)

        @rule(who=WHO, trait=st.sampled_from(["Willpower", "Charisma"]), value=st.integers(0, 1))
        def change_trait(self, who, trait, value):
            set_trait(gm, getattr(table, who), ids[trait], value)

        @rule(who=WHO, bought=st.booleans())
        def buy_or_refund_a_move(self, who, bought):
            with suppress(Refusal):
                set_move(gm, getattr(table, who), flying, bought)

        @rule(who=WHO, rank=st.integers(0, 2))
        def grant_or_bury_a_language(self, who, rank):
            with suppress(Refusal):
                about = (gm, getattr(table, who), ids["The Old Tongue"])
                grant_language(*about, rank) if rank else refund_dead_language(*about)

        @invariant()
        def all_adds_up(self):
            for who, awarded in self.awarded.items():
                sheet = table.sheet(getattr(table, who))
                held = sum(purchase.paid for purchase in sheet.character.purchases.all() if not purchase.refunded_at)
                assert sum(line.value for line in sheet.ledger) == sheet.xp == awarded - held >= 0
                for name in SKILLS:
                    assert sheet.skill_sheet.effective_rank(sheet.library.skill(name)) == expected_rank(
                        sheet.skill_sheet, name
                    )
                assert (
                    not sheet.skill_sheet.can_make(sheet.library.moves[flying])
                    or expected_rank(sheet.skill_sheet, "Riding") >= 3
                )

    run_state_machine_as_test(Advancement, settings=settings(max_examples=8, stateful_step_count=30))
    assert done == {"buy", "refund", "train", "cure"}
