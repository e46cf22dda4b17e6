"""The table of Vlantis, Gornishka and Wang, "Benchmarking the Simplification of Dutch Municipal Text"."""

from collections.abc import Callable, Mapping, Sequence

from simplify_engine.errors import BadInput
from simplify_engine.evaluation.bleu import bleu
from simplify_engine.evaluation.meteor import meteor
from simplify_engine.evaluation.preservation import numbers_kept, relative_length, share_changed
from simplify_engine.evaluation.sari import sari, sari_hf
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import VerifiedPair
from simplify_engine.readability import Readability, measure
from simplify_engine.tables import read_table

Row = dict[str, str | float]

_COLUMNS = ("sari", "add", "keep", "delete", "sari_hf", "bleu", "meteor", "numbers", "length", "changed", "flesch")


def benchmark(pairs: Sequence[VerifiedPair], systems: Mapping[str, Callable[[Sequence[str]], list[str]]]) -> list[Row]:
    """A row for the unchanged copy, each system, the editors and each published result. A cell may be ""."""
    if not pairs:
        raise BadInput(_("There are no pairs to score."))
    sources, rewrites = [pair.source for pair in pairs], [pair.simple for pair in pairs]
    drafted = [("copy", sources), *((name, system(sources)) for name, system in systems.items())]
    return [
        *(_row(name, _likeness(sources, drafts, rewrites) | _shape(sources, drafts)) for name, drafts in drafted),
        # The editors wrote the references, so their likeness to them says nothing.
        _row("editors", _shape(sources, rewrites)),
        *_published(),
    ]


def _row(system: str, figures: Mapping[str, float]) -> Row:
    return {"system": system, **{column: figures.get(column, "") for column in _COLUMNS}}


def _likeness(sources: Sequence[str], drafts: Sequence[str], rewrites: Sequence[str]) -> dict[str, float]:
    references = [[rewrite] for rewrite in rewrites]
    pooled = sari(sources, drafts, references)
    return {
        "sari": pooled.score,
        **pooled._asdict(),
        "sari_hf": sari_hf(sources, drafts, references),
        "bleu": bleu(drafts, references),
        "meteor": meteor(drafts, references),
    }


def _shape(sources: Sequence[str], drafts: Sequence[str]) -> dict[str, float]:
    flesch = sum(map(measure, drafts), Readability()).flesch
    return {
        "numbers": numbers_kept(sources, drafts),
        "length": relative_length(sources, drafts),
        "changed": share_changed(sources, drafts),
        **({} if flesch is None else {"flesch": flesch}),
    }


def _published() -> list[Row]:
    return [
        _row(f"paper: {row.pop('system')}", {column: float(cell) for column, cell in row.items() if cell})
        for row in read_table("published/municipal.tsv")
    ]
