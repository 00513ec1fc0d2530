"""The use of a language."""

from dataclasses import dataclass

from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Campaign, Entry
from play.models import Flip
from rules.three_d6.languages import Use
from table.kinds import loading
from table.kinds.base import Card, CardSerializer, Common, EntryKind, Line, line_saying


@dataclass(frozen=True)
class FlipCard(Card):
    character: str | None
    character_name: str
    language: str
    language_name: str
    use: Use
    needless: str
    pending: bool
    by_d6: bool
    """How the campaign would settle the next flip."""
    seen_by_its_player: bool
    # For GMs.
    passed: bool | None = None
    target: int | None = None
    die: int | None = None

    @property
    def headline(self) -> str:
        if self.pending:
            return "How hard is it?" if self.for_gm else "The GM sets how hard it is."
        if self.passed is None:
            return "The GM rolled a die." if self.by_d6 else "The GM flipped a coin."
        if self.die:
            return f"{self.die} against 6." if self.target == 6 else f"{self.die} against {self.target}+."
        return "Heads." if self.passed else "Tails."

    @property
    def tone(self) -> str:
        if self.waits:
            return "waiting"
        return "" if self.public else "quiet"

    @property
    def says(self) -> str:
        return "" if self.passed is None else self.use.says(self.passed)


def flip_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    flip = entry.flip
    secret: Common = {"passed": flip.passed, "target": flip.target, "die": flip.die} if role is ViewerRole.GM else {}
    return FlipCard(
        **common,
        **secret,
        character=flip.character_id,
        character_name=flip.character_name,
        language=flip.language_id,
        language_name=flip.language_name,
        use=Use(flip.use),
        needless=flip.needless,
        pending=flip.pending,
        seen_by_its_player=entry.owner_id is not None,
        by_d6=entry.campaign.language_test == Campaign.LanguageTest.D6,
    )


class FlipSerializer(CardSerializer):
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    language = serializers.CharField()
    language_name = serializers.CharField()
    use = serializers.CharField()
    note = serializers.CharField(source="text")
    needless = serializers.CharField(help_text="Why no flip was needed, or empty.")
    pending = serializers.BooleanField(help_text="The GM has yet to set the d6's target.")
    passed = serializers.BooleanField(allow_null=True, help_text="For GMs, as are `target` and `die`.")
    target = serializers.IntegerField(allow_null=True)
    die = serializers.IntegerField(allow_null=True)


def _line(card: FlipCard) -> Line:
    return line_saying(
        card, f"{card.use.label}: {card.language_name}", " · ".join(filter(None, (card.text, card.says)))
    )


KIND = EntryKind(
    Flip.KIND, FlipSerializer, flip_card, loading.own_row(Flip, "campaign"), _line, lambda card: [card.needless]
)
