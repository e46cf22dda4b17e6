"""How fast letters get their drafts: in the library, on one worker and on two."""

import os
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from statistics import median

from simplify_engine.evaluation.speed import seconds_to_simplify
from simplify_engine.formats.blocks import File
from webapp.management.benchmarks import Table
from webapp.proofs.editor import Editor
from webapp.proofs.letters import USUAL_LENGTH, word_letters
from webapp.proofs.site import Site, running_site, wait_until
from webapp.review.models import Candidate

WARM_UP = 10


def throughput(sentences: Sequence[str], stack: bool, letters: int) -> dict[str, Table]:
    """Each way gets the same letters in a fresh process, after the same ones to warm up."""
    files = list(islice(word_letters(sentences), WARM_UP + letters))
    seconds = {"library": _in_the_library(files)}
    for workers in (1, 2):
        with running_site(stack, workers) as site:
            editor = site.editor()
            _seconds_to_draft(site, editor, files[:WARM_UP])
            seconds[f"workers: {workers}"] = _seconds_to_draft(site, editor, files[WARM_UP:])
            if workers == 1:
                waits = [_first_drafts(site, editor, sentences, length) for length in (10, 200, 2000)]
    speeds: Table = [
        {
            "through": way,
            "seconds": taken,
            "sentences a second": letters * USUAL_LENGTH / taken,
            "time beside the library": taken / seconds["library"],
            "speed beside one worker": seconds["workers: 1"] / taken,
        }
        for way, taken in seconds.items()
    ]
    return {f"{letters} letters": speeds, "Seconds from uploading one letter": waits}


def _in_the_library(files: Sequence[File]) -> float:
    os.environ["OMP_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        process.submit(seconds_to_simplify, files[:WARM_UP]).result()
        return process.submit(seconds_to_simplify, files[WARM_UP:]).result()


def _seconds_to_draft(site: Site, editor: Editor, files: Sequence[File]) -> float:
    start = time.perf_counter()
    editor.upload(files)
    site.wait_for_drafts()
    return time.perf_counter() - start


def _first_drafts(site: Site, editor: Editor, sentences: Sequence[str], length: int) -> dict[str, float]:
    def timed(file: File) -> tuple[float, float]:
        start = time.perf_counter()
        drafts = Candidate.objects.filter(sentence__block__letter=editor.upload([file]))
        wait_until(drafts.exists, pause=0.01)
        first = time.perf_counter() - start
        site.wait_for_drafts()
        return first, time.perf_counter() - start

    first, last = zip(*map(timed, islice(word_letters(sentences, length, seed=length), 3)), strict=True)
    return {"sentences": length, "first drafts": median(first), "all drafts": median(last)}
