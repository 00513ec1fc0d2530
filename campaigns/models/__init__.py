from campaigns.models.campaign import Campaign
from campaigns.models.log import Audience, Change, Entry
from campaigns.models.seats import Invitation, Seat

__all__ = ["Audience", "Campaign", "Change", "Entry", "Invitation", "Seat"]
