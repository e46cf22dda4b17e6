import sys
from pathlib import Path

import pytest

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.formats import limits
from simplify_engine.formats.blocks import File
from simplify_engine.formats.contained import call_contained, read_contained
from simplify_engine.formats.reading import read

MISBEHAVING = """
import os, time
def crash(data): os.abort()
def hoard(data): return bytes(len(bytearray(3 * 1024**3)) > 0)
def stall(data): time.sleep(60)
"""


@pytest.fixture
def misbehaving(tmp_path, monkeypatch):
    Path(tmp_path / "misbehaving.py").write_text(MISBEHAVING)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    functions = {"__name__": "misbehaving"}
    exec(MISBEHAVING, functions)
    return functions


def test_the_child_gives_what_reading_gives():
    file = File("brief.md", "# Café\n\nGeachte heer,\n\n1. U betaalt € 5.".encode())
    assert read_contained(file) == read(file)


def test_a_refusal_keeps_its_kind_and_message(monkeypatch):
    with pytest.raises(BadInput, match="beschadigd en"):
        read_contained(File("brief.pdf", b"%PDF-1.4\nniets\n%%EOF"))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Unavailable, match="LibreOffice"):
        read_contained(File("brief.rtf", b"{\\rtf1 Hallo}"))


def test_a_crash_is_bad_input(misbehaving):
    with pytest.raises(BadInput, match="niet te lezen"):
        call_contained(misbehaving["crash"], b"")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")
def test_memory_is_capped(misbehaving):
    with pytest.raises(BadInput, match="geheugen"):
        call_contained(misbehaving["hoard"], b"")


def test_a_stalled_child_is_stopped(misbehaving, monkeypatch):
    monkeypatch.setattr(limits, "MAX_READING_SECONDS", 0.5)
    with pytest.raises(BadInput, match="te lang"):
        call_contained(misbehaving["stall"], b"")
