from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

Advance = Callable[[int], None]
Progress = Callable[[str, int], AbstractContextManager[Advance]]
"""Given a step's name and its size, it yields what to call with each amount done."""


@contextmanager
def unseen(label: str, size: int) -> Iterator[Advance]:
    yield lambda done: None
