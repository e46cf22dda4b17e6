"""Pages of a list that may be too long to count."""

from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet

from webapp.ids import ids_in

PAGES_AHEAD = 20


class _Ahead(Paginator):  # type: ignore[type-arg]
    def __init__(self, rows: QuerySet[Any], size: int, most: int) -> None:
        super().__init__(rows, size)
        self.rows, self.most = rows, most

    @cached_property
    def count(self) -> int:
        return self.rows[: self.most].count()

    @property
    def has_more(self) -> bool:
        """Than were counted, so that the number of pages is not known."""
        return self.count == self.most


def page_of(rows: QuerySet[Any], size: int, wanted: str | None, *, searching: bool = False) -> "Page[Any]":
    """Counts only some pages past the wanted one, and in a search, where each row is dear, only one row."""
    [number] = ids_in([(wanted or "")[:9]]) or [1]
    number = max(number, 1)
    return _Ahead(rows, size, size * (number if searching else number + PAGES_AHEAD) + 1).get_page(number)
