from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns.access import seat_at
from village.desk import VillageDesk
from village.story import story_of


@require_safe
def desk(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    if not seat.campaign.plays_after_dark:
        return HttpResponseClientRefresh()
    return render(request, "village/desk.html", {"seat": seat, "desk": VillageDesk(seat)})


@require_safe
def story(request: HttpRequest, campaign_id: str, game_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "village/story.html", {"seat": seat, "story": story_of(seat, game_id)})
