"""Against `transformers serve` with a model too small to write Dutch."""

import socket
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.gpt import GptEngine, connection_problem
from simplify_engine.knowledge import NO_KNOWLEDGE
from simplify_engine.pipeline import Simplifier
from tests.gpt_server import ListLedger

pytestmark = pytest.mark.skipif(not find_spec("transformers"), reason="needs PyTorch and transformers[serving]")

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SENTENCES = [
    "U dient het bedrag van € 148,20 vóór 3 maart te voldoen.",
    "Mevrouw Oosterhuis heeft de gevraagde bescheiden niet tijdig overgelegd.",
    "Wij hebben uw aanvraag in goede orde ontvangen.",
    "Nadere informatie",
]


@pytest.fixture(scope="module")
def url():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("transformers"), "serve", MODEL, "--host=127.0.0.1", f"--port={port}"]
    with subprocess.Popen([*command, "--device=cpu", "--dtype=float32"]) as server:
        try:
            while not listens(port):
                assert server.poll() is None, "transformers serve stopped"
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(autouse=True)
def pointed_at_the_server(url, monkeypatch):
    for name, value in {"BASE_URL": url, "MODEL": MODEL, "MAX_TOKENS": 64, "CONCURRENCY": 1, "TIMEOUT": 300}.items():
        monkeypatch.setenv(f"KLAARTAAL_GPT_{name}", str(value))


def test_the_connection_test_tells_the_right_model_from_a_wrong_one(monkeypatch):
    assert connection_problem() is None
    monkeypatch.setenv("KLAARTAAL_GPT_MODEL", "other")
    assert "KLAARTAAL_GPT_MODEL" in connection_problem()


@pytest.mark.parametrize("prompt", ["house", "paper"])
def test_its_nonsense_never_becomes_a_first_draft(prompt, monkeypatch):
    monkeypatch.setenv("KLAARTAAL_GPT_PROMPT", prompt)
    ledger = ListLedger()
    simplifier = Simplifier([GptEngine("nl", NO_KNOWLEDGE, ledger=ledger)])
    outcomes = list(simplifier.draft([Sentence(text) for text in SENTENCES]))

    assert [outcome.drafts[0].text for outcome in outcomes] == SENTENCES
    assert sum(bool(each.reply and each.completion_tokens) for each in ledger.exchanges) >= len(SENTENCES)
