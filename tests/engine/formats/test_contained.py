import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.formats import limits
from simplify_engine.formats.blocks import File
from simplify_engine.formats.contained import call_contained, read_contained
from simplify_engine.formats.reading import read

MISBEHAVING = """
import os, time
from pathlib import Path
from simplify_engine.formats import programs
seen = []
def crash(data): os.abort()
def hoard(data): return bytes(len(bytearray(3 * 1024**3)) > 0)
def stall(data): time.sleep(60)
def spin(data):
    while True: pass
def remember(data):
    seen.append(data)
    return b" ".join(seen)
def server(data): return b"%d" % os.getppid()
def environment(data): return Path(f"/proc/{os.getppid()}/environ").read_bytes() + repr(os.environ).encode()
def kill_server(data, times):
    with open(data, "a") as tally:
        if tally.tell() < times:
            print(end="x", file=tally, flush=True)
            os.kill(os.getppid(), 9)
            os.kill(os.getpid(), 9)
    return b"read"
def run_program(data):
    with programs.folder() as name:
        script = f"echo {os.getppid()} {os.getpid()} $$ {name} > note; mv note running; exec sleep 60"
        os.chdir(data)
        return programs.run(["sh", "-c", script], 60)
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


def test_processor_time_is_capped(misbehaving, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PROCESSOR_SECONDS", 1)
    with pytest.raises(BadInput, match="te lang"):
        call_contained(misbehaving["spin"], b"")


def test_one_server_outlives_a_crash_and_no_child_sees_an_earlier_letter(misbehaving):
    server = call_contained(misbehaving["server"], b"")
    assert call_contained(misbehaving["remember"], b"eerste") == b"eerste"
    with pytest.raises(BadInput):
        call_contained(misbehaving["crash"], b"")
    assert call_contained(misbehaving["remember"], b"tweede") == b"tweede"
    assert call_contained(misbehaving["server"], b"") == server


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_neither_server_nor_child_gets_the_sites_secrets(misbehaving, monkeypatch):
    monkeypatch.setenv("KLAARTAAL_SECRET_KEY", "zeer-geheim")
    os.kill(int(call_contained(misbehaving["server"], b"")), signal.SIGKILL)
    assert b"zeer-geheim" not in call_contained(misbehaving["environment"], b"")


def test_each_thread_gets_its_own_answer(misbehaving):
    letters = [b"%d" % number * 300_000 for number in range(24)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda data: call_contained(misbehaving["remember"], data), letters)) == letters


def test_a_server_killed_between_calls_is_replaced(misbehaving):
    server = call_contained(misbehaving["server"], b"")
    os.kill(int(server), signal.SIGKILL)
    assert call_contained(misbehaving["server"], b"") != server


def test_a_server_killed_during_a_call_costs_only_another_attempt(misbehaving, tmp_path):
    assert call_contained(misbehaving["kill_server"], bytes(tmp_path / "tally"), 1) == b"read"


def test_a_server_that_keeps_dying_is_not_blamed_on_the_file(misbehaving, tmp_path):
    with pytest.raises(Unavailable, match="niet aan het bestand"):
        call_contained(misbehaving["kill_server"], bytes(tmp_path / "tally"), 99)


def test_a_fork_of_the_caller_gets_a_server_of_its_own(misbehaving):
    script = """if True:
        import os
        from misbehaving import server
        from simplify_engine.formats.contained import call_contained
        first = call_contained(server, b"")
        if not os.fork():
            os._exit(call_contained(server, b"") == first)
        assert os.wait()[1] == 0 and call_contained(server, b"") == first
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_nothing_outlives_a_killed_caller(misbehaving, tmp_path):
    script = "import sys, misbehaving; from simplify_engine.formats.contained import call_contained as call;"
    script += "call(misbehaving.run_program, sys.argv[1].encode())"
    with subprocess.Popen([sys.executable, "-c", script, tmp_path]) as caller:
        try:
            wait_until((tmp_path / "running").exists)
            *processes, folder = (tmp_path / "running").read_text().split()
            assert all(map(is_running, processes)) and Path(folder).exists()
        finally:
            caller.kill()
    wait_until(lambda: not any(map(is_running, processes)))
    assert not Path(folder).exists()


def is_running(process):
    try:
        return "zombie" not in Path(f"/proc/{process}/status").read_text()
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
