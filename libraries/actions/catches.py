"""The list of suggested catches."""

from typing import Any

from campaigns.models import Audience, Seat
from libraries.access import catches_for, found_in
from libraries.actions.changing import LibraryChange
from libraries.kinds.catches import amend_catch
from libraries.models import Catch
from web.transactions import again_if_overtaken


@again_if_overtaken
def save_catch(actor: Seat, catch_id: str | None, **changes: Any) -> Catch:
    change = LibraryChange(actor, adds=not catch_id)
    catches = catches_for(change.gm)
    catch = found_in(catches, catch_id) if catch_id else Catch(library=change.library)
    amend_catch(catch, changes, catches.values())
    with change.writing() as write:
        catch.save()
        write.touch(audience=Audience.GM)
    return catch
