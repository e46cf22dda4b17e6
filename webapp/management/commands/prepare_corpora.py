from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.training.recipe import known_names, read_recipe
from simplify_engine.training.workshop import Workshop, report
from webapp.management.base import Command as BaseCommand
from webapp.management.recipes import add_recipe


class Command(BaseCommand):
    help = "Clean, shuffle and split a recipe's corpora, and select its in-domain pairs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_recipe(parser, "corpora or selections; default: all")

    def run(self, recipe: Path, names: list[str], data: Path, work: Path, **options: Any) -> None:
        workshop = Workshop(read_recipe(recipe), data, work)
        corpora = [*workshop.recipe.corpora, *workshop.recipe.selections]
        for name in known_names(names or corpora, corpora):
            folder = workshop.corpus(name)
            self.print_json([{"corpus": name, "folder": str(folder), **report(folder)}])
