from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.engines.pivot.profiles import DEFAULT_DOMAIN, DEFAULT_PROFILE, install_domain, read_profile
from webapp.management.base import Command as BaseCommand


class Command(BaseCommand):
    help = "Fetch and convert the pivot engine's models, and print where each stage is."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "profile", type=Path, nargs="?", default=DEFAULT_PROFILE, metavar="PROFILE.toml", help="default: opus-mt"
        )
        parser.add_argument("--domain", default=DEFAULT_DOMAIN, help="the name by which a letter chooses it")

    def run(self, profile: Path, domain: str, **options: Any) -> None:
        for role, stage in install_domain(domain, read_profile(profile)).stages.items():
            self.stdout.write(f"{role}\t{stage.model}")
