from argparse import ArgumentParser
from pathlib import Path


def add_recipe(parser: ArgumentParser, names_help: str) -> None:
    parser.add_argument(
        "recipe", type=Path, metavar="RECIPE", help="a TOML file, or municipal, medical, verified, small"
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=names_help)
    parser.add_argument("--data", type=Path, default=Path(), metavar="FOLDER", help="where the recipe's files are")
    parser.add_argument("--work", type=Path, required=True, metavar="FOLDER", help="where the results go")
