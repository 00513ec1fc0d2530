"""A page or a picture is shown, or a secret revealed."""

from dataclasses import dataclass

from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from journal.models import Showing
from table.kinds.base import Card, Common, EntryKind, Line, NoticeSerializer
from table.kinds.loading import own_row


@dataclass(frozen=True)
class ShowingCard(Card):
    page: str | None
    picture: str | None
    size: tuple[int, int]
    is_a_secret: bool
    told: list[str]
    """For its owner and the GMs: the names of those who see it, unless everyone does."""

    @property
    def verb(self) -> str:
        if not (self.page or self.picture):
            return "showed something that has been taken back"
        return "reveals a secret" if self.is_a_secret else "shows a page" if self.page else "shows a picture"


def _card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    showing, picture = entry.showing, entry.showing.picture
    names_them = role in (ViewerRole.GM, ViewerRole.OWNER)
    return ShowingCard(
        **common,
        page=showing.page_id,
        picture=picture.code if picture else None,
        size=(picture.width, picture.height) if picture else (0, 0),
        is_a_secret=showing.is_a_secret,
        told=[seat.name for seat in entry.addressees.all()] if names_them else [],
    )


class ShowingSerializer(NoticeSerializer):
    page = serializers.CharField(allow_null=True)
    picture = serializers.CharField(allow_null=True)
    is_a_secret = serializers.BooleanField(help_text="A passage of the page has been revealed to you.")


def _line(card: ShowingCard) -> Line:
    return Line(card, card.author, card.verb.capitalize(), card.text)


KIND = EntryKind(
    Showing.KIND, ShowingSerializer, _card, own_row(Showing, "showing__picture", "addressees__user"), _line
)
