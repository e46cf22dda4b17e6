from argparse import ArgumentParser
from typing import Any

from webapp.management.benchmarks import Table

HELP = "Time the GPT engine against one request per sentence, on a local mock with a fixed latency."


def add_arguments(parser: ArgumentParser) -> None:
    pass


def run(**options: Any) -> dict[str, Table]:
    from simplify_engine.evaluation.gpt import benchmark

    return {"A letter of 40 sentences": benchmark()}
