import base64
import json
import threading
import time

import pytest
from celery.worker import state
from django.db import connection

from tests.site import LETTER, rows
from webapp.jobs import broker
from webapp.jobs.models import Job
from worker.celery import consume


@pytest.fixture
def redis(settings, transactional_db):
    if not settings.REDIS_URL or connection.vendor != "postgresql":
        pytest.skip("needs PostgreSQL and Redis: make test-stack")
    with broker.celery_app(settings.REDIS_URL).connection() as connected:
        connected.default_channel.client.delete("cpu")
        yield connected.default_channel.client


def eventually(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def test_a_message_names_a_queue_and_nothing_of_the_letter(redis, upload):
    upload(LETTER)
    message = json.loads(eventually(lambda: redis.lpop("cpu")))
    arguments, keywords, _chain = json.loads(base64.b64decode(message["body"]))
    assert (arguments, keywords) == (["cpu"], {})
    assert "brief" not in str(message) and "Smit" not in str(message)


def test_celery_alone_gets_a_letter_drafted(redis, upload, monkeypatch):
    worker = threading.Thread(target=consume, args=["test", ["cpu"]], daemon=True)
    worker.start()
    [letter] = upload(LETTER)
    eventually(lambda: not Job.objects.exists())
    monkeypatch.setattr(state, "should_stop", 0)
    worker.join()
    assert "U moet € 125,50 binnen 6 weken betalen." in [row.text for row in rows(letter)]


def test_an_upload_succeeds_and_the_status_page_says_so_when_redis_is_away(
    settings, tmp_path, upload, admin, django_capture_on_commit_callbacks
):
    settings.REDIS_URL = f"redis+socket://{tmp_path}/nobody"
    with django_capture_on_commit_callbacks(execute=True) as wake_up_calls:
        [letter] = upload(LETTER)
    assert wake_up_calls and letter.is_busy
    assert "Redis geeft geen antwoord" in admin.get("/status/").text
