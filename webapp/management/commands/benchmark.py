import signal
from argparse import ArgumentParser
from importlib import import_module
from typing import Any

from webapp.management import benchmarks
from webapp.management.base import Command as BaseCommand
from webapp.management.base import OneLineParser


class Command(BaseCommand):
    help = "Measure quality and speed, on data given by path."

    def add_arguments(self, parser: ArgumentParser) -> None:
        choices = parser.add_subparsers(metavar="NAME", required=True, parser_class=OneLineParser)
        for name in benchmarks.NAMES:
            module = import_module(f"{benchmarks.__name__}.{name}")
            own = choices.add_parser(name, help=module.HELP, description=module.HELP)
            own.add_argument("--json", action="store_true", help="print JSON Lines rather than tables")
            own.set_defaults(measure=module.run)
            module.add_arguments(own)

    def run(self, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it stops what it has started.
        for title, rows in options["measure"](**options).items():
            if options["json"]:
                self.print_json({"table": title, **row} for row in rows)
            else:
                self.stdout.write(f"{title}\n\n{_as_markdown(rows)}\n\n")


def _as_markdown(rows: benchmarks.Table) -> str:
    names = list(dict.fromkeys(name for row in rows for name in row))
    lines = [names, *([_shown(row.get(name, "")) for name in names] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _shown(value: str | float) -> str:
    if isinstance(value, float):
        return f"{value:.3f}" if abs(value) < 1 else f"{value:.2f}" if abs(value) < 10 else f"{value:.1f}"
    return str(value)
