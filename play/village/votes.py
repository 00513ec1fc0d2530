from dataclasses import asdict, replace

from campaigns.models import Entry, Seat
from play.models import Ballot, Vote
from play.village.playing import Playing, playing
from rules.after_dark.vote import count
from rules.refusal import Conflict, Outdated, Refusal


def call_vote(actor: Seat) -> Entry:
    with playing(actor, gm=True) as play:
        play.require_more_than_talk("A vote")
        if vote := play.village.open_vote():
            return vote.entry
        entry, empty = play.write.append(Vote.KIND), count(play.village.villagers.values(), {})
        Vote.objects.create(entry=entry, game=play.game, day=play.game.day, record=asdict(empty))
        play.write.touch()
        return entry


def _open(play: Playing) -> Vote:
    if vote := play.village.open_vote():
        return vote
    raise Conflict("No vote is open now.")


def cast_ballot(actor: Seat, resident_id: str, against: str | None) -> Entry:
    """Against a resident, or with None to banish nobody. It can change until the vote is closed."""
    with playing(actor) as play:
        village = play.village
        village.played_by(play.write.seat, resident_id).require_living("and no longer votes.")
        vote = _open(play)
        if against is not None:
            if against not in village.residents:
                raise Refusal("Nobody like that is in this game. Pick one of the living.", "against")
            village.villager(against).require_living("so there is no need. Pick another.", "against")
        Ballot.objects.update_or_create({"against_id": against}, vote=vote, voter_id=resident_id)
        play.recount(vote)
        play.write.touch(play.game.pk)
        return vote.entry


def close_vote(actor: Seat, *, counted: bool = True, banishes: str | None = None) -> Entry:
    """`banishes` is the resident whom the screen showed it to banish, or empty for nobody."""
    with playing(actor, gm=True) as play:
        vote = _open(play)
        vote.state = Vote.State.CLOSED if counted else Vote.State.CALLED_OFF
        pile = play.recount(vote).banishes
        if counted and banishes not in (None, pile.id if pile else ""):
            raise Outdated(f"The votes have changed: closing now would banish {pile.name if pile else 'nobody'}.")
        if pile and counted:
            play.change(replace(play.village.villager(pile.id), banished=True))
        play.take_stock()
        return vote.entry
