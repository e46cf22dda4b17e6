"""What the pipeline costs, as a multiple of a bare spaCy parse of the same sentences in the same run."""

import sys
import time
from collections.abc import Callable, Sequence

from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.formats.reading import read
from simplify_engine.i18n import gettext as _
from simplify_engine.pipeline import Simplifier
from simplify_engine.text.parsing import parser

_SCALE = 10


def benchmark(sentences: Sequence[str], simplify: Callable[[Sequence[str]], list[str]]) -> list[dict[str, str | float]]:
    """A row for a tenth of the sentences and one for all of them.

    The large size is not the small one repeated, since the pipeline handles a repeated sentence only once.
    Seconds are processor time, which counts every thread and hardly depends on what else the machine is doing.
    """
    distinct = list(dict.fromkeys(sentences))
    if len(distinct) < _SCALE:
        raise BadInput(_("Measuring speed takes at least {count} different sentences.").format(count=_SCALE))
    large = distinct[: len(distinct) // _SCALE * _SCALE]
    for warm_up in (_bare_parse, simplify):
        warm_up(large[1::_SCALE])
    # The small size goes first, as the peak of memory only ever rises.
    return [_row("1x", large[::_SCALE], simplify), _row(f"{_SCALE}x", large, simplify)]


def _row(size: str, sentences: Sequence[str], simplify: Callable[[Sequence[str]], object]) -> dict[str, str | float]:
    parsing, simplifying = _seconds(_bare_parse, sentences), _seconds(simplify, sentences)
    return {
        "size": size,
        "sentences": len(sentences),
        "parse_seconds": parsing,
        "pipeline_seconds": simplifying,
        "ratio": simplifying / parsing,
        "sentences_per_second": len(sentences) / simplifying,
        "peak_mb": _peak_megabytes(),
    }


def seconds_to_simplify(files: Sequence[File]) -> float:
    """On the clock, from each file to its first drafts."""
    start = time.perf_counter()
    for file in files:
        Simplifier().simplify_blocks(read(file).blocks)
    return time.perf_counter() - start


def _bare_parse(sentences: Sequence[str]) -> None:
    list(parser().pipe(sentences, batch_size=64))


def _seconds(work: Callable[[Sequence[str]], object], sentences: Sequence[str]) -> float:
    start = time.process_time()
    work(sentences)
    return max(time.process_time() - start, time.get_clock_info("process_time").resolution)


def _peak_megabytes() -> float:
    import resource

    return megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)


def megabytes(maxrss: int) -> float:
    """macOS counts a process's peak of memory in bytes, and Linux in kilobytes."""
    return maxrss / (2**20 if sys.platform == "darwin" else 2**10)
