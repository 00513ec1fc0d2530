"""What characters have learned, gathered by subject, for the journal and for the page that a subject belongs to."""

from dataclasses import dataclass

from campaigns.models import Seat
from characters.access import sight_of
from journal.models import Page
from libraries.access import prepared_subject, subject_of
from play.access import findings_for
from play.models import Finding
from rules.three_d6.knowledge import Subject, guess_key, subject_name_key


@dataclass(frozen=True)
class Known:
    """What one character has learned of one subject."""

    viewer: Seat
    findings: list[Finding]

    @property
    def subject(self) -> str:
        return self.findings[0].subject

    @property
    def byline(self) -> str:
        character = self.findings[0].character
        if self.viewer.is_gm or character.seat_id == self.viewer.pk:
            return f"Known to {character.name}"
        return f"Shared by {character.name if sight_of(character, self.viewer) else 'somebody'}"


def all_known(viewer: Seat) -> list[Known]:
    """Newest first."""
    by_subject: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings_for(viewer):
        by_subject.setdefault((finding.character_id, subject_name_key(finding.subject)), []).append(finding)
    return [Known(viewer, findings) for findings in reversed(by_subject.values())]


@dataclass(frozen=True)
class Lore:
    known: list[Known]
    subject: Subject | None
    """Only for a GM, since a player must not learn what is prepared."""

    @property
    def unknown(self) -> list[str]:
        """The labels of what nobody has learned yet."""
        learned = {finding.text for known in self.known for finding in known.findings}
        return [piece.label for piece in self.subject.pieces if piece.text not in learned] if self.subject else []


def lore_of(viewer: Seat, page: Page) -> Lore:
    """A subject belongs to the page that the GM gave it to, and to any that has its name."""
    subject = subject_of(page.subject_id)
    names = [page.title]
    if subject:  # A finding keeps the name that its subject had then.
        earned = Finding.objects.filter(roll__consultation__subject=subject.id)
        names += [subject.name, *earned.order_by().values_list("subject", flat=True).distinct()]
    keys = set(map(guess_key, names))
    known = [known for known in all_known(viewer) if guess_key(known.subject) in keys]
    if not viewer.is_gm:
        return Lore(known, None)
    return Lore(known, subject or prepared_subject(page.campaign_id, page.title))
