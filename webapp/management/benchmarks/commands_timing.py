"""What each text command costs from start to exit, and what its library call costs once the models are loaded."""

import csv
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from simplify_engine.checks.findings import Pair
from simplify_engine.checks.suite import check_all
from simplify_engine.corpus.align import align, lines_of
from simplify_engine.corpus.pairs import read_pairs
from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.evaluation.formats import as_letter
from simplify_engine.evaluation.speed import megabytes
from simplify_engine.formats.blocks import Block
from simplify_engine.formats.reading import read
from simplify_engine.formats.writing import write
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import Knowledge
from simplify_engine.pipeline import Simplifier
from simplify_engine.readability import measure
from simplify_engine.readability.lint import lint
from simplify_engine.substitution.instances import Instance
from simplify_engine.substitution.systems import substitutes
from simplify_engine.text.sentences import split_sentences
from simplify_engine.text.spans import Span
from webapp.management.base import load
from webapp.management.benchmarks import Table

_WARM_UP = 100


@dataclass(frozen=True)
class Sample:
    """Sentences and their drafts, which `save` puts in a folder in each form that a command reads."""

    folder: Path
    sentences: Sequence[str]
    drafts: Sequence[str]
    english: Sequence[str]

    def save(self) -> None:
        self.folder.mkdir()
        for name, lines in {
            "lines.txt": self.sentences,
            "english.txt": self.english,
            "pairs.jsonl": [json.dumps({"source": pair.source, "draft": pair.draft}) for pair in self.pairs()],
            "words.tsv": [f"{text}\t{word.of(text)}" for text, word in self.longest_words()],
        }.items():
            (self.folder / name).write_text("\n".join(lines), encoding="utf-8")
        (self.folder / "letter.docx").write_bytes(as_letter(self.sentences, ".docx").data)
        (self.folder / "plain.docx").write_bytes(as_letter(self.drafts, ".docx").data)
        with (self.folder / "pairs.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("Complex", "Simple"), *((pair.source, pair.draft) for pair in self.pairs())])

    def pairs(self) -> list[Pair]:
        return list(map(Pair, self.sentences, self.drafts))

    def longest_words(self) -> list[tuple[str, Span]]:
        found = ((text, [Span(*word.span()) for word in re.finditer(r"\w+", text)]) for text in self.sentences)
        return [(text, max(words, key=lambda word: word.end - word.start)) for text, words in found if words]

    def blocks(self, name: str = "letter.docx") -> list[Block]:
        return read(load(self.folder / name)).blocks


def _simplify_to_docx(sample: Sample) -> bytes:
    return write(load(sample.folder / "letter.docx"), Simplifier().simplify_blocks(sample.blocks()), ".docx")


def _simplify_with_examples(sample: Sample) -> list[Block]:
    knowledge = Knowledge(read_pairs(load(sample.folder / "pairs.csv")))
    return Simplifier(knowledge=knowledge).simplify_blocks(sample.blocks())


_ENGLISH = "simplify english.txt --lines --lang en"
_JOBS: dict[str, Callable[[Sample], object] | None] = {
    "--help": None,
    "extract letter.docx": lambda sample: [split_sentences(block.text) for block in sample.blocks()],
    "readability letter.docx": lambda sample: [measure(block.text) for block in sample.blocks()],
    "readability letter.docx --lint": lambda sample: lint(sample.sentences),
    "check_pairs pairs.jsonl": lambda sample: check_all(sample.pairs()),
    "simplify lines.txt --lines": lambda sample: Simplifier().simplify(sample.sentences),
    "simplify letter.docx -o out.docx": _simplify_to_docx,
    "simplify letter.docx --examples pairs.csv": _simplify_with_examples,
    _ENGLISH: lambda sample: Simplifier(lang="en").simplify(sample.english),
    "substitute words.tsv": lambda sample: list(substitutes([Instance(*at) for at in sample.longest_words()], "nl")),
    "align letter.docx plain.docx": lambda sample: align(
        lines_of(sample.blocks()), lines_of(sample.blocks("plain.docx"))
    ),
}


def benchmark(dutch: Sequence[str], english: Sequence[str] | None, sizes: Sequence[int], only: str) -> dict[str, Table]:
    """A column for each size. No two sizes share a sentence, since words that were seen before cost less."""
    needed = _WARM_UP + sum(sizes)
    if min(sizes) < 1 or len(dutch) < needed or (english is not None and len(english) < needed):
        raise BadInput(_("Measuring speed takes at least {count} different sentences.").format(count=needed))
    jobs = {name: call for name, call in _JOBS.items() if name.startswith(only) and (english or name != _ENGLISH)}
    with TemporaryDirectory(prefix="klaartaal-") as folder:
        warm_up, *samples = _samples(Path(folder), dutch[:needed], english or [], [_WARM_UP, *sizes])
        columns = dict(zip(map(str, sizes), samples, strict=True))
        # The commands go first: a process starts with the peak of memory of the one that started it.
        runs = {name: {size: _run(name, sample.folder) for size, sample in columns.items()} for name in jobs}
        calls = {name: _call(call, warm_up, columns) for name, call in jobs.items() if call}
    seconds = {name: {size: run[0] for size, run in own.items()} for name, own in runs.items()}
    memory = {name: {size: round(run[1]) for size, run in own.items()} for name, own in runs.items()}
    tables: dict[str, Mapping[str, Mapping[str, float]]] = {
        "Commands, in seconds": seconds,
        "Library, in seconds": calls,
        "Commands' peak memory, in MB": memory,
    }
    return {title: [{"command": name, **row} for name, row in rows.items()] for title, rows in tables.items()}


def _samples(folder: Path, dutch: Sequence[str], english: Sequence[str], sizes: Sequence[int]) -> list[Sample]:
    (folder / "lines.txt").write_text("\n".join(dutch), encoding="utf-8")
    _run("simplify lines.txt --lines -o drafts.txt", folder)
    drafts = (folder / "drafts.txt").read_text(encoding="utf-8").splitlines()
    samples, start = [], 0
    for size in sizes:
        own = slice(start, start + size)
        samples.append(Sample(folder / str(start), dutch[own], drafts[own], english[own]))
        samples[-1].save()
        start += size
    return samples


def _run(command: str, folder: Path) -> tuple[float, float]:
    """The processor time of the command and its children, and its peak of memory."""
    root = str(Path(__file__).parents[3])
    with subprocess.Popen(
        [sys.executable, "-m", "webapp.cli", *command.split()],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": root},
        stdout=subprocess.DEVNULL,
    ) as process:
        _id, status, usage = os.wait4(process.pid, 0)
    if status:
        raise Unavailable(_("The command '{command}' failed.").format(command=command))
    return usage.ru_utime + usage.ru_stime, megabytes(usage.ru_maxrss)


def _call(call: Callable[[Sample], object], warm_up: Sample, samples: dict[str, Sample]) -> dict[str, float]:
    call(warm_up)
    seconds = {}
    for size, sample in samples.items():
        start = time.process_time()
        call(sample)
        seconds[size] = time.process_time() - start
    return seconds
