"""A campaign's Home, for between sessions, and its line on the list of campaigns."""

from dataclasses import dataclass
from functools import cached_property

from accounts.models import User
from campaigns.access import entries_for, seats_of, waiting_for
from campaigns.models import Seat
from characters.access import characters_for
from characters.models import Character
from characters.sheets import load_sheets
from journal import access
from journal.actions.sessions import coming_session
from journal.calendar import Plan, plans_for
from journal.drawing import Reader
from journal.folio import Folio
from journal.models import GameDate, News, Page
from libraries.access import library_for
from play.access import under_way
from play.models import Period
from rules.words import counted
from table.access import bookmark_of, cards_of
from table.history.counting import counted_rolls
from table.history.finding import Stretch, sessions_for
from table.inbox import banner_for, call_to
from table.likeness import Likeness, likeness_of
from table.models import Webhook
from table.playtest.feedback import questions_for
from web.templating import url

MOST_LISTED = 8
MOST_CARDS = 3


@dataclass(frozen=True)
class Errand:
    words: str
    button: str
    url: str


@dataclass(frozen=True)
class LastTime:
    session: Period
    recap: Folio | None
    rolls: int
    successes: int


@dataclass(frozen=True)
class Home:
    seat: Seat

    @cached_property
    def session(self) -> Period | None:
        """The one that is under way."""
        return under_way(self.seat).get(Period.Kind.SESSION)

    @cached_property
    def coming(self) -> int:
        return coming_session(self.seat)

    @cached_property
    def last_time(self) -> LastTime | None:
        session = sessions_for(self.seat).exclude(closed=None).first()
        if session is None:
            return None
        page = access.session_page(self.seat, session.number, Page.Part.RECAP)
        rolls = counted_rolls(self.seat, entries_for(self.seat).filter(Stretch(session).of()))
        recap = Folio(Reader(self.seat, is_trying=True), page) if page else None
        return LastTime(session, recap, rolls.count(), rolls.filter(roll__succeeded=True).count())

    @cached_property
    def leads(self) -> list[Page]:
        return list(access.pages_for(self.seat).exclude(lead="").order_by("sort_key").defer("text")[: 3 * MOST_LISTED])

    @cached_property
    def news(self) -> list[News]:
        return list(access.news_for(self.seat).select_related("page").defer("page__text")[:MOST_LISTED])

    @cached_property
    def unread(self) -> int:
        return bookmark_of(self.seat).unread

    @cached_property
    def posts_to_discord(self) -> bool:
        return Webhook.objects.filter(campaign=self.seat.campaign_id).exists()

    @cached_property
    def plans(self) -> list[Plan]:
        return plans_for(self.seat)

    @cached_property
    def _characters(self) -> list[Character]:
        return [character for character in characters_for(self.seat) if not character.is_npc]

    @property
    def party(self) -> list[tuple[Character, Likeness]]:
        playing = [character for character in self._characters if character.in_play and not character.on_offer]
        return [(character, likeness_of(character)) for character in playing]

    @cached_property
    def errands(self) -> list[Errand]:
        return [] if self.seat.campaign.archived else [*self._at_the_table(), *self._on_sheets(), *self._questions()]

    def _at_the_table(self) -> list[Errand]:
        banner = banner_for(self.seat)
        if banner is None:
            return []
        if self.seat.is_gm or not banner.leads_to.endswith("#log"):
            return [Errand(banner.words, "Open", banner.leads_to)]
        cards = cards_of(waiting_for(self.seat).order_by("-position")[:MOST_CARDS], self.seat)
        return [Errand(call_to(card), "Answer", banner.leads_to) for card in cards]

    def _questions(self) -> list[Errand]:
        asked = None if self.seat.is_gm else questions_for(self.seat)
        address = url("questions", self.seat.campaign_id)
        return [Errand(f"The GM asks how session {asked.session} went", "Answer", address)] if asked else []

    def _on_sheets(self) -> list[Errand]:
        campaign_id = self.seat.campaign_id
        mine = [one for one in self._characters if one.seat_id == self.seat.pk and (one.in_play or one.is_draft)]
        if not mine and not self.seat.is_gm:
            return [Errand("You need a character", "Make one", url("table", campaign_id))]
        errands = []
        for sheet in load_sheets(mine, library_for(self.seat)) if mine else ():
            name, address = sheet.character.name, url("character", campaign_id, sheet.character.pk)
            if sheet.character.is_draft:
                errands.append(Errand(f"{name} is still a draft", "Finish", address))
            elif step := sheet.character.affordable_step:
                route = url("route", campaign_id, sheet.character.pk)
                errands.append(Errand(f"{name} can afford {step}, on the way to their goal", "Grow", route))
            elif sheet.shows_xp and sheet.xp > 0:
                errands.append(
                    Errand(f"{name} has {sheet.xp} XP", "Spend", url("grow", campaign_id, sheet.character.pk))
                )
        return errands


@dataclass(frozen=True)
class Listed:
    """A campaign, among all of somebody's."""

    seat: Seat
    is_playing: bool
    next_game: GameDate | None
    waiting: int
    has_dates_to_answer: bool

    @property
    def url(self) -> str:
        return url("table" if self.is_playing else "front", self.seat.campaign_id)

    @property
    def tags(self) -> list[str]:
        if self.seat.campaign.archived:
            return ["Archived"]
        tags = ["Playing now"] if self.is_playing else []
        if self.waiting:
            tags.append(f"{counted(self.waiting, 'thing')} for you")
        return [*tags, "Can you come?"] if self.has_dates_to_answer else tags


def campaigns_of(user: User) -> list[Listed]:
    seats = list(seats_of(user))
    ids = [seat.campaign_id for seat in seats]
    sessions = Period.objects.filter(campaign__in=ids, kind=Period.Kind.SESSION, closed=None)
    playing = set(sessions.values_list("campaign", flat=True))
    dates = access.coming_dates().filter(campaign__in=ids)
    next_games = {date.campaign_id: date for date in dates.filter(settled=True).reverse()}
    unanswered = set(dates.exclude(replies__seat__user=user).values_list("campaign", flat=True))
    return [
        Listed(
            seat=seat,
            is_playing=seat.campaign_id in playing,
            next_game=next_games.get(seat.campaign_id),
            waiting=0 if seat.campaign.archived else waiting_for(seat).count(),
            has_dates_to_answer=seat.campaign_id in unanswered and not seat.is_gm,
        )
        for seat in sorted(seats, key=lambda seat: seat.campaign.archived)
    ]
