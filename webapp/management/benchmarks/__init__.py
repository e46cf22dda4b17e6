"""A module for each benchmark, with HELP, add_arguments(parser), and run(**options) that gives tables by title."""

from collections.abc import Mapping, Sequence

Table = Sequence[Mapping[str, str | float]]

NAMES = [
    "municipal",
    "lexical",
    "speed",
    "commands",
    "site",
    "api",
    "workers",
    "load",
    "faults",
    "disk",
    "memory",
    "backup",
    "gpt",
    "anonymising",
    "reading",
    "checks",
    "align",
    "pivot",
    "asset",
    "translator",
]


def counts(found: Mapping[str, int]) -> Table:
    return [{"what": what, "count": count} for what, count in found.items()]
