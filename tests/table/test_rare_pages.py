"""States that an evening seldom reaches. A template fails on a name that is missing, so each must be drawn."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from campaigns.actions.seats import add_seat, invite, revoke_invitation, set_gm
from characters.actions.characters import change_character, create_character
from characters.actions.insanities import add_insanity, cure_insanity
from characters.actions.skills import award_xp
from characters.sections.timeline.actions import change_life, write_period
from libraries.actions.offers import save_skill
from play.actions.chat import say
from play.actions.handouts import save_handout
from play.village import games, nights
from rules.three_d6.requirements import Degree


def test_dormant_ranks_and_the_paths_that_opened_them(table):
    insanity = add_insanity(table.gm.seat, table.ilse, "Counts every stair", Degree.MINOR)
    award_xp(table.gm.seat, [table.ilse], 20, "")
    for skill in ("Abyssal Lore", "Xenopsychology"):
        table.set_rank(table.gm, table.ilse, skill, 2)
    pages = ("", f"characters/{table.ilse}/", f"characters/{table.ilse}/print/")
    assert all("The answers come unasked" in table.player.read(page) for page in pages)
    cure_insanity(table.gm.seat, table.ilse, insanity.pk)
    assert all("Rank 2 is dormant" in table.player.read(page) for page in pages)


def test_a_proposed_roll_and_a_flip_reach_their_player_in_brief(table):
    table.settings(real_dice=True)
    cursor = table.player.get("log/updates/").json()["cursor"]
    asked = {"character": table.ilse, "pick": "consult_knowledge", "chosen": table.id_of("History")}
    table.player.click("roll/", **asked, subject="The buoy", deed="ask")
    table.player.click("roll/", character=table.ilse, pick=table.id_of("Common Speech"), deed="eavesdrop")
    request, flip = table.player.get("log/updates/", cursor=cursor).json()["cards"]
    assert "You have asked the GM about" in request["brief"] and "Eavesdrop" in flip["brief"]
    assert "Allow the roll" in table.gm.read("screen/")
    table.gm.click(f"log/{request['id']}/terms/")
    assert "I threw real dice" in table.player.read("inbox/")


def test_a_second_chance_at_a_subject(table):
    table.prepare_the_customs_house()
    table.consult(table.player, table.ilse, faces=(3, 4, 4))
    page = table.gm.read("tell/", character=table.ilse, subject="The Customs House")
    assert "try stands at" in page and "Raise it" in page and "Known" in page
    assert "Prepared:" in table.gm.read("tell/")


def test_every_kind_of_condition_in_the_skill_editor(table):
    paths = [{"insanity": "major"}, {"all": [{"move": "Fly a Winged Mount"}, {"trait": "Charisma", "at_least": 1}]}]
    skill = save_skill(table.gm.seat, None, name="Knots", requires={"2": {"any": paths}})
    page = table.gm.read(f"library/skills/{skill.id}/")
    assert all(words in page for words in ("Insanity needed", "Move needed", "Trait needed", "Remove this group"))


def test_a_long_life_with_a_clash_and_a_deity(table):
    table.settings(preset="edge")
    draft = create_character(table.player.seat, "Wren").pk
    table.live(draft, age=60)
    write_period(table.player.seat, draft, 3, name="Mechanics")
    page = table.player.read(f"characters/{draft}/", period="5")
    assert all(words in page for words in ("Still held:", "Does not fit", "Mend it", "Next: at 30"))
    assert "A life of 60 years" in table.player.read(f"characters/{draft}/print/")
    change_life(table.gm.seat, draft, deity=True)
    assert "Kept, but not counting:" in table.gm.read(f"characters/{draft}/")


def test_a_grid_with_one_row_and_real_dice(table):
    table.settings(preset="grid", compress="rows", real_dice=True)
    assert "Preview of the Grid" in table.gm.read("settings/")
    assert "The Grid" in table.gm.read(f"characters/{table.ilse}/")
    assert "throw and type only the first" in table.player.read("")


def test_people_with_a_co_gm_a_seat_to_hand_over_and_no_invitation(table):
    set_gm(table.gm.seat, table.other.seat.pk, True)
    handover = invite(table.gm.seat, add_seat(table.gm.seat, "Sam").pk)
    revoke_invitation(table.gm.seat, table.invitation.pk)
    page = table.gm.read("people/")
    assert all(words in page for words in ("Make a player", "Sam’s seat", "Make an invitation"))
    assert "gives you Sam’s seat" in table.outsider.read(handover.path)


def test_the_owners_page_of_a_disabled_account_that_may_start_campaigns(table):
    User.objects.filter(pk=table.outsider.user.pk).update(is_owner=True)
    table.outsider.api("PATCH", "/server/", {"who_starts": "chosen"})
    page = f"/server/accounts/{table.gm.user.pk}/"
    assert "Let them start campaigns" in table.outsider.read(page)
    table.outsider.api("PATCH", f"/accounts/{table.gm.user.pk}/", {"is_active": False, "may_start_campaigns": True})
    assert all(words in table.outsider.read(page) for words in ("Disabled", "Take that back", "Enable the account"))
    assert "you become their GM" in table.outsider.read(f"{page}delete/")


def test_a_village_on_the_tv_with_a_deadline_a_ruling_and_earlier_games(hamlet):
    hamlet.begin()
    games.end_game(hamlet.gm.seat)
    hamlet.begin().to_night()
    save_handout(hamlet.gm.seat, None, title="A map", pinned_for=["everyone"])
    nights.set_deadline(hamlet.gm.seat, timezone.now() + timedelta(minutes=5))
    hamlet.declare("Rook", "own_words", words="I ring the bell")
    hamlet.declare("Tomas", "attack", "Bram")
    say(hamlet.player.seat, "/r 4d6kh3", to=["gm"])
    assert "Night 1" in hamlet.player.read("tv/") and "A map" in hamlet.player.read("")
    assert "As it stands" in hamlet.gm.read("") and "Private: tap to read" in hamlet.player.read("history/", kind="all")
    nights.close_night(hamlet.gm.seat)
    assert "You have yet to rule for Rook" in hamlet.gm.read("")
    nights.call_dawn(hamlet.gm.seat)
    games.end_game(hamlet.gm.seat)
    assert "Earlier games" in hamlet.player.read("")


def test_the_table_with_only_a_draft_and_with_nobody(table):
    for character in (table.ilse, table.tomas):
        change_character(table.gm.seat, character, state="draft")
    assert "Finish building" in table.player.read("")
    for character in (table.ilse, table.tomas):
        table.gm.api("DELETE", f"characters/{character}/")
    assert "Your table is set" in table.gm.read("") and "Nobody yet" in table.gm.read("characters/")
    assert "nobody to award" in table.gm.read("characters/award/")
