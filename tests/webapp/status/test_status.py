from datetime import timedelta

from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from simplify_engine.formats.blocks import File
from webapp.jobs.models import Job, Worker
from webapp.letters.intake import take_in
from worker.process import beat


def figures(response):
    samples = (sample for family in text_string_to_metric_families(response.text) for sample in family.samples)
    return {(sample.name.removeprefix("klaartaal_"), *sample.labels.values()): sample.value for sample in samples}


def test_health_needs_a_living_worker_that_reads_letters(client, db):
    beat("far", ["gpu"])
    assert client.get("/healthz").status_code == 503
    assert client.get("/healthz?web").status_code == 200
    beat("near", ["cpu", "llm"])
    assert client.get("/healthz").status_code == 200
    Worker.objects.update(seen_at=timezone.now() - timedelta(minutes=1))
    assert client.get("/healthz").status_code == 503


def test_the_page_says_which_queue_has_no_worker(admin):
    assert "geen werkproces" in admin.get("/status/").text
    beat("far", ["gpu"])
    assert "work --queues cpu" in admin.get("/status/").text


def test_the_page_shows_each_workers_own_device_engines_and_disk(admin):
    beat("near", ["cpu"])
    machine = {"device": "cuda", "remedies": {"pivot": "Installeer het daar."}, "free_bytes": 1000}
    Worker.objects.create(name="far", seen_at=timezone.now(), queues="gpu", stored_machine=machine)
    page = admin.get("/status/").text
    assert "GPU (CUDA)" in page and "Installeer het daar." in page and "De schijf van far is bijna vol" in page


def test_metrics_give_the_queue_and_name_no_letter(admin, team):
    take_in([File(f"Jansen {number}.txt", b"U moet betalen.") for number in range(3)], team, admin.user)
    Job.objects.update(created_at=timezone.now() - timedelta(minutes=2))
    Job.objects.filter(pk=Job.objects.first().pk).update(problem="Jansen is onleesbaar.")
    beat("near", ["cpu"])
    admin.get("/status/")
    response = admin.get("/metrics")
    found = figures(response)
    assert [found[name, "cpu"] for name in ("workers", "letters_waiting", "letters_failed")] == [1, 2, 1]
    assert 119 < found["queue_age_seconds", "cpu"] < 600 and found["queue_age_seconds", "gpu"] == 0
    assert (found["engine_available", "rewrite"], found["engine_available", "gpt"]) == (1, 0)
    assert found["request_seconds_count", "200", "status"] and "Jansen" not in response.text


def test_metrics_are_for_admins_and_for_whoever_has_their_token(client, editor, settings):
    def status(token):
        return client.get("/metrics", headers={"Authorization": f"Bearer {token}"}).status_code

    assert status("") == editor.get("/metrics").status_code == 401
    settings.METRICS_TOKEN = "geheim"
    assert (status("geheim"), status("anders")) == (200, 401)
