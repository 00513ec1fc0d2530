"""A change to a library is checked before the lock is taken, since in a large one that takes seconds."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.access import require_gm
from campaigns.allowances import require_space_in
from campaigns.models import Seat
from campaigns.writing import Writing, as_it_stands, writing
from libraries import models
from libraries.access import library_for
from web.hooks import call_each
from web.ids import new_id
from web.transactions import Overtaken


class LibraryChange:
    """Make one before reading the library, in an action that runs `again_if_overtaken`."""

    def __init__(self, actor: Seat, *, adds: bool) -> None:
        self.gm = as_it_stands(actor)
        require_gm(self.gm)
        if adds:
            require_space_in(self.gm)
        self.library = models.Library.objects.get(campaign=self.gm.campaign_id)

    @contextmanager
    def writing(self) -> Iterator[Writing]:
        with writing(self.gm, gm=True) as write:
            unchanged = models.Library.objects.filter(pk=self.library.pk, edition=self.library.edition)
            if not unchanged.update(edition=new_id()):
                raise Overtaken
            yield write
        library_for(self.gm)  # Read now, or the next roll would read it while it held the lock.
        call_each("THRICE_AFTER_A_CHANGE_TO_THE_LIBRARY", self.gm)
