from django.http import Http404

from campaigns.models import Audience, Seat
from campaigns.writing import writing
from libraries.actions.shelf import copy_name
from libraries.actions.storing import store_contents
from libraries.contents import contents_for
from libraries.differences import differences
from libraries.merging import merged
from rules.three_d6.knowledge import subject_key
from rules.words import fold


def duplicate_entry(actor: Seat, entry_id: str) -> tuple[str, str]:
    """Gives the copy's section and id. A move's copy is not granted by any skill, until it is edited."""
    with writing(actor, gm=True) as write:
        before = contents_for(write.seat)
        section, entry = next(((it, entry) for it, entry in before.entries() if entry.id == entry_id), ("", None))
        if entry is None:
            raise Http404
        key = subject_key if section == "subjects" else fold
        name = copy_name(entry.name, {key(other.name) for _, other in before.entries()}, key)
        after = merged(before, {section: [before.written_entry(section, entry) | {"name": name, "retired": False}]})
        changed = differences(before, after)
        store_contents(write.campaign.library, after, {it.id for it in changed})
        write.touch(audience=Audience.GM if section in ("subjects", "archives") else Audience.EVERYONE)
        return section, next(it.id for it in changed if not it.fields)
