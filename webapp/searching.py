"""Searching without regard to capitals and accents. Each database's own `icontains` has other ideas about those."""

import re
import unicodedata
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import F, Func, Q, TextField
from django.db.models.lookups import Contains

_ACCENTS = re.compile("[\u0300-\u036f]")


class Bare(Func):
    """A text in lower case, without accents. The indexes of letters/migrations/0003 are on this very expression."""

    output_field = TextField()
    function = "bare"

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        text, params = compiler.compile(self.source_expressions[0])
        stripped = rf"regexp_replace(normalize({text}, NFD), '[\u0300-\u036f]', '', 'g')"
        # Most text is ASCII, and normalising is slow.
        return f"lower(CASE WHEN octet_length({text}) = length({text}) THEN {text} ELSE {stripped} END)", [*params] * 4


def has(field: str, words: str) -> Q:
    return Q(Contains(Bare(F(field)), _bare(words)))


def teach_sqlite(connection: BaseDatabaseWrapper, **_signal: Any) -> None:
    if connection.vendor == "sqlite":
        connection.connection.create_function(Bare.function, 1, _bare, deterministic=True)


def _bare(text: str) -> str:
    return (text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))).lower()
