"""The list of somebody's campaigns, with each one's next game and what waits."""

from dataclasses import dataclass

from accounts.models import User
from campaigns.access import seats_of, waiting_for
from campaigns.models import Seat
from journal import access
from journal.models import GameDate
from play.models import Period
from rules.words import counted
from web.templating import url


@dataclass(frozen=True)
class CampaignRow:
    seat: Seat
    is_playing: bool
    next_game: GameDate | None
    waiting: int
    has_dates_to_answer: bool

    @property
    def url(self) -> str:
        return url("table" if self.is_playing else "campaign-home", self.seat.campaign_id)

    @property
    def tags(self) -> list[str]:
        if self.seat.campaign.archived:
            return ["Archived"]
        tags = ["Playing now"] if self.is_playing else []
        if self.waiting:
            tags.append(f"{counted(self.waiting, 'thing')} for you")
        return [*tags, "Can you come?"] if self.has_dates_to_answer else tags


def campaigns_of(user: User) -> list[CampaignRow]:
    seats = list(seats_of(user))
    ids = [seat.campaign_id for seat in seats]
    sessions = Period.objects.filter(campaign__in=ids, kind=Period.Kind.SESSION, closed=None)
    playing = set(sessions.values_list("campaign", flat=True))
    dates = access.coming_dates().filter(campaign__in=ids)
    next_games = {date.campaign_id: date for date in dates.filter(settled=True).reverse()}
    unanswered = set(dates.exclude(replies__seat__user=user).values_list("campaign", flat=True))
    return [
        CampaignRow(
            seat=seat,
            is_playing=seat.campaign_id in playing,
            next_game=next_games.get(seat.campaign_id),
            waiting=0 if seat.campaign.archived else waiting_for(seat).count(),
            has_dates_to_answer=seat.campaign_id in unanswered and not seat.is_gm,
        )
        for seat in sorted(seats, key=lambda seat: seat.campaign.archived)
    ]
