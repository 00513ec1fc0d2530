"""The kinds of library entry. Each has a module here, which ends in its `KIND`, and a line in `KINDS`."""

from libraries.kinds import (
    archives,
    catches,
    edges,
    insanities,
    languages,
    moves,
    roles,
    skills,
    subjects,
    tables,
    traits,
)
from libraries.kinds.kind import EntryKind, OfferedKind, SeparateKind

KINDS: tuple[EntryKind, ...] = (
    traits.KIND,
    skills.KIND,
    languages.KIND,
    moves.KIND,
    insanities.KIND,
    subjects.KIND,
    archives.KIND,
    edges.KIND,
    roles.KIND,
    catches.KIND,
    tables.KIND,
)
"""In the order that they are written, merged and stored in."""

BY_SECTION = {kind.section: kind for kind in KINDS}
OFFERED_KINDS = [kind for kind in KINDS if isinstance(kind, OfferedKind)]
SEPARATE_KINDS = [kind for kind in KINDS if isinstance(kind, SeparateKind)]
