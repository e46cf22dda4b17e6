"""The rows of the tables in data/nl/lexicon."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from simplify_engine.lexicon.conditions import Condition
from simplify_engine.lexicon.wordings import Adjective, Noun, Phrase, Verb, Wording
from simplify_engine.tables import DATA_DIR, read_table


@dataclass(frozen=True, eq=False)
class Entry:
    hard: Wording
    safe: tuple[Wording, ...]
    """Substitutes that a draft may use, best first."""
    offered: tuple[Wording, ...]
    """Substitutes that only an editor may choose."""
    hints: tuple[str, ...]
    """Plainer words that only fit if the editor rewrites the sentence."""
    conditions: tuple[Condition, ...]
    explanation: str
    legal: bool
    example: str

    @property
    def substitutes(self) -> tuple[Wording, ...]:
        return self.safe + self.offered

    @property
    def alternatives(self) -> tuple[str, ...]:
        """As a dictionary gives them."""
        return tuple(substitute.label for substitute in self.substitutes) + self.hints


def _read_term(notation: str) -> Wording:
    return Noun.read(notation) if notation.startswith(("de ", "het ")) else Phrase.read(notation)


# A table's name begins with the sort of word that it holds.
_READERS: dict[str, Callable[[str], Wording]] = {
    "terms": _read_term,
    "phrases": Phrase.read,
    "verbs": Verb.read,
    "nouns": Noun.read,
    "adjectives": Adjective.read,
}


def _items(cell: str) -> list[str]:
    return [item.strip() for item in cell.split(";") if item.strip()]


def _read_row(row: dict[str, str], sort: str) -> list[Entry]:
    read, offers = _READERS[sort], _items(row.get("offer", ""))
    return [
        Entry(
            hard=read(word),
            safe=tuple(map(read, _items(row.get("apply", "")))),
            offered=tuple(read(offer) for offer in offers if not offer.startswith("~")),
            hints=tuple(offer[1:] for offer in offers if offer.startswith("~")),
            conditions=tuple(map(Condition.read, _items(row["when"]))),
            explanation=row.get("explanation", ""),
            legal=sort == "terms",
            example=row["example"],
        )
        for word in _items(row["word"])
    ]


def _read_entries(path: Path, sort: str) -> Iterator[Entry]:
    for row in read_table(path):
        try:
            yield from _read_row(row, sort)
        except ValueError as error:
            raise ValueError(f"{path.name}, {row['word']}: {error}") from error


@cache
def entries() -> tuple[Entry, ...]:
    """Every entry. Of two that fit the same words, the earlier counts."""
    folder = DATA_DIR / "nl" / "lexicon"
    tables = [(path, sort) for sort in _READERS for path in sorted(folder.glob(f"{sort}*.tsv"))]
    return tuple(entry for path, sort in tables for entry in _read_entries(path, sort))
