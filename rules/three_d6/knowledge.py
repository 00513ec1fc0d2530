"""Subjects, what a roll earns of them, and archives."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from hashlib import sha256

from rules.dice import every_throw
from rules.refusal import Refusal
from rules.three_d6.difficulty import Difficulty
from rules.three_d6.roll import DICE, Outcome, Resolution, Terms, resolve, rung_of
from rules.words import Named, called, fold, name_key, search_key

TIERS = (0, 2, 4, 6, 8)
"""Each by the shallower of its two depths."""
SURFACE = 10
MOST_NEAR_MATCHES = 3
_ALIKE = 0.8
_PUNCTUATION = r"""['".,:;!?-]"""


def tier_name(tier: int) -> str:
    return f"{tier}–{tier + 1}"


def subject_key(name: str) -> str:
    """House: letter case, spacing and a leading article make no difference, since players must guess the name."""
    return re.sub(r"^(the|an?) ", "", fold(name)).replace(" ", "")


def subject_name_key(name: str) -> str:
    """No new subject may share this with another."""
    return subject_key(name_key(name))


def guess_key(name: str) -> str:
    """Nor do accents or punctuation, unless they tell two subjects apart."""
    return re.sub(_PUNCTUATION, "", subject_key(search_key(name))) or subject_key(name)


def subject_called(name: str, among: Iterable[Named]) -> Named | None:
    return called(name, among, (subject_key, subject_name_key, guess_key))


def near_matches(name: str, among: Iterable[Named]) -> list[Named]:
    """What a player may have meant, likeliest first: a name that holds the other's words, or is spelt much like it."""
    words, spelling = _main_words(name), SequenceMatcher(b=guess_key(name))
    scored = []
    for subject in among:
        theirs = _main_words(subject.name)
        spelling.set_seq1(guess_key(subject.name))
        holds_the_other = words and theirs and (words <= theirs or theirs <= words)
        if holds_the_other or (spelling.quick_ratio() >= _ALIKE and spelling.ratio() >= _ALIKE):
            scored.append((spelling.ratio(), subject))
    return [subject for _, subject in sorted(scored, key=lambda pair: -pair[0])[:MOST_NEAR_MATCHES]]


def _main_words(name: str) -> set[str]:
    words = re.sub(_PUNCTUATION, " ", search_key(name).replace("'", "")).split()
    return {word.removesuffix("s") for word in words} - {"the", "a", "an", "of", ""}


@dataclass(frozen=True)
class Piece:
    """One thing that can be learned about a subject."""

    key: str
    label: str
    text: str


@dataclass(frozen=True)
class Subject:
    id: str
    name: str
    topic: str = ""
    skills: tuple[str, ...] = ()
    tenuous: tuple[str, ...] = ()
    obscurity: int = 0
    fragments: str = ""
    lead: str = ""
    full: str = ""
    secrets: tuple[str, ...] = ()
    depths: Mapping[int, str] = field(default_factory=dict)
    retired: bool = False

    @property
    def pieces(self) -> list[Piece]:
        pieces = [
            Piece("fragments", "Fragments", self.fragments),
            Piece("lead", "A lead", self.lead),
            Piece("full", "Full knowledge", self.full),
            # By its words, not its place: a form opened before an edit must not hand over another secret.
            *(
                Piece(f"secret-{sha256(secret.encode()).hexdigest()[:10]}", "A secret", secret)
                for secret in self.secrets
            ),
            *(Piece(f"depth-{tier}", f"Depth {tier_name(tier)}", self.depths.get(tier, "")) for tier in TIERS),
        ]
        return [piece for piece in pieces if piece.text]

    def is_linked_to(self, skill: str | None) -> bool:
        """A subject that names no skills is open to any."""
        return skill in (*self.skills, *self.tenuous) or not (self.skills or self.tenuous)

    def difficulty_with(self, skill: str | None, stated: Difficulty) -> Difficulty:
        tenuous = skill in self.tenuous or not self.is_linked_to(skill)
        return replace(stated, obscurity=self.obscurity, tenuous=tenuous)

    def down_to(self, tier: int) -> list[Piece]:
        keys = [f"depth-{shallower}" for shallower in TIERS if shallower <= tier]
        return [piece for piece in self.pieces if piece.key in keys]

    def earned(self, resolution: Resolution, by_depth: bool) -> list[Piece]:
        """Secrets are never earned outright: the GM hands them over."""
        tier = tier_reached(resolution)
        if tier is None:
            return []
        if by_depth:
            return self.down_to(tier)
        keys = ("fragments", "lead", "full") if resolution.outcome.flawless else ("fragments", "lead")
        return [piece for piece in self.pieces if piece.key in keys]


def tier_reached(resolution: Resolution) -> int | None:
    """House: Fates, or a depth past 9, reach the last tier."""
    if not resolution.outcome.succeeds:
        return None
    if resolution.result is None:
        return TIERS[-1]
    return max(tier for tier in TIERS if tier <= resolution.result - SURFACE)


def depth_in_words(resolution: Resolution) -> str:
    tier = tier_reached(resolution)
    if tier is None:
        return "Nothing comes to mind."
    depth = f"Depth {resolution.result - SURFACE}" if resolution.result else "The very bottom"
    return f"{depth}: {TIERS.index(tier) + 1} of the {len(TIERS)} tiers of what there is to know."


def depth_counts(terms: Terms) -> dict[int, int]:
    """How many throws reach each tier."""
    reached = Counter(tier_reached(resolve(throw, terms)) for throw in every_throw(DICE))
    return {tier: sum(reached[deeper] for deeper in TIERS if deeper >= tier) for tier in TIERS}


def single_depth_counts(terms: Terms) -> dict[int, int]:
    """How many throws reach each depth, down to the bottom of the last tier. Fates reach them all."""
    resolutions = (resolve(throw, terms) for throw in every_throw(DICE))
    results = [one.result for one in resolutions if one.outcome.succeeds]
    depths = range(TIERS[-1] + 2)
    return {depth: sum(result is None or result - SURFACE >= depth for result in results) for depth in depths}


def better(one: Resolution, other: Resolution) -> Resolution:
    return max(one, other, key=lambda tried: (list(Outcome).index(tried.outcome), tried.result or 0))


def check_archive_helps(best: Resolution) -> None:
    if best.outcome.flawless:
        raise Refusal("An archive helps after a failure or a weak success, and this is a strong one already.")


def raised(best: Resolution, by: int) -> Resolution:
    check_archive_helps(best)
    if best.result is None:
        raise Refusal("Devils have no result to raise. Allow one more roll instead.", "by")
    return Resolution(rung_of(best.result + by).outcome, best.result + by)


@dataclass(frozen=True)
class Archive:
    id: str
    name: str
    description: str = ""
    topics: Mapping[str, int] = field(default_factory=dict)
    """The tier that research reaches, by topic or by a subject's name."""
    retired: bool = False

    def tier_on(self, subject: Subject) -> int | None:
        wanted = {name_key(subject.topic), name_key(subject.name)}
        return max((tier for topic, tier in self.topics.items() if name_key(topic) in wanted), default=None)

    def research(self, subject: Subject) -> list[Piece]:
        """House: without a roll."""
        tier = self.tier_on(subject)
        if tier is None:
            topic = subject.topic or subject.name
            raise Refusal(f"{self.name} is not rated for {topic}. Rate it, or name a finding instead.", "archive")
        if not (pieces := subject.down_to(tier)):
            raise Refusal(
                f"{subject.name} has nothing written down to {tier_name(tier)}. Name a finding instead.", "archive"
            )
        return pieces
