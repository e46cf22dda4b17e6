import subprocess
import sys

import pytest
from django.db import OperationalError

from webapp.api.operations import texts
from webapp.api.shapes import Problem
from webapp.logs import DiscreetFormatter


def assert_problem(answer, status):
    assert (answer.status_code, answer["Content-Type"]) == (status, "application/problem+json")
    assert Problem(**answer.json()).status == status and answer["API-Version"] == "1.0.0"
    assert int(answer["Content-Length"]) == len(answer.content)


@pytest.mark.parametrize("path", ["/", "/teams/", "/nothing", "/letters/x", "/letters/7"])
def test_what_is_not_there_is_a_problem_and_no_redirect(system, path):
    assert_problem(system.get(path), 404)


@pytest.mark.parametrize(("path", "allowed"), [("/letters", {"GET", "POST"}), ("/openapi.json", {"GET", "HEAD"})])
def test_a_wrong_method_is_told_the_right_ones(system, path, allowed):
    system.handler.enforce_csrf_checks = True
    assert_problem(answer := system.put(path), 405)
    assert set(answer["Allow"].split(", ")) == allowed


@pytest.mark.parametrize(
    "body", ["", "{", "[]", "[" * 100_000, b"\xff", '{"text": "\\ud800"}', '{"text": "\\u0000"}'], ids=range(7)
)
def test_a_body_that_cannot_be_read_is_a_problem(system, body):
    assert_problem(system.post("/readability", body, content_type="application/json"), 400)


def test_a_refusal_that_comes_before_the_api_has_the_same_shape(system):
    assert_problem(system.get("/teams", headers={"Host": "elders.invalid"}), 400)
    assert_problem(system.post("/letters", "x", content_type="multipart/form-data"), 400)


def test_wrong_fields_are_named_and_not_quoted(system, team):
    answer = system.send("/check", team=team.pk, pairs=[{"source": ["Kuipers"], "draft": ""}], lang="nl")
    assert [error["field"] for error in answer.json()["errors"]] == ["pairs.0.source", "lang"]
    assert "Kuipers" not in answer.text


@pytest.mark.parametrize(("fault", "status"), [(ValueError, 500), (OperationalError, 503)])
def test_a_fault_puts_the_text_in_neither_the_answer_nor_the_log(system, monkeypatch, caplog, fault, status):
    def fail(paragraphs):
        raise fault(paragraphs)

    monkeypatch.setattr(texts, "lint_figures", fail)
    assert_problem(answer := system.send("/readability", text="Kuipers moet betalen."), status)
    logged = "".join(map(DiscreetFormatter().format, caplog.records))
    assert fault.__name__ in logged and "Kuipers" not in logged + answer.text


def test_a_command_that_does_not_serve_does_not_import_ninja():
    program = "import django, sys; django.setup(); import worker.loop; print('ninja' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


@pytest.mark.parametrize(
    ("body", "cause"), [(b'{"text": "Dag."\n "team": 1}', "regel 2, teken 2"), (b'{"text": "v\xf3\xf3r"}', "UTF-8")]
)
def test_a_body_that_cannot_be_read_is_told_why(system, body, cause):
    answer = system.post("/readability", body, content_type="application/json")
    assert answer.status_code == 400 and cause in answer.json()["detail"]
