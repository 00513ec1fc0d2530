"""Something for each part of a URL to name."""

from datetime import timedelta

from django.utils import timezone

from accounts import actions as accounts
from accounts.models import User
from campaigns.actions.seats import add_seat
from campaigns.models import Campaign
from characters.actions.belongings import add_belonging
from characters.actions.counters import add_standard_counter
from characters.actions.goals import pin_goal
from characters.actions.insanities import add_insanity
from characters.actions.petitions import ask_for_rank
from characters.actions.portraits import set_portrait
from characters.actions.skills import award_xp
from characters.sections.grid.actions import move_gauge, reflect
from characters.sections.timeline.actions import change_life, grant_edge
from characters.sections.villager.actions import change_villager, move_in
from hosting import backups
from journal.actions.home import change_front, offer_dates
from journal.actions.pages import delete_page, save_page
from journal.actions.pictures import add_picture, save_pin
from journal.actions.sessions import write_session_page
from journal.actions.showing import show_picture
from libraries.access import catches_for, edges_for, roles_for
from libraries.actions.entries import save_entry
from libraries.actions.offers import save_skill
from libraries.actions.shelf import contents_of, shelve
from libraries.contents import Contents
from libraries.merging import merged
from play.actions.asks import ask_for_rolls, roll_as_asked
from play.actions.chat import say
from play.actions.clocks import add_clock
from play.actions.contest_dice import name_catch
from play.actions.contests import SideChoice, call_contest, commit_side
from play.actions.flips import use_language
from play.actions.foes import add_foes
from play.actions.groups import call_group_roll
from play.actions.handouts import save_handout
from play.actions.hands import lend_a_hand
from play.actions.outcomes import answer_choice
from play.actions.pauses import ask_for_pause
from play.actions.periods import end_session, start_session
from play.actions.pleas import address
from play.actions.rolls import strike_roll
from play.actions.scenes import set_turns
from play.models import Choice, Consequence, Hand, Plea, Visibility
from play.village.access import Village
from play.village.fights import start_fight
from play.village.games import begin_game
from play.village.playing import NOW
from play.village.steps import STEPS
from play.village.votes import call_vote
from rules.after_dark.contest import Call
from rules.dice import loaded
from rules.feats import Feat
from rules.systems import Section
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty
from rules.three_d6.requirements import Degree
from table.playtest.feedback import ask_questions
from table.tv_links import make_tv_link
from tests.cast import picture
from tests.snapshots import scene
from transfer.characters.imports import bring
from transfer.files import read_library_file
from transfer.imports import keep

BACKUP = "thrice-2026-01-01-000000"
MOVES_A_CLOCK = {"then": "Time passes.", "changes": [{"clock": "Tide"}]}


def _in_play(table):
    gm, player, ilse = table.gm.seat, table.player.seat, table.ilse
    subject, archive = table.prepare_the_customs_house()
    table.set_rank(table.gm, ilse, "The Old Tongue", 1)
    table.consult(table.player, ilse, faces=(3, 4, 4))
    table.roll(table.player, ilse, Attempt(move="Stand Your Ground"), (5, 5, 6))
    add_belonging(player, ilse, "counter", "Marks")
    listed = table.roll(table.player, ilse, Attempt(move="Size Someone Up"), (5, 5, 6))
    (request,), _ = ask_for_rolls(gm, [ilse], Attempt("Cooking", difficulty=Difficulty(("Wet wood",))))
    address(player, request.pk, "help", "I call Tomas")
    flip, _ = use_language(player, ilse, "The Old Tongue")
    table.settings(language_test="d6")
    pending, _ = use_language(player, ilse, "The Old Tongue")
    table.settings(language_test="coin")
    character = table.sheet(ilse).character
    return {
        "subject_id": subject.id,
        "archive_id": archive.id,
        "language_id": table.id_of("The Old Tongue"),
        "move_id": table.move_id("A Friend in Every Port"),
        "holding_id": character.holdings.get().pk,
        "belonging_id": character.belongings.get().pk,
        "finding_id": character.findings.first().pk,
        "handout_id": save_handout(gm, None, "A note", "Come alone.", [player.pk]).pk,
        "listed": listed,
        "choice": Choice.objects.get(roll=listed).pk,
        "request": request.pk,
        "plea_id": Plea.objects.get(ask=request.pk).pk,
        "flip": flip.pk,
        "pending": pending.pk,
    }


def _to_put_right(table):
    gm, player = table.gm.seat, table.player.seat
    hale = table.build(table.player, "Hale")
    (request,), _ = ask_for_rolls(gm, [hale], Attempt("Cooking"))
    struck = roll_as_asked(player, request.pk)[0].pk
    strike_roll(gm, struck, "Cocked")
    guess = table.consult(table.player, hale, "customs")
    branches = [{"if": "it rains", "then": "You are wet."}]
    move = table.write_move(name="Wade", when="you wade", then="You cross.", branches=branches, for_everyone=True)
    ticked = table.roll(table.player, hale, Attempt(move=move), ())
    answer_choice(player, ticked, branch := Choice.objects.get(roll=ticked).pk)
    return {"struck": struck, "guess": guess, "ticked": ticked, "choice_id": branch}


def _in_other_games(table):
    """These are asked for under the preset in their line, and the campaign is left playing the 3d6 game."""
    gm, player = table.gm.seat, table.player.seat
    wren, rook = (table.build(table.player, name) for name in ("Wren", "Rook"))
    table.settings(preset="custom")
    change_life(gm, wren, age=0)
    grant_edge(gm, wren, "War", "divine")
    move_gauge(gm, wren, "Physical Power", -3)
    stuck = table.roll(table.player, wren, Feat(Section.GRID, careful=True, second_wind="Physical Power"), (1, 6))
    reflect(player, wren)
    ask_for_pause(player)
    things = {
        "wren": wren,
        "stuck": stuck,
        "open": table.roll(table.player, rook, Feat(Section.GRID, "Mental Power", careful=True), (3,)),
        "grant_id": table.sheet(wren).sections["timeline"].grants[0].id,
        "edge_id": next(iter(edges_for(gm))),
    }
    table.settings(preset="3d6")
    return things | {"number": 2, "attribute": "mental_power", "page": "edge"}


def _in_a_scene(table, request):
    gm, player, ilse = table.gm.seat, table.player.seat, table.ilse
    table.settings(real_dice=True, preset="custom")
    (feat_asked,), _ = ask_for_rolls(gm, [ilse], Feat(Section.GRID))
    table.settings(preset="3d6")
    (guard,) = add_foes(gm, "Guard", 0)
    sides = [SideChoice(ilse, Attempt("Cooking")), SideChoice(guard.pk)]
    contest, throwing, won = (call_contest(gm, sides, commit=True).pk for _ in range(3))
    commit_side(player, throwing, real_dice=True)
    commit_side(player, won, dice=loaded(3, 3, 4, 3, 3, 4))
    name_catch(gm, won, "ugly", options=["Burnt", "Raw"])
    lend_a_hand(table.other.seat, request, how="I stir")
    blow = table.make(table.write_move(name="Stall", when="you stall", for_everyone=True, **MOVES_A_CLOCK))
    set_turns(gm, True)
    return {
        "guard": guard.pk,
        "ally": table.build(table.player, "Ally"),
        "feat_asked": feat_asked.pk,
        "contest": contest,
        "throwing": throwing,
        "won": won,
        "group": call_group_roll(gm, [ilse, table.tomas], Attempt("Cooking")).pk,
        "hand_id": Hand.objects.get().pk,
        "blow": blow,
        "consequence_id": Consequence.objects.get().pk,
        "clock_id": add_clock(gm, "Tide", 4, lasting=True).pk,
        "counter_id": add_standard_counter(gm, "Wounds").pk,
        "catch_id": next(iter(catches_for(gm))),
        "tv_code": make_tv_link(gm).code,
    }


def _in_the_village(table):
    """It is day 2. Ilse has a fight to answer, one was fought, and a vote is open."""
    gm, player = table.gm.seat, table.player.seat
    table.settings(preset="after-dark")
    change_villager(player, table.ilse, 2, "Doctor")
    trades = ("Farmer", "Priest", "Mayor", "Judge")
    cast = [table.ilse, *(move_in(gm, trade, 1, trade, npc=True).pk for trade in trades)]
    game = begin_game(gm, cast)
    ids = {resident.name: resident.pk for resident in Village(game).residents.values()}
    for step in ("nightfall", "close", "dawn"):
        STEPS[step](gm, NOW)
    fought, _ = start_fight(gm, ids["Judge"], ids["Mayor"], Call.DICE, dice=loaded(1, 2))
    fight, _ = start_fight(gm, ids["Farmer"], ids["Ilse"])
    call_vote(gm)
    Campaign.objects.update(preset="3d6")
    return {
        "game_id": game.pk,
        "resident_id": ids["Ilse"],
        "priest": ids["Priest"],
        "mayor": ids["Mayor"],
        "fight": fight.pk,
        "fought": fought.pk,
        "role_id": next(iter(roles_for(gm))),
        "npc": cast[1],
        "other_npc": cast[2],
    }


def _in_the_journal(table):
    """The page and the picture are the player's, and everyone sees them."""
    gm, player = table.gm.seat, table.player.seat
    drawn = add_picture(player, picture(), "Map.png")
    text = f"[[Ilse]] and [[nobody]] wait.\n![The map]({drawn.path})\n{{{{roll Cooking}}}}\n\n:::secret\nA trap.\n:::"
    page = save_page(player, None, title="The quay", text="Wet.", audience="everyone", lead="Why?")
    save_page(gm, page.pk, text=text)
    deleted = save_page(player, None, title="Gone", text="[[The quay]]")
    delete_page(player, deleted.pk)
    write_session_page(player, 1, "recap", "We met at [[the quay]].")
    change_front(gm, "Bells ring.", drawn.code)
    soon = timezone.now() + timedelta(days=3)
    return {
        "page_id": page.pk,
        "passage_id": page.passages.exclude(key="").get().pk,
        "version_id": page.versions.first().pk,
        "deleted": deleted.pk,
        "part": "recap",
        "picture_code": drawn.code,
        "size": "small",
        "pin_id": save_pin(player, drawn.code, None, label="Here", page=page.pk).pk,
        "showing": show_picture(player, drawn.code, "The map").pk,
        "date_id": offer_dates(gm, [soon, soon + timedelta(days=1)])[0].pk,
        "soon": f"{soon + timedelta(days=2):%Y-%m-%dT%H:%M}",
    }


def _in_the_library(table):
    gm = table.gm.seat
    pin_goal(table.player.seat, table.ilse, "Telekinesis", 2)
    return {
        "secret": save_skill(gm, None, name="Drowning Song", secret=True).id,
        "listed_id": save_entry(gm, "insanities", None, name="Bells", minor="You hear them.").id,
        "table_id": save_entry(gm, "tables", None, name="Names", rows=["Anke", "Bram"]).pk,
    }


def _to_take_away(table):
    """The shelf is the player's, so that it shows that even the GM cannot reach it."""
    user = table.player.user
    shelved = shelve(user, merged(Contents(), {"skills": ["Knots"]}), "Boats")
    return {
        "library_id": shelved.pk,
        "section": "skills",
        "shelved_entry": contents_of(shelved, to_show=True).offers.skill("Knots").id,
        "upload_id": keep(user, None, read_library_file(b"Rowing"), "Oars").pk,
        "arrival": bring(table.player.seat, {"thrice_character": 1, "name": "Una"}).pk,
        "ending": "json",
        "stock_id": "sailor",
    }


def furnish(table):
    """Call it before anything else is stored."""
    things = scene(_furnish, table)
    table.campaign.refresh_from_db()
    backups.folder().mkdir(exist_ok=True)
    (backups.folder() / f"{BACKUP}.zip").touch()
    return things | {"backup_name": BACKUP}


def _furnish(table):
    start_session(table.gm.seat)
    end_session(table.gm.seat)
    ask_questions(table.gm.seat, ["Fun?"])
    User.objects.filter(pk=table.gm.user.pk).update(is_owner=True)
    set_portrait(table.player.seat, table.ilse, picture())
    award_xp(table.gm.seat, [table.ilse], 5)
    in_play = _in_play(table)
    return (
        in_play
        | _to_put_right(table)
        | _in_other_games(table)
        | _in_the_village(table)
        | _in_a_scene(table, in_play["request"])
        | _in_the_journal(table)
        | _in_the_library(table)
        | _to_take_away(table)
        | {
            "campaign_id": table.id,
            "character_id": table.ilse,
            "ilse": table.ilse,
            "draft": table.build(table.player, "Unready", draft=True),
            "seat_id": table.player.seat.pk,
            "sam": add_seat(table.gm.seat, "Sam").pk,
            "user_id": table.player.user.pk,
            "token_id": accounts.make_token(table.player.user, "Bot")[0].pk,
            "invitation_id": table.invitation.pk,
            "code": table.invitation.code,
            "link": accounts.owner_link().split("/")[-2],
            "skill_id": table.id_of("Law"),
            "trait_id": table.id_of("Mighty"),
            "insanity_id": add_insanity(table.gm.seat, table.ilse, "Bells", Degree.MINOR).pk,
            "entry_id": table.roll(table.player, table.ilse, visibility=Visibility.ROLLER),
            "message": say(table.player.seat, "Aye")[0].pk,
            "petition": ask_for_rank(table.player.seat, table.ilse, "Writing", 1, "Practice").pk,
        }
    )
