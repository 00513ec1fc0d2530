"""The link that opens a campaign's TV page with no sign-in."""

from django.shortcuts import get_object_or_404

from campaigns.access import onlooker, require_gm
from campaigns.models import Seat
from campaigns.writing import writing
from table.models import TvLink
from web.ids import random_code

CODE_LENGTH = 16


def tv_link_of(viewer: Seat) -> TvLink | None:
    require_gm(viewer)
    return TvLink.objects.filter(campaign=viewer.campaign_id).first()


def make_tv_link(actor: Seat) -> TvLink:
    """Or the one that there is."""
    with writing(actor, gm=True) as write:
        return TvLink.objects.get_or_create({"code": random_code(CODE_LENGTH)}, campaign=write.campaign)[0]


def revoke_tv_link(actor: Seat) -> None:
    with writing(actor, gm=True, even_if_archived=True) as write:
        TvLink.objects.filter(campaign=write.campaign).delete()


def onlooker_with(code: str) -> Seat:
    link = get_object_or_404(TvLink.objects.select_related("campaign"), code=code, campaign__deleted=False)
    return onlooker(link.campaign)
