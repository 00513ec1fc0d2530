"""From nightfall to dawn. Repeating a step changes nothing."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone

from campaigns.models import Audience, Seat
from play.models import Amendment, Declaration, Game, Morning
from play.village.playing import NOW, Moment, Playing, playing
from rules.after_dark import deeds
from rules.after_dark.dawn import dawn_of
from rules.after_dark.deeds import Act, Deed
from rules.after_dark.villagers import DEAD, Villager
from rules.refusal import Conflict, Refusal
from web import text

Phase = Game.Phase
LONGEST_PHASE = timedelta(days=365)
MOST_HARM = 99
LONGEST_WORDS = 500


def _enter(play: Playing, phase: str) -> None:
    play.game.phase, play.game.deadline = phase, None
    play.game.save()
    play.take_stock()


def _require_dark(game: Game) -> None:
    if not game.is_dark:
        raise Conflict("It is day. That must wait until the GM lets night fall.")


def let_night_fall(actor: Seat, when: Moment = NOW) -> None:
    with playing(actor, gm=True) as play:
        when.require(play.game)
        if play.game.is_dark:
            return
        if play.village.open_vote():
            raise Refusal("A vote is open. Close it or call it off first.")
        if fight := play.village.live_fights().first():
            raise Refusal(f"{fight.attacker.name}’s fight is not over. Settle it or call it off first.")
        for villager in play.village.villagers.values():
            play.store(villager.at_dusk())
        play.write.append(Game.NIGHTFALL, f"Night {play.game.day} falls")
        _enter(play, Phase.NIGHT)


def declare(actor: Seat, resident_id: str, deed: Deed, when: Moment = NOW) -> None:
    """The last one stands. Nothing goes in the log, and no page but the player's and the GMs' hears of it."""
    deed = replace(deed, words=text.passage(deed.words, "words", LONGEST_WORDS))
    with playing(actor) as play:
        doer = play.village.played_by(play.write.seat, resident_id)
        doer.require_living("and can no longer act.")
        when.require(play.game)
        _require_dark(play.game)
        if play.game.phase == Phase.CLOSED:
            raise Conflict("The GM has closed the night, so deeds can no longer change.")
        deeds.check(deed, doer, play.village.villagers)
        if (before := play.village.deeds().get(doer.id, Deed(Act.SLEEP))) != deed:
            _reconsider(play, doer, before, deed)
        columns = asdict(deed)
        columns["target_id"] = columns.pop("target")
        Declaration.objects.update_or_create(columns, resident_id=doer.id, night=play.game.day)
        play.touch_privately(doer.id)


def _reconsider(play: Playing, doer: Villager, before: Deed, deed: Deed) -> None:
    """What the GM wrote on an earlier deed. Damage goes with its attack. Words are kept, with a caution."""
    tonights = Amendment.objects.filter(night=play.game.day)
    if (before.act, before.target, before.words) != (deed.act, deed.target, deed.words):
        tonights.filter(resident=doer.id).exclude(ruling="").update(deed_changed=True)
    if before.act is Act.ATTACK and (deed.act, deed.target) != (before.act, before.target):
        tonights.filter(resident__in=[doer.id, before.target]).exclude(harm=None).update(
            cleared_harm=F("harm"), harm=None
        )


def close_night(actor: Seat, when: Moment = NOW) -> None:
    _set_night(actor, when, Phase.CLOSED)


def reopen_night(actor: Seat, when: Moment = NOW) -> None:
    _set_night(actor, when, Phase.NIGHT)


def _set_night(actor: Seat, when: Moment, phase: str) -> None:
    with playing(actor, gm=True) as play:
        when.require(play.game)
        _require_dark(play.game)
        if play.game.phase != phase:
            _enter(play, phase)


def amend(actor: Seat, changes: Mapping[str, Mapping[str, Any]], when: Moment = NOW) -> None:
    """By resident: a `ruling` that they are told at dawn, and `harm` in place of what the rules give."""
    with playing(actor, gm=True) as play:
        when.require(play.game)
        _amend(play, changes)


def _amend(play: Playing, changes: Mapping[str, Mapping[str, Any]]) -> None:
    _require_dark(play.game)
    for resident_id, change in changes.items():
        villager, columns = play.village.played_by(play.write.seat, resident_id), dict(change)
        villager.require_living("so tonight does nothing to them.")
        if not -DEAD <= (columns.get("harm") or 0) <= MOST_HARM:
            raise Refusal(f"Give {villager.name} from 0 to {MOST_HARM} damage, or down to −{DEAD} to heal.", "harm")
        if "ruling" in columns:
            columns["ruling"] = text.passage(columns["ruling"], "ruling", LONGEST_WORDS)
            stored = Amendment.objects.filter(resident=resident_id, night=play.game.day)
            stored.exclude(ruling=columns["ruling"]).update(deed_changed=False)
        if columns.get("harm") is not None:
            columns["cleared_harm"] = None
        Amendment.objects.update_or_create(columns, resident_id=resident_id, night=play.game.day)
    play.write.touch(play.game.pk, Audience.GM)


def call_dawn(actor: Seat, when: Moment = NOW, amendments: Mapping[str, Mapping[str, Any]] | None = None) -> None:
    with playing(actor, gm=True) as play:
        game, write = play.game, play.write
        if game.day > 1 and not game.is_dark and when.fits(game, game.day - 1):
            return
        when.require(game)
        _require_dark(game)
        if game.phase != Phase.CLOSED:
            raise Conflict("Deeds can still change. Close the night first, and look it over.")
        if amendments:
            _amend(play, amendments)
        # Words on a deed that has changed are told only if they come with the dawn, as they do from the GM's screen.
        outdated = Amendment.objects.filter(resident__game=game, night=game.day, deed_changed=True)
        outdated.exclude(resident__in=list(amendments or ())).update(ruling="")
        night = play.village.tonight()
        dawn = dawn_of(night)
        roles = "".join(play.store(night.at_dawn(villager)) for villager in night.village.values())
        for account in dawn.accounts:  # Sleepers too, or a glance at a phone would tell who had been busy.
            news = write.append(
                Game.NEWS, f"{account.name}, night {game.day}\n{' '.join(account.news)}", Audience.PRIVATE
            )
            play.confide(news, [night.village[account.id]])
        report = write.append(Morning.KIND, dawn.report + roles)
        Morning.objects.create(entry=report, game=game, night=game.day, record=asdict(dawn))
        game.day += 1
        _enter(play, Phase.DAY)


def set_deadline(actor: Seat, deadline: datetime | None) -> None:
    """It is shown, and nothing happens by itself when it passes."""
    now = timezone.now()
    if deadline and not now < deadline <= now + LONGEST_PHASE:
        raise Refusal("A deadline is later than now, and within a year.", "deadline")
    with playing(actor, gm=True) as play:
        play.game.deadline = deadline
        play.game.save()
        play.write.touch()
