"""A campaign's Home, for between sessions."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.access import entries_for, waiting_for
from campaigns.models import Seat
from characters.access import party_for
from characters.models import Character
from characters.sheets import load_sheets
from journal import access
from journal.actions.sessions import coming_session
from journal.calendar import DateWithReplies, dates_with_replies
from journal.drawing import Reader
from journal.folio import Folio
from journal.models import News, Page
from libraries.access import library_for
from play.access import under_way
from play.models import Period
from table.access import bookmark_of, cards_of
from table.avatars import Avatar, avatar_of
from table.history.counting import counted_rolls
from table.history.finding import Stretch, sessions_for
from table.inbox import banner_for, call_to
from table.models import Webhook
from table.playtest.feedback import feedback_for, questions_for
from web.templating import url

MOST_LISTED = 8
MOST_CARDS = 3


@dataclass(frozen=True)
class ToDo:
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
        recap = Folio(Reader(self.seat, is_read_only=True), page) if page else None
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
    def feedback(self) -> int:
        """For a GM: the players' notes since the newest session began."""
        if not self.seat.is_gm:
            return 0
        notes, session = feedback_for(self.seat).exclude(author=self.seat.user_id), sessions_for(self.seat).first()
        return (notes.filter(created_at__gte=session.opened.created_at) if session else notes).count()

    @cached_property
    def posts_to_discord(self) -> bool:
        return Webhook.objects.filter(campaign=self.seat.campaign_id).exists()

    @cached_property
    def dates(self) -> list[DateWithReplies]:
        return dates_with_replies(self.seat)

    @cached_property
    def party(self) -> list[tuple[Character, Avatar]]:
        return [(character, avatar_of(character)) for character in party_for(self.seat)]

    @cached_property
    def to_dos(self) -> list[ToDo]:
        if self.seat.campaign.archived:
            return []
        return [*self._at_the_table(), *self._on_sheets(), *self._without_players(), *self._questions()]

    def _without_players(self) -> list[ToDo]:
        left = [character for character, _ in self.party if character.seat_id is None] if self.seat.is_gm else []
        return [
            ToDo(f"{one.name} has no player", "Hand over or retire", url("character", one.campaign_id, one.pk))
            for one in left
        ]

    def _at_the_table(self) -> list[ToDo]:
        banner = banner_for(self.seat)
        if banner is None:
            return []
        if self.seat.is_gm or not banner.leads_to.endswith("#log"):
            return [ToDo(banner.words, "Open", banner.leads_to)]
        cards = cards_of(waiting_for(self.seat).order_by("-position")[:MOST_CARDS], self.seat)
        return [ToDo(call_to(card), "Answer", banner.leads_to) for card in cards]

    def _questions(self) -> list[ToDo]:
        asked = None if self.seat.is_gm else questions_for(self.seat)
        address = url("questions", self.seat.campaign_id)
        return [ToDo(f"The GM asks how session {asked.session} went", "Answer", address)] if asked else []

    def _on_sheets(self) -> list[ToDo]:
        campaign_id = self.seat.campaign_id
        mine = [one for one in self.seat.campaign.characters.filter(seat=self.seat) if one.in_play or one.is_draft]
        if not mine and not self.seat.is_gm:
            return [ToDo("You need a character", "Make one", url("table", campaign_id))]
        to_dos = []
        for sheet in load_sheets(mine, library_for(self.seat)) if mine else ():
            name, address = sheet.character.name, url("character", campaign_id, sheet.character.pk)
            if sheet.character.is_draft:
                to_dos.append(ToDo(f"{name} is still a draft", "Finish", address))
            elif step := sheet.character.affordable_step:
                route = url("route", campaign_id, sheet.character.pk)
                to_dos.append(ToDo(f"{name} can afford {step}, on the way to their goal", "Grow", route))
            elif sheet.shows_xp and sheet.xp > 0:
                to_dos.append(ToDo(f"{name} has {sheet.xp} XP", "Grow", url("grow", campaign_id, sheet.character.pk)))
        return to_dos
