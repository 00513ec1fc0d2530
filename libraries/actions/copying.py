from django.http import Http404

from campaigns.models import Audience, Seat
from libraries.actions.changing import LibraryChange
from libraries.actions.shelf import copy_name
from libraries.actions.storing import Rows
from libraries.contents import contents_for
from libraries.differences import differences
from libraries.merging import merged
from web.transactions import again_if_overtaken


@again_if_overtaken
def duplicate_entry(actor: Seat, entry_id: str) -> tuple[str, str]:
    """Gives the copy's section and id. A move's copy is granted by the same ranks."""
    change = LibraryChange(actor, adds=True)
    before = contents_for(change.gm)
    found = next(((kind, entry) for kind, entry in before.entries() if entry.id == entry_id), None)
    if found is None:
        raise Http404
    kind, entry = found
    name = copy_name(entry.name, {kind.name_key(other.name) for _, other in before.entries()}, kind.name_key)
    written = (kind.write_for_a_copy or kind.write)(entry, before.offers)
    after = merged(before, {kind.section: [written | {"name": name, "retired": False}]})
    changed = differences(before, after)
    rows = Rows(change.library.pk).add_contents(after, {difference.id for difference in changed})
    with change.writing() as write:
        rows.store()
        write.touch(audience=Audience.GM if kind.gm_only else Audience.EVERYONE)
    return kind.section, next(difference.id for difference in changed if not difference.fields)
