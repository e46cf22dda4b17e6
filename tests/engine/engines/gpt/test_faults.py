import json
import logging
import threading

import pytest

from simplify_engine.engines.base import Failure
from simplify_engine.engines.gpt.faults import Fault
from simplify_engine.evaluation.mock_model import MockModel
from simplify_engine.knowledge import Knowledge, VerifiedPair
from tests.gpt_server import KEY, ListLedger, Reply, completion, error

SENTENCE, SIMPLE = "U heeft de leges reeds betaald.", "U heeft de leges al betaald."
LETTER = [f"U heeft termijn {number} reeds betaald." for number in range(1, 11)]
SIMPLE_LETTER = [text.replace("reeds", "al") for text in LETTER]


def answer_with(server, reply, when):
    normal = server.respond
    server.respond = lambda request: reply if when(request) else normal(request)


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (error(401, f"Incorrect API key provided: {KEY}"), Fault.KEY),
        (error(404, "The model `mock` does not exist"), Fault.MODEL),
        (error(400, "Invalid model name passed in"), Fault.MODEL),
        (error(429, "Slow down"), Fault.RATE_LIMIT),
        (error(429, "Come back tomorrow", {"Retry-After": "86400"}), Fault.RATE_LIMIT),
        (error(429, "insufficient_quota"), Fault.CREDIT),
        (error(500, f"Crashed on: {SENTENCE}"), Fault.SERVER),
        (Reply("<h1>Bad Gateway</h1>", 502, {"Retry-After": "0.001"}), Fault.SERVER),
        (error(400, "This model's maximum context length is 2048 tokens; lower max_tokens"), Fault.OVERFLOW),
        (error(400, "The prompt triggered Azure OpenAI's content management policy"), Fault.FILTERED),
        (error(422, "No"), Fault.REJECTED),
        (completion(None, "content_filter"), Fault.FILTERED),
        (completion(None), Fault.EMPTY),
        (completion(" \n"), Fault.EMPTY),
        (Reply('{"choices": []}'), Fault.EMPTY),
        (completion("U heeft de leges al.", "length"), Fault.CUT_OFF),
        (Reply("<html>Log in</html>", 200, {"Content-Type": "text/html"}), Fault.NOT_A_MODEL),
        (Reply("[1]"), Fault.NOT_A_MODEL),
    ],
)
def test_a_fault_is_named_without_key_or_letter_and_is_recorded(gpt_server, draft, caplog, reply, fault):
    caplog.set_level(logging.DEBUG)
    gpt_server.respond = lambda request: reply
    ledger = ListLedger()
    assert draft(SENTENCE, ledger=ledger) == [Failure(fault.reason)]
    last = ledger.exchanges[-1]
    assert (last.request, last.problem, last.key) == (gpt_server.requests[-1].raw, fault.reason, "")
    assert KEY not in caplog.text + repr(ledger.exchanges)
    assert "leges" not in caplog.text


def test_it_waits_as_long_as_retry_after_says(gpt_server, draft, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    answer_with(gpt_server, error(429, headers={"Retry-After": "7"}), lambda request: len(gpt_server.requests) == 1)
    assert draft(SENTENCE) == [SIMPLE]
    assert waits == [7]


def test_a_passing_server_fault_is_retried(gpt_server, draft):
    answer_with(gpt_server, error(503), lambda request: len(gpt_server.requests) < 3)
    assert draft(SENTENCE) == [SIMPLE]


def test_a_server_that_hangs_times_out(gpt_server, draft, monkeypatch):
    monkeypatch.setenv("KLAARTAAL_GPT_TIMEOUT", "1")
    monkeypatch.setenv("KLAARTAAL_GPT_RETRIES", "0")
    done = threading.Event()
    gpt_server.respond = lambda request: done.wait() and completion(SIMPLE)
    assert draft(SENTENCE) == [Failure(Fault.TIMEOUT.reason)]
    done.set()


def test_a_server_that_is_down_is_unreachable(gpt_server, draft, monkeypatch):
    monkeypatch.setenv("KLAARTAAL_GPT_RETRIES", "0")
    gpt_server.shutdown()
    gpt_server.server_close()
    assert draft(SENTENCE) == [Failure(Fault.UNREACHABLE.reason)]


def test_a_redirect_is_not_followed(gpt_server, draft):
    with MockModel() as other:
        gpt_server.respond = lambda request: Reply("", 307, {"Location": f"{other.url}/chat/completions"})
        assert draft(SENTENCE) == [Failure(Fault.REDIRECT.reason)]
    assert not other.requests


@pytest.mark.parametrize(("status", "requests"), [(401, 1), (500, 3)])
def test_the_rest_is_not_sent_to_a_server_that_keeps_failing(gpt_server, draft, monkeypatch, status, requests):
    for name, value in {"BATCH_SIZE": "1", "CONCURRENCY": "1", "RETRIES": "0"}.items():
        monkeypatch.setenv(f"KLAARTAAL_GPT_{name}", value)
    gpt_server.respond = lambda request: error(status)
    assert all(isinstance(result, Failure) for result in draft(*LETTER))
    assert len(gpt_server.requests) == requests


def test_a_filtered_sentence_fails_alone(gpt_server, draft):
    answer_with(gpt_server, completion(None, "content_filter"), lambda request: LETTER[2] in request.sentences)
    assert draft(*LETTER) == [*SIMPLE_LETTER[:2], Failure(Fault.FILTERED.reason), *SIMPLE_LETTER[3:]]


def test_a_small_context_gets_one_sentence_without_examples(gpt_server, draft):
    overflow = error(400, "the request exceeds the available context size")
    answer_with(gpt_server, overflow, lambda request: "voorbeelden" in request.message or len(request.sentences) > 1)
    assert draft(*LETTER, knowledge=Knowledge([VerifiedPair(SENTENCE, SIMPLE)])) == SIMPLE_LETTER


@pytest.mark.parametrize(
    ("refused", "complaint"),
    [
        ('"temperature"', "Unsupported value: 'temperature' does not support 0 with this model."),
        ('"max_tokens"', "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        ('"response_format"', "Bad request"),
        ('"system"', "System role not supported"),
    ],
)
def test_it_learns_once_what_a_server_refuses(gpt_server, draft, monkeypatch, refused, complaint):
    monkeypatch.setenv("KLAARTAAL_GPT_MODEL", f"without {refused[1:4]}")
    answer_with(gpt_server, error(400, complaint), lambda request: refused in request.raw)
    assert draft(SENTENCE) == draft(SENTENCE) == [SIMPLE]
    assert len(gpt_server.requests) == 3


def test_a_server_that_ignores_the_schema_is_asked_sentence_by_sentence(gpt_server, draft):
    gpt_server.respond = lambda request: completion(" ".join(request.sentences).replace("reeds", "al"))
    assert draft(*LETTER) == SIMPLE_LETTER


def test_tokens_are_estimated_for_a_server_that_does_not_count(gpt_server, draft):
    gpt_server.respond = lambda request: Reply(json.dumps({"choices": [{"message": {"content": [{"text": SIMPLE}]}}]}))
    ledger = ListLedger()
    assert draft(SENTENCE, ledger=ledger) == [SIMPLE]
    assert ledger.exchanges[0].prompt_tokens > ledger.exchanges[0].completion_tokens > 0
