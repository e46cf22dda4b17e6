import hashlib
import json
import os
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from simplify_engine.corpus.pairs import read_pairs
from simplify_engine.formats.blocks import File
from webapp.audit.models import Event
from webapp.datasets.models import Export


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mask = os.umask(0o022)
    yield lambda command: call_command(*command.split())
    os.umask(mask)


@pytest.mark.parametrize("method", ["", "--method tfidf"])
def test_align_prints_a_link_a_line(run, capsys, method):
    Path("a.txt").write_text("De brug is wegens onderhoud gesloten. De markt verhuist naar het plein.")
    Path("b.txt").write_text("De markt gaat naar het plein. De brug is dicht voor onderhoud.")
    run(f"align a.txt b.txt {method}")
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"source": ["De brug is wegens onderhoud gesloten."], "simple": ["De brug is dicht voor onderhoud."]},
        {"source": ["De markt verhuist naar het plein."], "simple": ["De markt gaat naar het plein."]},
    ]


def test_export_pairs_writes_an_anonymised_private_file_that_training_reads(approved, run):
    run("export_pairs out.CSV --team belastingen --since 1-1-2020")
    assert read_pairs(File("out.csv", Path("out.CSV").read_bytes()))[0].source == "Geachte mevrouw [NAME],"
    assert Path("out.CSV").stat().st_mode & 0o077 == 0
    run("export_pairs out.zip --splits --keep-personal-data")
    assert ZipFile("out.zip").read("train.complex.txt").startswith(b"Geachte mevrouw Wolterink,\n")
    assert list(Event.objects.filter(via="command").order_by("pk").values_list("action", "part", "count")) == [
        ("export", "anonymised", 4),
        ("export", "personal", 4),
    ]
    assert hashlib.sha256(Path("out.CSV").read_bytes()).hexdigest() in Export.objects.last().digests


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("align leeg.txt leeg.txt", "leeg.txt: "),
        ("align weg.txt leeg.txt", "weg.txt"),
        ("export_pairs out.doc", ".csv"),
        ("export_pairs out.csv --splits", ".zip"),
        ("export_pairs out.csv --team Wonen", "Wonen"),
        ("export_pairs out.csv --since gisteren", "--since"),
        ("export_pairs out.csv", "geen zinsparen"),
    ],
)
def test_bad_input_gives_one_line_and_no_file(db, run, capsys, command, cause):
    Path("leeg.txt").touch()
    with pytest.raises(SystemExit, match="1"):
        run(command)
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line and not list(Path().glob("out.*"))
