"""The forms that scripts rely on."""

import json
import os
import subprocess
import sys
from pathlib import Path

import docx
import pytest
from django.core.management import execute_from_command_line

MANAGE = Path(__file__).parents[3] / "manage.py"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, content in files.items():
            Path(name.replace("_", ".")).write_bytes(content.encode() if isinstance(content, str) else content)
        try:
            execute_from_command_line(["klaartaal", *command.split()])
        except SystemExit as stop:
            return stop.code, capsys.readouterr()
        return 0, capsys.readouterr()

    return run


def records(output):
    return [json.loads(line) for line in output.out.splitlines()]


def test_simplify_prints_the_letter(run):
    status, output = run("simplify a.txt", a_txt="Uw aanvraag\n\nU dient reeds te betalen. Dank u.\n")
    assert (status, output.out) == (0, "Uw aanvraag\n\nU moet al betalen. Dank u.\n")


def test_simplify_writes_the_format_of_the_outputs_suffix(run):
    run("simplify a.txt -o b.DOCX", a_txt="U dient reeds te betalen.")
    assert docx.Document("b.DOCX").paragraphs[0].text == "U moet al betalen."


def test_simplify_gives_exactly_one_line_for_each_line(run):
    _, output = run("simplify a.txt --lines --engine lexical", a_txt="Het is reeds\u2028laat.\r\n\r\nJa.\x0cNee.")
    assert output.out.split("\n") == ["Het is al laat.", "", "Ja. Nee.", ""]


def test_examples_act_as_verified_pairs(run):
    pairs = "Complex;Simple\nU dient € 5 te voldoen.;U moet € 5 aan ons betalen.\n"
    _, output = run("simplify a.txt --lines --examples p.csv", a_txt="U dient € 9 te voldoen.", p_csv=pairs)
    assert output.out == "U moet € 9 aan ons betalen.\n"


def test_extract_prints_a_block_a_line(run):
    _, output = run("extract a.md", a_md="# Kop\n\nZie art. 4:5. Bel dhr. Smit.")
    assert [(block["kind"], block["sentences"]) for block in records(output)] == [
        ("heading", ["Kop"]),
        ("paragraph", ["Zie art. 4:5.", "Bel dhr. Smit."]),
    ]


def test_findings_do_not_change_the_exit_status(run):
    pairs = [{"source": "Betaal € 12.", "draft": draft} for draft in ("Betaal € 21.", "Betaal 12 euro.")]
    status, output = run("check_pairs a.jsonl", a_jsonl="\n".join(map(json.dumps, pairs)))
    wrong, right = ([(f["check"], f["severity"]) for f in line["findings"]] for line in records(output))
    assert (status, wrong, right) == (0, [("facts", "error")], [])


def test_readability_counts_a_letter_or_each_line(run):
    [letter] = records(run("readability a.txt", a_txt="Ik loop even.\n\nWij gaan naar huis.\n")[1])
    assert (letter["sentences"], letter["words"], letter["syllables"]) == (2, 7, 8)
    assert letter["flesch"] == pytest.approx(206.84 - 0.93 * 7 / 2 - 77 * 8 / 7, abs=0.01)
    assert [line["words"] for line in records(run("readability a.txt --lines")[1])] == [3, 0, 4]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simplify weg.txt", "weg.txt"),
        ("simplify a.txt --engine toverstaf", "toverstaf"),
        ("simplify a.txt -o a.txt", "overschrijven"),
        ("simplify a.txt -o b.xyz", ".docx"),
        ("simplify", "file"),
        ("extract leeg.txt", "leeg"),
        ("extract nep.docx", "geen .docx"),
        ("check_pairs a.txt", "Regel 1"),
        ("benchmark municipal", "PAIRS.csv"),
    ],
)
def test_bad_input_gives_one_line_that_names_the_cause(run, command, cause):
    status, output = run(command, a_txt="Hallo.", leeg_txt="", nep_docx="Dit is gewone tekst.")
    [line] = output.err.splitlines()
    assert status in (1, 2) and cause in line and not output.out


def test_a_command_without_a_model_loads_none_and_leaves_no_site_behind(tmp_path):
    (tmp_path / "a.txt").write_text("Eén café.", encoding="utf-8")
    folders = {"KLAARTAAL_DATA_DIR": str(tmp_path / "data"), "KLAARTAAL_MODEL_DIR": str(tmp_path / "models")}
    for command in ("readability", "extract"):
        arguments = [sys.executable, "-X", "importtime", MANAGE, command, "a.txt"]
        done = subprocess.run(arguments, cwd=tmp_path, env=os.environ | folders | {"LC_ALL": "C"}, capture_output=True)
        assert done.returncode == 0 and b"spacy" not in done.stderr
    assert "Eén café." in done.stdout.decode()
    assert [path.name for path in tmp_path.iterdir()] == ["a.txt"]


def test_the_help_lists_our_commands_and_not_djangos():
    shown = subprocess.check_output([sys.executable, MANAGE, "--help"], text=True)
    assert "check_pairs" in shown and "sqlflush" not in shown
