"""Text that SQLite stores and PostgreSQL refuses."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from webapp.backups.tables import Column, Row, Table

_TEXT = ("CharField", "SlugField", "TextField", "JSONField")
_SUSPECT_ESCAPE = re.compile(r"\\u(0000|[dD][89a-fA-F])")
# An escaped backslash and a whole pair of surrogates are matched too, so that they are stepped over.
_ESCAPE = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\u0000|\\ud[89a-f]..", re.IGNORECASE)
REPLACEMENT = "\N{REPLACEMENT CHARACTER}"
"""One character for one, so that offsets into the text still hold."""


class Misfits:
    def __init__(self) -> None:
        self._found: dict[str, list[str]] = defaultdict(list)

    def mended(self, table: Table, batches: Iterable[list[Row]]) -> Iterator[list[Row]]:
        texts = [(place, column) for place, column in enumerate(table.columns) if column.kind in _TEXT]
        for batch in batches:
            for place, column in texts:
                if _may_misfit(column, [row[place] for row in batch if isinstance(row[place], str)]):
                    batch = [self._mend(table, place, row) for row in batch]
            yield batch

    def report(self, most_ids: int | None = None) -> list[str]:
        """A line for each column. It names rows and never quotes them."""
        return [
            f"{what}, id {', '.join(ids[:most_ids])}{' …' * (ids[:most_ids] != ids)}"
            for what, ids in self._found.items()
        ]

    def _mend(self, table: Table, place: int, row: Row) -> Row:
        column, text = table.columns[place], row[place]
        if not isinstance(text, str):
            return row
        where = f"{table.name}.{column.name}"
        whole = _without_forbidden_characters(column, text)
        if whole != text:
            self._found[_("{column} has a forbidden character").format(column=where)].append(str(row[0]))
        short = whole[: column.max_length]
        if short != whole:
            message = _("{column} is longer than {limit} characters").format(column=where, limit=column.max_length)
            self._found[message].append(str(row[0]))
        return [*row[:place], short, *row[place + 1 :]]


def _may_misfit(column: Column, texts: list[str]) -> bool:
    """A quick look at a whole batch, since hardly any has a misfit."""
    if column.kind == "JSONField":
        return bool(_SUSPECT_ESCAPE.search("".join(texts)))
    too_long = column.max_length is not None and max(map(len, texts), default=0) > column.max_length
    return too_long or "\0" in "".join(texts)


def _without_forbidden_characters(column: Column, text: str) -> str:
    if column.kind == "JSONField":
        return _ESCAPE.sub(lambda escape: escape[1] or REPLACEMENT, text)
    return text.replace("\0", REPLACEMENT)
