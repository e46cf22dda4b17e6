import logging
import os
import subprocess
import sys

import pytest

from simplify_engine.engines.gpt import GptEngine, connection_problem, destination
from simplify_engine.engines.gpt.settings import read_settings
from simplify_engine.evaluation.mock_model import MockModel
from simplify_engine.knowledge import NO_KNOWLEDGE
from tests.gpt_server import KEY, completion, error

SENTENCE = "U heeft reeds betaald."


def remedy():
    return GptEngine("nl", NO_KNOWLEDGE).remedy()


def test_stray_openai_variables_do_not_turn_the_engine_on(gpt_server, monkeypatch):
    monkeypatch.delenv("KLAARTAAL_GPT_BASE_URL")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-stray")
    monkeypatch.setenv("OPENAI_BASE_URL", gpt_server.url)
    assert "KLAARTAAL_GPT_BASE_URL" in remedy()
    assert connection_problem() == remedy()
    assert destination() is None
    assert not gpt_server.requests


@pytest.mark.parametrize("key", [KEY, ""])
def test_stray_openai_variables_change_no_request(gpt_server, draft, monkeypatch, key):
    monkeypatch.setenv("KLAARTAAL_GPT_API_KEY", key)
    draft(SENTENCE)
    with MockModel() as other:
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", "stray")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer stray\nX-Stray: stray")
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        draft(SENTENCE)
    before, after = gpt_server.requests
    assert after == before
    assert after.headers.get("authorization") == (f"Bearer {KEY}" if key else None)
    assert not other.requests


def test_openai_log_does_not_switch_logging_on(gpt_server):
    script = "import logging, simplify_engine.engines.gpt as g; print(g.connection_problem(), logging.root.handlers)"
    run = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"OPENAI_LOG": "debug"}, capture_output=True, text=True
    )
    assert (run.stdout, run.stderr) == ("None []\n", "")


def test_a_local_model_is_not_reached_through_a_proxy(gpt_server, draft, monkeypatch):
    with MockModel() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        assert draft(SENTENCE) == ["U heeft al betaald."]
    assert not proxy.requests


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BASE_URL", "localhost:11434"),
        ("BASE_URL", "http://localhost:geheim"),
        ("CONCURRENCY", "0"),
        ("TIMEOUT", "geheim"),
        ("PROMPT", "geheim"),
        ("API_KEY", "geheim\nsleutel"),
    ],
)
def test_a_wrong_setting_is_named_without_its_value(gpt_server, monkeypatch, name, value):
    monkeypatch.setenv(f"KLAARTAAL_GPT_{name}", value)
    assert f"KLAARTAAL_GPT_{name}" in remedy()
    assert "geheim" not in remedy()


def test_a_password_in_the_address_is_used_but_never_shown(gpt_server, draft, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    monkeypatch.delenv("KLAARTAAL_GPT_API_KEY")
    monkeypatch.setenv("KLAARTAAL_GPT_BASE_URL", gpt_server.url.replace("//", "//beheer:geheim@"))
    draft(SENTENCE)
    assert gpt_server.requests[0].headers["authorization"] == "Basic YmVoZWVyOmdlaGVpbQ=="
    assert destination() == f"127.0.0.1:{gpt_server.server_port}"
    assert "geheim" not in caplog.text + repr(read_settings())


def test_an_address_pasted_from_azures_portal_works(gpt_server, draft, monkeypatch):
    path = "/openai/deployments/brieven/chat/completions?api-version=2024-10-21"
    monkeypatch.setenv("KLAARTAAL_GPT_BASE_URL", gpt_server.url.replace("/v1", path))
    assert draft(SENTENCE) == ["U heeft al betaald."]
    assert (gpt_server.requests[0].path, gpt_server.requests[0].headers["api-key"]) == (path, KEY)


def test_the_connection_test_passes_or_names_the_problem(gpt_server):
    gpt_server.respond = lambda request: completion("", "length")
    assert connection_problem() is None
    gpt_server.respond = lambda request: error(401, f"Incorrect API key provided: {KEY}")
    assert "KLAARTAAL_GPT_API_KEY" in connection_problem()
    assert KEY not in connection_problem()
