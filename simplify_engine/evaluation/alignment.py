"""How well sentences are aligned, on letters whose links are known."""

import json
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path

from simplify_engine.corpus.align import Line, Link, align, amsterdam, lines_of, meaning, weighing
from simplify_engine.corpus.align.lines import Part
from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.formats.reading import read
from simplify_engine.i18n import gettext as _
from simplify_engine.tables import DATA_DIR

ROUNDS = sorted((DATA_DIR / "nl" / "alignment").glob("round-*.txt"))

_MARKED = re.compile(r"\{([\d,]*)\}([^{\n]+)")


@dataclass(frozen=True)
class Case:
    source: list[Line]
    simple: list[Line]
    links: set[tuple[str, str]]
    unscored: set[str]
    """Sentences, such as headings, whose links count neither as right nor as wrong."""

    def scored(self, links: Iterable[Link]) -> set[tuple[str, str]]:
        """A link of two sentences to three counts as six."""
        indexes = (each for link in links for each in product(link.source, link.simple))
        texts = {(self.source[old].text, self.simple[new].text) for old, new in indexes}
        return {pair for pair in texts if self.unscored.isdisjoint(pair)}


def read_cases(path: Path) -> list[Case]:
    """A file like our rounds, or a folder with NAME.original.txt, NAME.simple.txt and NAME.links.json."""
    if path.is_dir():
        cases = [_from_files(links) for links in sorted(path.glob("*.links.json"))]
    else:
        letters = re.split(r"(?m)^=== \w+\n", path.read_text(encoding="utf-8"))[1:]
        cases = [_from_marked(*both) for both in zip(letters[::2], letters[1::2], strict=False)]
    if not cases:
        raise BadInput(_("{path} holds no letters with links.").format(path=path))
    return cases


def _lines(data: bytes) -> list[Line]:
    return lines_of(read(File("letter.txt", data)).blocks)


def _from_files(path: Path) -> Case:
    name = path.name.removesuffix(".links.json")
    known = json.loads(path.read_bytes())
    source, simple = (_lines(path.with_name(f"{name}.{side}.txt").read_bytes()) for side in ("original", "simple"))
    unscored = {text.removeprefix("- ") for text in known.get("ignore", [])}
    return Case(source, simple, {(old, new) for old, new in known["links"]}, unscored)


def _from_marked(original: str, rewrite: str) -> Case:
    old, new = ([(marks, text.strip()) for marks, text in _MARKED.findall(side)] for side in (original, rewrite))
    source, simple = (_lines(_MARKED.sub(r"\2", side).encode()) for side in (original, rewrite))
    links = {(dict(old)[number], text) for marks, text in new for number in marks.split(",") if number}
    unscored = {line.text for line in (*source, *simple)} - {text for _marks, text in (*old, *new)}
    return Case(source, simple, links, unscored)


def joined(cases: Sequence[Case]) -> Case:
    """The letters one after the other, as one long text."""
    stride = 1 + max(line.paragraph for case in cases for line in (*case.source, *case.simple))
    source, simple = (
        [replace(line, paragraph=line.paragraph + stride * place) for place, lines in enumerate(side) for line in lines]
        for side in ([case.source for case in cases], [case.simple for case in cases])
    )
    links = {link for case in cases for link in case.links}
    return Case(source, simple, links, {text for case in cases for text in case.unscored})


def _word_overlap(source: Sequence[Line], simple: Sequence[Line]) -> Iterator[Link]:
    old, new = ([set(re.findall(r"\w+", line.text.lower())) for line in lines] for lines in (source, simple))
    for index, words in enumerate(new):
        shares = [len(words & other) / max(1, len(words | other)) for other in old]
        yield Link((shares.index(max(shares)),), (index,))


METHODS: dict[str, Callable[[Sequence[Line], Sequence[Line]], Iterable[Link]]] = {
    "embeddings (default)": align,
    "Amsterdam": partial(align, method="tfidf"),
    "Amsterdam, no clean-up": amsterdam.link,
    "word overlap": _word_overlap,
}


def score(cases: Sequence[Case], found: Sequence[Iterable[Link]]) -> dict[str, float]:
    links = [case.scored(own) for case, own in zip(cases, found, strict=True)]
    right = sum(len(case.links & own) for case, own in zip(cases, links, strict=True))
    given, known = sum(map(len, links)), sum(len(case.links) for case in cases)
    return {
        "precision": right / max(1, given),
        "recall": right / max(1, known),
        "F1": 2 * right / max(1, given + known),
    }


def benchmark(cases: Sequence[Case]) -> list[dict[str, str | float]]:
    rows: list[dict[str, str | float]] = []
    whole = joined(cases)
    for name, method in METHODS.items():
        list(method(cases[0].source, cases[0].simple))  # Loads its models.
        start = time.process_time()
        found = [list(method(case.source, case.simple)) for case in cases]
        seconds = (time.process_time() - start) / len(cases)
        as_one = score([whole], [method(whole.source, whole.simple)])["F1"]
        rows.append({"method": name, **score(cases, found), "F1 as one text": as_one, "CPU s a letter": seconds})
    return rows


def fit(cases: Sequence[Case]) -> weighing.Weights:
    comparisons, linked = [], []
    for case in cases:
        source, simple = ([line for line in lines if line.part is Part.BODY] for lines in (case.source, case.simple))
        comparisons.append(weighing.Comparison(source, simple))
        linked += [(old.text, new.text) in case.links for old, new in product(source, simple)]
    return weighing.fit(comparisons, linked)


def refit() -> None:
    """Learn the aligner's weights from our rounds. The last one stays out, so that its score means something."""
    cases = [case for path in ROUNDS[:-1] for case in read_cases(path)]
    weights = fit([*cases, joined(cases)])
    meaning.WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")
