"""Commands that need no model load none, which keeps them quick. Each runs in a process of its own."""

import json
import os
import subprocess
import sys

import pytest

from simplify_engine.evaluation.sample_pdf import Text, write_pdf

MODELS = {"spacy", "thinc", "ctranslate2", "tokenizers", "torch", "wordfreq"}
SERVICES = {"celery", "redis", "ninja", "psycopg"}
PROGRAM = """
import atexit, json, pathlib, sys
atexit.register(lambda: pathlib.Path("modules.json").write_text(json.dumps(list(sys.modules))))
from webapp.cli import main
main()
"""


@pytest.fixture
def imported_by(tmp_path, pytestconfig):
    (tmp_path / "brief.txt").write_text("Geachte heer,\n\nU dient reeds te betalen.\n")
    (tmp_path / "brief.pdf").write_bytes(write_pdf([[Text("U dient reeds te betalen.", 70, 100)]]))
    (tmp_path / "pairs.jsonl").write_text('{"source": "U betaalt 5 euro.", "draft": "U betaalt 6 euro."}\n')
    environment = {name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")}
    environment |= {"KLAARTAAL_DATA_DIR": str(tmp_path), "PYTHONPATH": str(pytestconfig.rootpath)}

    def imported_by(command):
        subprocess.run([sys.executable, "-c", PROGRAM, *command.split()], cwd=tmp_path, env=environment, check=True)
        return set(json.loads((tmp_path / "modules.json").read_text()))

    return imported_by


@pytest.mark.parametrize("command", ["--help", "benchmark --help", "simplify --help"])
def test_help_loads_no_model_and_no_service(imported_by, command):
    assert imported_by(command) & (MODELS | SERVICES) == set()


@pytest.mark.parametrize("command", ["extract brief.txt", "extract brief.pdf", "readability brief.txt"])
def test_reading_a_letter_loads_neither_a_model_nor_the_site(imported_by, command):
    assert imported_by(command) & {*MODELS, *SERVICES, "numpy", "pypdfium2", "webapp.letters.models"} == set()


def test_checking_a_close_draft_loads_only_the_parser(imported_by):
    modules = imported_by("check_pairs pairs.jsonl")
    assert "spacy" in modules
    assert modules & {"ctranslate2", "tokenizers", *SERVICES} == set()
