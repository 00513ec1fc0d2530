"""Fights by day. Whoever calls for dice or bids puts theirs in with the call, so one side is waited for at a time."""

from dataclasses import asdict, replace

from campaigns.access import entry_for
from campaigns.models import Entry, Seat
from campaigns.real_dice import real_or
from campaigns.writing import Once
from play.models import Fight, Game
from play.village.playing import Playing, playing
from play.village.records import Fighter, Fought, fought_from
from rules.after_dark.contest import Call, Effort, Side, after_a_fight, contest
from rules.after_dark.villagers import Health, Strain, Villager
from rules.dice import Dice, server_dice
from rules.refusal import Conflict, NotYours, Refusal
from rules.words import listed
from web import text

State = Fight.State
_NOTHING = Effort()


def start_fight(
    actor: Seat,
    attacker: str,
    defender: str,
    call: Call = Call.PLAIN,
    effort: Effort = _NOTHING,
    note: str = "",
    key: str = "",
    dice: Dice = server_dice,
) -> tuple[Entry, bool]:
    """A plain call leaves it to the defender. A die in `effort` is a real one."""
    once = Once.of(key, attacker, defender, call, effort, note)
    with playing(actor) as play:
        write, village = play.write, play.village
        if earlier := write.already_done(once):
            return earlier, False
        one = village.played_by(write.seat, attacker)
        _check_start(play, one, defender)
        _check_call(play, call)
        _check_effort(play, one, call, effort)
        fight = Fight.objects.create(
            entry=write.append(
                Fight.KIND,
                text.line(note, "note"),
                once=once,
            ),
            game=play.game,
            day=play.game.day,
            attacker=village.residents[attacker],
            defender=village.residents[defender],
            state=State.ASKED if write.campaign.fights_need_leave and not write.seat.is_gm else State.OPEN,
            call="" if call is Call.PLAIN else call,
            sealed_bid=effort.bid,
            sealed_die=effort.die,
        )
        _go_on(play, fight, dice)
        return fight.entry, True


def _check_start(play: Playing, attacker: Villager, defender_id: str) -> None:
    village = play.village
    attacker.require_living("and can no longer act.")
    play.require_more_than_talk("A fight in the open")
    if defender_id not in village.residents or defender_id == attacker.id:
        raise Refusal("Pick somebody else in the village to fight.", "defender")
    village.villager(defender_id).require_living("and past fighting. Pick another.", "defender")
    if attacker.id in village.have_attacked():
        raise Refusal(f"{attacker.name} has started a fight today, and each villager can start one a day.")
    for fight in village.live_fights():
        for busy in {attacker.id, defender_id} & {fight.attacker_id, fight.defender_id}:
            raise Conflict(f"{village.residents[busy].name} is in a fight already. Wait until it is settled.")


def _check_call(play: Playing, call: Call) -> None:
    if call not in (Call.PLAIN, *play.write.campaign.calls):
        raise Refusal(f"This campaign’s fights have no {call}. The GM can allow them in the settings.", "call")


def _check_effort(play: Playing, villager: Villager, call: Call, effort: Effort) -> None:
    if effort.bid and call is not Call.BIDS:
        raise Refusal("Destiny is bid only in a fight with bids. Leave it out.", "bid")
    villager.require_destiny(effort.bid, "bid")
    if effort.die is not None:
        if call is not Call.DICE:
            raise Refusal("A die is thrown only in a fight with dice. Leave it out.", "dice")
        real_or(server_dice, play.write.campaign, (effort.die,), 1)


def _go_on(play: Playing, fight: Fight, dice: Dice) -> None:
    campaign, entry = play.write.campaign, fight.entry
    has_a_say = fight.call == Call.BIDS or (fight.call == Call.DICE and campaign.real_dice)
    answerer = fight.answerer and play.village.residents[fight.answerer.pk]
    if answerer and not (has_a_say or (not fight.call and campaign.calls)):
        _resolve(play, fight, _NOTHING, dice)
        return
    fight.save()
    seat = play.village.seat_of(answerer.pk) if answerer else None
    # With the character as its subject, it follows them to another player.
    entry.owner, entry.subject = seat, (answerer and answerer.character_id) or ""
    play.write.wait(entry, player=seat, gm=seat is None)
    play.write.touch()


def _live(play: Playing, entry_id: str) -> Fight:
    fight = entry_for(play.write.seat, entry_id, Fight.KIND).fight
    if fight.state not in Fight.LIVE:
        raise Conflict("That fight is over. The log says how it went.")
    return fight


def give_leave(actor: Seat, entry_id: str, dice: Dice = server_dice) -> None:
    with playing(actor, gm=True) as play:
        fight = _live(play, entry_id)
        if fight.state == State.ASKED:
            fight.state = State.OPEN
            _go_on(play, fight, dice)


def call_off(actor: Seat, entry_id: str) -> None:
    """Nothing is spent, and the attacker can start another."""
    with playing(actor, gm=True) as play:
        play.call_off(_live(play, entry_id))
        play.write.touch()


def answer_fight(
    actor: Seat,
    entry_id: str,
    call: Call | None = None,
    effort: Effort = _NOTHING,
    dice: Dice = server_dice,
    answerer: str = "",
) -> None:
    """The defender's call, or the bid or die that answers a call. With neither, they stand as they are.

    Naming the `answerer` keeps an answer that comes late from being taken as the other side's.
    """
    with playing(actor) as play:
        fight, seat = _live(play, entry_id), play.write.seat
        if fight.answerer is None:
            raise Refusal("The GM has yet to give leave for that fight.")
        if answerer not in ("", fight.answerer.pk):
            raise Conflict(f"That side has answered. The fight now waits for {fight.answerer.name}.")
        villager, player = play.village.villager(fight.answerer.pk), play.village.seat_of(fight.answerer.pk)
        if not (seat.is_gm or seat == player):
            raise NotYours(f"That fight waits for {villager.name}. Only their player and the GM can answer.")
        if player and player.user_id and player != seat:
            fight.settled_for = listed(filter(None, (fight.settled_for, villager.name)))
        if fight.call:
            if call is not None:
                raise Conflict(f"The call for {fight.call} has been made, and stands.")
            _check_effort(play, villager, Call(fight.call), effort)
            _resolve(play, fight, effort, dice)
            return
        call = call or Call.PLAIN
        _check_call(play, call)
        _check_effort(play, villager, call, effort)
        fight.call, fight.defender_called, fight.sealed_bid, fight.sealed_die = call, True, effort.bid, effort.die
        _go_on(play, fight, dice)


def _resolve(play: Playing, fight: Fight, answer: Effort, dice: Dice) -> None:
    sealed = Effort(fight.sealed_bid, fight.sealed_die)
    given = (answer, sealed) if fight.defender_called else (sealed, answer)
    attack, defence = (
        replace(effort, die=effort.die or dice(1)[0]) if fight.call == Call.DICE else effort for effort in given
    )
    one, other = play.village.villager(fight.attacker_id), play.village.villager(fight.defender_id)
    result = contest(one, attack, other, defence, night=False, overkill=play.write.campaign.overkill)

    def fought(villager: Villager, effort: Effort, side: Side, typed: Effort) -> Fighter:
        play.change(after := after_a_fight(villager, effort, side), quietly=True)
        lost = after.damage - villager.damage
        return Fighter(villager.name, effort, side, typed.die is not None, lost, villager.strain)

    sides = fought(one, attack, result.attack, given[0]), fought(other, defence, result.defence, given[1])
    fight.state, fight.call = State.FOUGHT, fight.call or Call.PLAIN
    fight.record = asdict(Fought(*sides, result.overkill))
    fight.save()
    play.write.wait(fight.entry)
    play.take_stock()


def strike_fight(actor: Seat, entry_id: str, reason: str) -> None:
    """It stays in the log. Its damage, bids and strain are undone, and the attacker can start another."""
    with playing(actor, gm=True) as play:
        fight = entry_for(play.write.seat, entry_id, Fight.KIND).fight
        if fight.state != State.FOUGHT:
            raise Conflict("Only a fight that was fought, and stands, can be struck out.")
        if (fight.game_id, fight.day, Game.Phase.DAY) != (play.game.pk, play.game.day, play.game.phase):
            raise Refusal("Night has fallen since that fight, so it stands. You can heal the loser by day.")
        fight.state = State.STRUCK
        fight.strike_reason = text.line(reason, "reason", missing="Give a reason. It is shown on the fight.")
        fight.save()
        play.write.revise(fight.entry)
        for resident_id, fighter in _fighters(fight).items():
            healed = play.village.villager(resident_id)
            if not (fighter.lost and _stays_dead(play, fight, healed, fighter.lost)):
                healed = healed.harmed(-fighter.lost)
            play.change(replace(healed, destiny=healed.destiny + fighter.effort.bid, strain=_strain(play, resident_id)))
        play.take_stock()


def _stays_dead(play: Playing, struck: Fight, villager: Villager, lost: int) -> bool:
    """If a later fight killed them. It then bears this damage too, so that striking it out as well heals all of it."""
    later = play.village.fights_today().filter(state=State.FOUGHT, entry__position__gt=struck.entry.position)
    wounding = [fight for fight in later if (fighter := _fighters(fight).get(villager.id)) and fighter.lost]
    if villager.health is not Health.DEAD or not wounding:
        return False
    last = wounding[-1]
    assert last.record
    last.record["attacker" if last.attacker_id == villager.id else "defender"]["lost"] += lost
    last.save()
    play.write.announce(f"{villager.name} stays dead: a later fight killed them.", subject=play.game.pk)
    return True


def _fighters(fight: Fight) -> dict[str, Fighter]:
    fought = fought_from(fight.record)
    return {fight.attacker_id: fought.attacker, fight.defender_id: fought.defender}


def _strain(play: Playing, resident_id: str) -> Strain:
    """From the fights that stand today, or else as it was before the first."""
    fights = play.village.fights_today().filter(record__isnull=False)
    theirs = [(fight, fighter) for fight in fights if (fighter := _fighters(fight).get(resident_id))]
    if any(fighter.effort.strains for fight, fighter in theirs if fight.state == State.FOUGHT):
        return Strain.UNTIL_DAWN
    return Strain(theirs[0][1].strain_before)
