"""The cards of After Dark. A sealed bid or die is on none of them, not even the GM's."""

from dataclasses import dataclass, replace

from campaigns.access import ViewerRole
from campaigns.models import Entry
from play.models import Fight, Game, Morning, Vote
from play.village.records import Fighter, Fought, count_from, dawn_from, fought_from
from rules.after_dark.contest import Call
from rules.after_dark.roles import Effect
from rules.after_dark.vote import Count
from rules.words import listed
from table.kinds import loading
from table.kinds.base import Card, Common, EntryKind, Line, dice_in_words, line_saying
from village.api import cards


@dataclass(frozen=True)
class FightCard(Card):
    state: str
    attacker: str
    attacker_name: str
    defender: str
    defender_name: str
    call: str
    called_by: str
    answerer: str | None
    answerer_name: str
    fought: Fought | None
    settled_for: str
    strike_reason: str
    calls: list[Call]
    real_dice: bool

    @property
    def live(self) -> bool:
        return self.state in Fight.LIVE

    @property
    def tone(self) -> str:
        if self.live:
            return "live waiting" if self.waits else "live quiet"
        return "" if self.state == Fight.State.FOUGHT else "quiet struck"

    @property
    def may_answer(self) -> bool:
        return self.answerer is not None and self.for_owner_or_gm

    @property
    def fighters(self) -> list[Fighter]:
        return [self.fought.attacker, self.fought.defender] if self.fought else []

    @property
    def result(self) -> str:
        if self.fought is None:
            return ""
        harm = [f"{fighter.name} takes {fighter.side.takes} damage" for fighter in self.fighters if fighter.side.takes]
        return f"{'Overkill: ' * self.fought.overkill}{harm[0]}" if harm else "A stand-off"


def _as_seen(fight: Fight, role: ViewerRole) -> Fought:
    """The village sees how hard each hits. Strain from the night, and a night role's Hardy, would say why."""
    fought = fought_from(fight.record)
    if role is ViewerRole.GM:
        return fought
    hidden = {"Strain"} if fight.defender.village_role["effect"] == Effect.HARDY else {"Strain", "Hardy"}

    def seen(fighter: Fighter) -> Fighter:
        power, *rest = fighter.side.parts
        power = replace(power, value=power.value + sum(part.value for part in rest if part.source in hidden))
        parts = (power, *(part for part in rest if part.source not in hidden))
        return replace(fighter, side=replace(fighter.side, parts=parts), strain_before="")

    return replace(fought, attacker=seen(fought.attacker), defender=seen(fought.defender))


def fight_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    fight, answerer = entry.fight, entry.fight.answerer
    caller = fight.defender if fight.defender_called else fight.attacker
    return FightCard(
        **common,
        state=fight.state,
        attacker=fight.attacker_id,
        attacker_name=fight.attacker.name,
        defender=fight.defender_id,
        defender_name=fight.defender.name,
        call=fight.call,
        called_by=caller.name if fight.call in (Call.DICE, Call.BIDS) else "",
        answerer=answerer.pk if answerer else None,
        answerer_name=answerer.name if answerer else "",
        fought=_as_seen(fight, role) if fight.record else None,
        settled_for=fight.settled_for,
        strike_reason=fight.strike_reason,
        calls=entry.campaign.calls,
        real_dice=entry.campaign.real_dice,
    )


@dataclass(frozen=True)
class VoteCard(Card):
    state: str
    count: Count

    @property
    def live(self) -> bool:
        return self.state == Vote.State.OPEN

    @property
    def banished(self) -> str | None:
        return self.count.banishes.name if self.count.banishes and self.state == Vote.State.CLOSED else None


def vote_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    return VoteCard(**common, state=entry.vote.state, count=count_from(entry.vote.record))


@dataclass(frozen=True)
class MorningCard(Card):
    night: int
    dead: tuple[str, ...]
    hurt: tuple[str, ...]


def morning_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    dawn = dawn_from(entry.morning.record)
    return MorningCard(**common, night=entry.morning.night, dead=dawn.dead, hurt=dawn.hurt)


@dataclass(frozen=True)
class NewsCard(Card):
    heading: str


def news_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    """The entry's first line says whose night it was."""
    heading, _, news = entry.text.partition("\n")
    return replace(NewsCard(**common, heading=heading), text=news)


@dataclass(frozen=True)
class EndingCard(Card):
    game: str


def ending_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    return EndingCard(**common, game=entry.ended_game.pk)


def _fight_line(card: FightCard) -> Line:
    return Line(
        card,
        card.attacker_name,
        f"Attacks {card.defender_name}",
        card.text,
        " against ".join(str(fighter.side.total) for fighter in card.fighters),
        dice_in_words(fighter.effort.die for fighter in card.fighters if fighter.effort.die),
        None,
        card.result or ("Unfinished" if card.live else "Called off"),
        f"Struck out by the GM: {card.strike_reason}" if card.strike_reason else "",
        bool(card.strike_reason),
    )


def _vote_line(card: VoteCard) -> Line:
    piles = "; ".join(f"{pile.name} {pile.weight} ({listed(pile.voters)})" for pile in card.count.piles)
    ended = f"{card.banished or 'Nobody'} is banished" if card.state == "closed" else card.state.replace("_", " ")
    return line_saying(card, f"A vote: {ended}", piles)


def _morning_line(card: MorningCard) -> Line:
    return line_saying(card, f"Day {card.night + 1}. {card.text}")


def _news_line(card: NewsCard) -> Line:
    return replace(line_saying(card, f"{card.heading}: {card.text}"), covered=not card.for_gm)


def _ending_line(card: Card) -> Line:
    return line_saying(card, f"The game is over. {card.text}")


_load_fights = loading.own_row(Fight, "fight__attacker", "fight__defender", "campaign")

KINDS = [
    EntryKind(Fight.KIND, cards.FightSerializer, fight_card, _load_fights, _fight_line),
    EntryKind(Vote.KIND, cards.VoteSerializer, vote_card, loading.own_row(Vote), _vote_line),
    EntryKind(Game.NIGHTFALL, cards.NightfallSerializer),
    EntryKind(Morning.KIND, cards.MorningSerializer, morning_card, loading.own_row(Morning), _morning_line),
    EntryKind(Game.NEWS, cards.NightNewsSerializer, news_card, line=_news_line),
    EntryKind(Game.ENDING, cards.EndingSerializer, ending_card, loading.related("ended_game"), _ending_line),
]
