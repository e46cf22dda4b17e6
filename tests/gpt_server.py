"""The mock language model, as a fixture. Import `gpt_server` into a test module or a conftest.py."""

import os

import pytest

from simplify_engine.evaluation.mock_model import MockModel, Reply, Request, completion, error, rewriting

__all__ = ["KEY", "ListLedger", "Reply", "Request", "completion", "error", "gpt_server", "rewriting"]

KEY = "sk-test-4f9a1c"


@pytest.fixture
def gpt_server(monkeypatch):
    """A running MockModel that the KLAARTAAL_GPT_* settings point to. Set its `respond`; read its `requests`."""
    for name in [name for name in os.environ if name.startswith("KLAARTAAL_GPT_")]:
        monkeypatch.delenv(name)
    with MockModel() as server:
        monkeypatch.setenv("KLAARTAAL_GPT_BASE_URL", server.url)
        monkeypatch.setenv("KLAARTAAL_GPT_MODEL", "mock")
        monkeypatch.setenv("KLAARTAAL_GPT_API_KEY", KEY)
        yield server


class ListLedger:
    def __init__(self, most_requests=None):
        self.exchanges = []
        self.most_requests = most_requests

    def recall(self, key):
        return next((each.reply for each in self.exchanges if each.key == key), None)

    def refusal(self):
        return "Het maandtegoed is op." if len(self.exchanges) == self.most_requests else None

    def record(self, exchange):
        self.exchanges.append(exchange)
