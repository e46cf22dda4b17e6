import html
import json
import re
from pathlib import Path

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

CONFIG = Path(__file__).with_name("schemathesis.toml")


@pytest.fixture
def schema(db):
    """As Django's own test client does, this keeps a request from closing the test's connection."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    config = schemathesis.Config.from_path(CONFIG)
    yield schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application(), config=config)
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_the_document_is_valid_openapi(schema):
    schema.validate()
    assert schema.raw_schema["servers"] == [{"url": "http://localhost/api/v1"}]


def test_generated_requests_get_the_answers_that_the_document_promises(schema, letter, system):
    succeeded = set()

    @settings(max_examples=8, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.data())
    def fuzz(operation, mode, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        if mode.is_positive:
            if isinstance(case.body, dict) and "team" in case.body:
                case.body["team"] = letter.team_id
            if "id" in case.path_parameters:
                case.path_parameters["id"] = letter.pk
        if case.call_and_validate(headers={"Authorization": f"Bearer {system.secret}"}).status_code < 300:
            succeeded.add(operation.label)

    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:
        fuzz(operation, schemathesis.GenerationMode.POSITIVE)
        if operation.method == "post":
            fuzz(operation, schemathesis.GenerationMode.NEGATIVE)
    # A generated file is no letter, and this letter is somebody else's.
    assert {operation.label for operation in operations} - succeeded <= {"POST /letters", "DELETE /letters/{id}"}


def test_the_page_needs_no_login_and_links_to_every_operation_and_shape(client, db):
    page, paths = client.get("/api/v1/docs").text, client.get("/api/v1/openapi.json").json()["paths"]
    links = set(re.findall(r'href="#(\w+)"', page))
    assert {operation["operationId"] for path in paths.values() for operation in path.values()} <= links
    assert {"Problem", "Finding", "Pair"} <= links <= set(re.findall(r'id="(\w+)"', page))


def test_the_pages_examples_work(client, system, team):
    examples = re.findall(r"/api/v1(\S+) \\\s+--json '(.*)'", html.unescape(client.get("/api/v1/docs").text))
    bodies = {path: json.loads(body.replace('"team": 1', f'"team": {team.pk}')) for path, body in examples}
    assert [system.send(path, **body).status_code for path, body in bodies.items()] == [201, 200, 200, 200]
