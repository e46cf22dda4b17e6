from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table, counts
from webapp.management.benchmarks.proving import add_site, load_sentences, positive

HELP = "Kill a throwaway site's processes at random while letters are drafted and edited, and count the damage."


def add_arguments(parser: ArgumentParser) -> None:
    add_site(parser)
    parser.add_argument("--kills", type=positive, default=100)
    parser.add_argument("--letters", type=positive, default=200)
    parser.add_argument("--seed", type=int, default=0)


def run(sentences: Path, stack: bool, kills: int, letters: int, seed: int, **options: Any) -> dict[str, Table]:
    from webapp.proofs.faults import crashing_letter, random_kills

    lines = load_sentences(sentences)
    return {
        "Random kills": counts(random_kills(lines, stack, kills, letters, seed)),
        "A letter that crashes its worker": [crashing_letter(lines, stack)],
    }
