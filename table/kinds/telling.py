"""The GM tells a character something."""

from collections.abc import Sequence
from dataclasses import dataclass

from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from play.models import Finding
from table.kinds.base import Card, Common, EntryKind, Line, NoticeSerializer, line_saying
from web import rows


@dataclass(frozen=True)
class Learned:
    id: str
    subject: str
    label: str
    text: str
    shared: bool


def learned(entry: Entry, role: ViewerRole) -> tuple[Learned, ...]:
    """What a card taught is for its player and the GM, even if everyone sees the roll."""
    findings: list[Finding] = getattr(entry, "learned", []) if role in (ViewerRole.GM, ViewerRole.OWNER) else []
    return tuple(
        Learned(finding.pk, finding.subject, finding.label, finding.text, finding.shared) for finding in findings
    )


@dataclass(frozen=True)
class TellingCard(Card):
    character: str
    findings: tuple[Learned, ...]


def telling_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    return TellingCard(**common, character=entry.subject, findings=learned(entry, role))


def load_findings(entries: Sequence[Entry]) -> None:
    found = rows.grouped(Finding, "entry_id", [entry.pk for entry in entries])
    for entry in entries:
        entry.learned = found[entry.pk]  # type: ignore[attr-defined]


class LearnedSerializer(serializers.Serializer):
    id = serializers.CharField()
    subject = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    text = serializers.CharField()
    shared = serializers.BooleanField()


class TellingSerializer(NoticeSerializer):
    character = serializers.CharField()
    findings = LearnedSerializer(many=True)


def _line(card: TellingCard) -> Line:
    return line_saying(card, card.text, " ".join(finding.text for finding in card.findings))


def _more_words(card: TellingCard) -> list[str]:
    return [finding.label for finding in card.findings]


KIND = EntryKind(Finding.TELLING, TellingSerializer, telling_card, load_findings, _line, _more_words)
