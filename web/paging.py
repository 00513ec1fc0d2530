"""Lists on a page that can grow long."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import QueryDict

Row = TypeVar("Row")
Other = TypeVar("Other")


@dataclass(frozen=True)
class Page(Generic[Row]):
    name: str
    """Of the query's parameter that picks it, so that two lists on one page are turned apart."""
    rows: list[Row]
    total: int
    previous: int | None
    next: int | None

    def of(self, rows: list[Other]) -> "Page[Other]":
        """The same page, with what its rows stand for."""
        return Page(self.name, rows, self.total, self.previous, self.next)


def page_of(rows: Sequence[Row] | QuerySet[Any, Row], query: QueryDict, name: str, size: int) -> Page[Row]:
    """A page that is past the end gives the last."""
    paginator = Paginator(rows, size)
    page = paginator.get_page(query.get(name))
    return Page(
        name=name,
        rows=list(page) if paginator.count else [],
        total=paginator.count,
        previous=page.previous_page_number() if page.has_previous() else None,
        next=page.next_page_number() if page.has_next() else None,
    )
