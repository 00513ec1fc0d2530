"""Putting an edit together with what its writer did not see: somebody else's newer edit, or a secret passage."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from journal.text.passages import Block, blocks_of, joined, within_sight

_BLANK = Block("")


@dataclass(frozen=True)
class Merged:
    text: str
    clashes: bool
    """Both changed the same lines, so it holds both versions of them, theirs first."""


@dataclass(frozen=True)
class _Edit:
    start: int
    end: int
    blocks: Sequence[Block]
    is_mine: bool


def merged(base: str, mine: str, theirs: str) -> Merged:
    """A secret passage counts as one line, so that no merge can part its words from its marks."""
    if base in (mine, theirs) or mine == theirs:
        return Merged(theirs if base == mine else mine, clashes=False)
    before = blocks_of(base)
    edits = [*_edits(before, blocks_of(theirs), is_mine=False), *_edits(before, blocks_of(mine), is_mine=True)]
    blocks: list[Block] = []
    reached, clashes = 0, False
    for group in _overlapping(edits):
        start, end = group[0].start, max(edit.end for edit in group)
        sides = [[edit for edit in group if edit.is_mine == is_mine] for is_mine in (False, True)]
        versions = list(dict.fromkeys(_applied(before, side, start, end) for side in sides if side))
        blocks += [*before[reached:start], *(block for version in versions for block in version)]
        clashes |= len(versions) > 1 and end > start
        reached = end
    return Merged(joined([*blocks, *before[reached:]]), clashes)


def _edits(before: Sequence[Block], after: Sequence[Block], *, is_mine: bool) -> list[_Edit]:
    steps = SequenceMatcher(None, before, after).get_opcodes()
    return [_Edit(start, end, after[first:last], is_mine) for how, start, end, first, last in steps if how != "equal"]


def _overlapping(edits: list[_Edit]) -> list[list[_Edit]]:
    groups: list[list[_Edit]] = []
    reached = -1
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        is_at_the_same_place = groups and (edit.start, edit.end) == (groups[-1][0].start, groups[-1][0].end)
        if edit.start < reached or is_at_the_same_place:
            groups[-1].append(edit)
        else:
            groups.append([edit])
        reached = max(reached, edit.end)
    return groups


def _applied(before: Sequence[Block], edits: list[_Edit], start: int, end: int) -> tuple[Block, ...]:
    blocks: list[Block] = []
    for edit in edits:
        blocks += [*before[start : edit.start], *edit.blocks]
        start = edit.end
    return (*blocks, *before[start:end])


def with_secrets_kept(stored: Sequence[Block], typed: str, keep: Collection[str]) -> str:
    """What was typed, with each passage to `keep` that it lacks put back about where it stood. `typed` must be tidy."""
    after = blocks_of(typed)
    missing = set(keep) - {block.key for block in after}
    others = {block.key for block in stored} - missing
    before, returning = _without(stored, missing, others)
    places = _places_after(before, after)
    blocks = list(after)
    for place, passage in reversed(returning):
        at = places[place] if passage.is_closed else len(blocks)
        if at == len(blocks):
            blocks += [_BLANK, passage]
        else:
            blocks[at:at] = [passage, _BLANK] if at == 0 or blocks[at - 1].is_blank else [passage]
    return joined(blocks)


def _without(
    stored: Sequence[Block], missing: set[str], others: set[str]
) -> tuple[list[Block], list[tuple[int, Block]]]:
    """The rest, and each missing passage with the number of the rest that come before it."""
    rest = within_sight(stored, others)
    returning, place = [], 0
    for block in stored:
        if block.key in missing:
            returning.append((place, block))
        elif place < len(rest) and block is rest[place]:
            place += 1
    return rest, returning


def _places_after(before: Sequence[Block], after: Sequence[Block]) -> dict[int, int]:
    places = {len(before): len(after)}
    for _, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
        places |= {place: min(first + place - start, last) for place in range(start, end)}
    return places
