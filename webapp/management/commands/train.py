from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.training.recipe import known_names, read_recipe
from simplify_engine.training.workshop import Workshop, report
from webapp.management.base import Command as BaseCommand
from webapp.management.recipes import add_recipe


class Command(BaseCommand):
    help = "Train and convert a recipe's models, and write a profile for each system. It carries on where it stopped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_recipe(parser, "systems or models; default: all")

    def run(self, recipe: Path, names: list[str], data: Path, work: Path, **options: Any) -> None:
        workshop = Workshop(read_recipe(recipe), data, work)
        models, systems = workshop.recipe.models, workshop.recipe.systems
        everything = list(dict.fromkeys([*models, *systems]))
        wanted = known_names(names or everything, everything)
        for run in range(1, workshop.recipe.runs + 1):
            for name in filter(models.__contains__, wanted):
                folder = workshop.model(name, run)
                self.print_json([{"model": name, "run": run, "folder": str(folder), **report(folder)}])
            for name in filter(systems.__contains__, wanted):
                self.print_json([{"system": name, "run": run, "profile": str(workshop.system(name, run))}])
