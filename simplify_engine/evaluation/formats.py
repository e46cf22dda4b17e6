"""What reading and writing each format costs, for letters of several sizes."""

import gc
import textwrap
import time
import timeit
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from simplify_engine.evaluation.sample_pdf import Text, write_pdf
from simplify_engine.formats.blocks import Block, File, Kind
from simplify_engine.formats.contained import read_contained
from simplify_engine.formats.reading import read
from simplify_engine.formats.writing import keeps_layout, write

_SENTENCES_A_PARAGRAPH = 4
_LINES_A_PAGE = 50
_SUFFIXES = (".docx", ".odt", ".pdf", ".html", ".md", ".txt")


def benchmark(sentences: Sequence[str], sizes: Sequence[int]) -> list[dict[str, str | float]]:
    """A row for each job and a column for each size. Each is the best processor time of three runs."""
    rows: dict[str, dict[str, str | float]] = {}
    for suffix in _SUFFIXES:
        for size in sizes:
            for name, job in _jobs(as_letter(sentences[:size], suffix), suffix):
                rows.setdefault(name, {"job": name})[str(size)] = _best_of(3, job, time.process_time)
    return list(rows.values())


def containment(sentences: Sequence[str]) -> list[dict[str, str | float]]:
    """What reading in a child process adds. It is time on the clock, since other processes do the work."""
    rows: list[dict[str, str | float]] = []
    for suffix in _SUFFIXES:
        letter = as_letter(sentences, suffix)
        plain, contained = (_best_of(30, partial(each, letter), time.perf_counter) for each in (read, read_contained))
        rows.append({"file": suffix, "read": plain, "read_contained": contained})
    return rows


def as_letter(sentences: Sequence[str], suffix: str) -> File:
    starts = range(0, len(sentences), _SENTENCES_A_PARAGRAPH)
    paragraphs = [" ".join(sentences[start : start + _SENTENCES_A_PARAGRAPH]) for start in starts]
    if suffix == ".pdf":
        return File("letter.pdf", _as_pdf(paragraphs))
    blocks = [Block(Kind.PARAGRAPH, text) for text in paragraphs]
    return File(f"letter{suffix}", write(File("letter.txt", b""), blocks, suffix))


def _as_pdf(paragraphs: list[str]) -> bytes:
    printable = (text.encode("cp1252", "replace").decode("cp1252") for text in paragraphs)
    lines = [line for text in printable for line in (*textwrap.wrap(text, 90), "")]
    pages = [lines[start : start + _LINES_A_PAGE] for start in range(0, len(lines), _LINES_A_PAGE)]
    return write_pdf([[Text(line, 70, 100 + 13 * row) for row, line in enumerate(page) if line] for page in pages])


def _jobs(letter: File, suffix: str) -> Iterator[tuple[str, Callable[[], object]]]:
    yield f"read {suffix}", partial(read, letter)
    edited = [replace(block, text=block.text.replace("en ", "e ")) for block in read(letter).blocks]
    if suffix != ".pdf":
        yield f"write {suffix}", partial(write, letter, edited, suffix)
    if keeps_layout(letter.name, suffix):
        yield f"write {suffix}, tracked", partial(write, letter, edited, suffix, tracked=True)


def _best_of(runs: int, job: Callable[[], object], clock: Callable[[], float]) -> float:
    return 1000 * min(timeit.repeat(job, setup=gc.enable, timer=clock, repeat=runs, number=1))
