from django.http import Http404

from campaigns.models import Audience, Seat
from libraries.actions.changing import LibraryChange
from libraries.actions.shelf import copy_name
from libraries.actions.storing import Rows
from libraries.contents import contents_for
from libraries.differences import differences
from libraries.merging import merged
from rules.three_d6.knowledge import subject_key
from rules.words import fold
from web.transactions import again_if_overtaken


@again_if_overtaken
def duplicate_entry(actor: Seat, entry_id: str) -> tuple[str, str]:
    """Gives the copy's section and id. A move's copy is not granted by any skill, until it is edited."""
    change = LibraryChange(actor, adds=True)
    before = contents_for(change.gm)
    section, entry = next((listed for listed in before.entries() if listed[1].id == entry_id), ("", None))
    if entry is None:
        raise Http404
    key = subject_key if section == "subjects" else fold
    name = copy_name(entry.name, {key(other.name) for _, other in before.entries()}, key)
    after = merged(before, {section: [before.written_entry(section, entry) | {"name": name, "retired": False}]})
    changed = differences(before, after)
    rows = Rows(change.library.pk).add_contents(after, {difference.id for difference in changed})
    with change.writing() as write:
        rows.store()
        write.touch(audience=Audience.GM if section in ("subjects", "archives") else Audience.EVERYONE)
    return section, next(difference.id for difference in changed if not difference.fields)
