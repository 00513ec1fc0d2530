"""Places where characters can research subjects."""

from collections.abc import Mapping
from typing import Any

from libraries import models
from libraries.access import archives_for
from libraries.kinds.cleaning import amended_lore, description, tier
from libraries.kinds.kind import SeparateKind, without_blanks
from libraries.kinds.schemas import COMMON_KEYS, choice
from rules.refusal import Refusal
from rules.three_d6.knowledge import TIERS, Archive, subject_key
from rules.three_d6.library import Library
from rules.three_d6.reading import Written
from rules.words import listed
from web import text
from web.ids import new_id

MOST_TOPICS = 50

_TOPICS = {"type": "object", "maxProperties": MOST_TOPICS, "additionalProperties": choice(TIERS)}


def amended_archive(old: Archive, changes: Mapping[str, Any], others: Mapping[str, Archive]) -> Archive:
    return amended_lore(old, changes, {"description": description, "topics": _topics}, others)


def _topics(topics: Mapping[str, Any]) -> dict[str, int]:
    if len(topics) > MOST_TOPICS:
        raise Refusal(f"An archive is rated for at most {MOST_TOPICS} topics.", "topics")
    return {text.name(topic, "topics"): tier(depth, "topics") for topic, depth in topics.items()}


def _write(archive: Archive, library: Library) -> Written:
    topics = dict(sorted(archive.topics.items()))
    return without_blanks(
        {"name": archive.name, "description": archive.description, "topics": topics, "retired": archive.retired}
    )


KIND = SeparateKind(
    section="archives",
    noun="archive",
    editor="edit-archive",
    gm_only=True,
    load=archives_for,
    keys={**COMMON_KEYS, "topics": _TOPICS},
    name_key=subject_key,
    amend=lambda old, changes, library, others: amended_archive(old or Archive(new_id(), ""), changes, others),
    read=lambda item, library: amended_archive(Archive(item.id, ""), item.changes(), {}),
    write=_write,
    model=models.Archive,
    columns=vars,
    searched=lambda archive: [archive.description, *archive.topics],
    about=lambda archive, library: [archive.description, listed(archive.topics)],
)
