"""Secret passages. They are found line by line, before any Markdown is read, and what is in doubt is secret."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from rules.words import fold
from web.text import OPENS_A_SECRET

OPENER, CLOSER = ":::secret", ":::"

_CLOSES = re.compile(r"[ >]*:{3,}")
_ON_ONE_LINE = re.compile(r".*secret.*[^:]:{3,}")
_CODE_FENCE = re.compile(r"```|~~~")
_MARKS = re.compile(r"(?i)(?<!:):{2,}\s*secret\b:?|(?<!:):{3,}\s*$")


@dataclass(frozen=True)
class Block:
    """One line of open text, or a whole secret passage with its marks."""

    source: str
    is_secret: bool = False
    is_closed: bool = True

    @property
    def body(self) -> str:
        if not self.is_secret:
            return self.source
        return "\n".join(_MARKS.sub("", line) for line in self.source.split("\n")).strip()

    @property
    def key(self) -> str:
        """Empty for open text."""
        return sha256(" ".join(self.body.split()).encode()).hexdigest()[:32] if self.is_secret else ""

    @property
    def is_blank(self) -> bool:
        return not self.source.strip()

    @property
    def is_tidy(self) -> bool:
        """It reads the same, and leaves its neighbours as they are, wherever it stands."""
        if not self.is_secret:
            return not _CLOSES.fullmatch(fold(self.source))
        return self.is_closed


@lru_cache(64)
def blocks_of(text: str, is_plain: bool = False) -> tuple[Block, ...]:
    lines = text.split("\n")
    if is_plain:
        return tuple(map(Block, lines))
    spans = _secret_spans([fold(line) for line in lines])
    blocks, reached = [], 0
    for start, end, is_closed in spans:
        blocks += [*map(Block, lines[reached:start]), Block("\n".join(lines[start:end]), True, is_closed)]
        reached = end
    return (*blocks, *map(Block, lines[reached:]))


def _secret_spans(lines: list[str]) -> list[tuple[int, int, bool]]:
    """A passage within another does not end it, nor does a mark within code, and one never closed runs to the end."""
    spans: list[tuple[int, int, bool]] = []
    start, depth, in_code = 0, 0, False
    for place, line in enumerate(lines):
        if depth and _CODE_FENCE.match(line):
            in_code = not in_code
        elif in_code:
            continue
        elif OPENS_A_SECRET.search(line):
            start = start if depth else place
            if not _ON_ONE_LINE.fullmatch(line):
                depth += 1
            elif not depth:
                spans.append((place, place + 1, True))
        elif _CLOSES.fullmatch(line):
            if depth == 1:
                spans.append((start, place + 1, True))
            elif not depth and spans:  # One mark too many: the earlier one may have been meant as a divider.
                spans[-1] = (spans[-1][0], place + 1, True)
            depth = max(depth - 1, 0)
    return [*spans, (start, len(lines), False)] if depth else spans


def within_sight(blocks: Iterable[Block], known: Collection[str]) -> list[Block]:
    """Without the passages whose keys are not `known`, and without the blank lines that would show where they were."""
    seen: list[Block] = []
    in_a_gap = False
    for block in blocks:
        if block.is_secret and block.key not in known:
            in_a_gap = True
        elif not (in_a_gap and block.is_blank and (not seen or seen[-1].is_blank)):
            seen.append(block)
            in_a_gap = False
    while seen and seen[-1].is_blank:
        seen.pop()
    return seen


def joined(blocks: Iterable[Block]) -> str:
    return "\n".join(block.source for block in blocks).strip()


def bodies_of(blocks: Collection[Block]) -> dict[str, str]:
    """The open text, and each secret passage, by key."""
    return {"": joined(within_sight(blocks, ()))} | {block.key: block.body for block in blocks if block.is_secret}
