"""English simplification against ASSET's rewrites (Alva-Manchego and others, 2020)."""

from collections.abc import Callable, Mapping, Sequence

from simplify_engine.errors import BadInput
from simplify_engine.evaluation.bleu import bleu
from simplify_engine.evaluation.municipal import Row
from simplify_engine.evaluation.preservation import numbers_kept, relative_length, share_changed
from simplify_engine.evaluation.sari import sari
from simplify_engine.i18n import gettext as _


def benchmark(
    sources: Sequence[str],
    rewrites: Sequence[Sequence[str]],
    systems: Mapping[str, Callable[[Sequence[str]], list[str]]],
) -> list[Row]:
    """`rewrites` has, for each writer, a rewrite of every source."""
    if not sources or {len(own) for own in rewrites} != {len(sources)}:
        raise BadInput(_("This needs sentences, and beside them files of rewrites with as many lines."))
    references = list(zip(*rewrites, strict=True))
    drafted = {"copy": sources} | {name: system(sources) for name, system in systems.items()}
    return [
        {
            "system": name,
            "sari": (scores := sari(sources, drafts, references)).score,
            **scores._asdict(),
            "bleu": bleu(drafts, references),
            "numbers": numbers_kept(sources, drafts),
            "length": relative_length(sources, drafts),
            "changed": share_changed(sources, drafts),
        }
        for name, drafts in drafted.items()
    ]
