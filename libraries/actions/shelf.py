"""A GM's own libraries."""

from collections.abc import Callable

from accounts.models import User
from campaigns.access import require_gm
from campaigns.allowances import require_space
from campaigns.models import Seat
from libraries.access import shelf_of, shelved_for
from libraries.contents import Contents, contents_for
from libraries.merging import merged
from libraries.models import Shelved
from libraries.starter import first_contents, starter_file
from rules.refusal import Refusal
from rules.words import name_key
from web import text
from web.transactions import Overtaken, write_transaction

MOST_LIBRARIES = 200


def contents_of(shelved: Shelved, *, to_show: bool = False) -> Contents:
    """Its entries get fresh ids, as each campaign that takes it needs, unless they are only `to_show`."""
    return merged(Contents(), shelved.file, seed=shelved.pk if to_show else "")


def copy_name(name: str, taken: set[str], key: Callable[[str], str] = name_key) -> str:
    """`taken` holds the keys of names."""
    endings = (" (copy)" if number == 1 else f" (copy {number})" for number in range(1, len(taken) + 2))
    return next(new for end in endings if key(new := name[: text.LONGEST_NAME - len(end)] + end) not in taken)


def shelve(
    user: User, contents: Contents, name: str = "", over: Shelved | None = None, *, unless_changed: bool = False
) -> Shelved:
    """As a new library, or in place of what another holds. A name that is taken becomes that of a copy.

    `unless_changed` is for contents that were worked out from `over`, in an action that runs `again_if_overtaken`.
    """
    require_space(user)
    file, summary = contents.written(), contents.summary
    with write_transaction():
        if over is None:
            name, taken = text.name(name), {name_key(shelved.name) for shelved in shelf_of(user)}
            if len(taken) >= MOST_LIBRARIES:
                raise Refusal(f"A shelf holds {MOST_LIBRARIES} libraries. Delete one first.")
            over = Shelved(owner=user, name=copy_name(name, taken) if name_key(name) in taken else name)
        elif unless_changed and not _is_as_read(over):
            raise Overtaken
        over.file, over.summary = file, summary
        over.save()
        return over


def _is_as_read(shelved: Shelved) -> bool:
    return (
        Shelved.objects.select_for_update()
        .filter(pk=shelved.pk, name=shelved.name, updated_at=shelved.updated_at)
        .exists()
    )


def shelve_campaigns(actor: Seat, name: str = "", over: str = "") -> Shelved:
    require_gm(actor)
    assert actor.user
    replaced = shelved_for(actor.user, over) if over else None
    return shelve(actor.user, contents_for(actor), name or actor.campaign.name, replaced)


def shelve_copy(user: User, library_id: str = "", name: str = "") -> Shelved:
    """Of a library on the shelf, or else of the starter library."""
    if not library_id:
        return shelve(user, first_contents(), name or starter_file()["name"])
    original = shelved_for(user, library_id)
    return shelve(user, contents_of(original), name or original.name)


def rename_shelved(user: User, library_id: str, name: str) -> Shelved:
    with write_transaction():
        shelved, name = shelved_for(user, library_id), text.name(name)
        if any(name_key(other.name) == name_key(name) for other in shelf_of(user).exclude(pk=library_id)):
            raise Refusal(f"Your shelf has a library called {name} already. Pick another name.", "name")
        shelved.name = name
        shelved.save(update_fields=["name"])
        return shelved


def delete_shelved(user: User, library_id: str) -> None:
    """Campaigns that began from it have copies of their own."""
    with write_transaction():
        shelved_for(user, library_id).delete()
