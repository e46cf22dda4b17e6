import pytest

from simplify_engine.engines.pivot import PivotEngine
from simplify_engine.engines.pivot.profiles import Profile, Stage
from simplify_engine.models.translator_install import install_translator
from tests.translators import biased_marian
from webapp.jobs.models import QUEUES, Job, Run, Task, Worker
from worker.loop import work_once

LETTERS = [f"De buurman koopt {number} fietsen. De arts ziet een huis." for number in range(2, 8)]


@pytest.fixture
def batches(tmp_path, monkeypatch):
    """The sizes of the batches that a real, tiny translator is given."""
    with monkeypatch.context() as apart:
        apart.setenv("KLAARTAAL_MODEL_DIR", str(tmp_path / "models"))
        stage = Stage(str(install_translator(str(biased_marian(tmp_path / "tiny", {"▁a": 1, "</s>": 2})))))
    monkeypatch.setattr("simplify_engine.engines.pivot.engine.domain_profile", lambda domain: Profile(direct=stage))
    sizes, really = [], PivotEngine.draft
    monkeypatch.setattr(PivotEngine, "draft", lambda self, batch: sizes.append(len(batch)) or really(self, batch))
    return sizes


def work_on(*names):
    for name in names:
        while work_once("test", QUEUES[name]):
            pass


def test_letters_of_one_domain_are_translated_together_after_the_one_that_is_waited_for(upload, batches):
    upload(*LETTERS, domain="afval")
    upload(*LETTERS[:2], domain="zorg")
    upload("De arts zoekt een boek.", domain="afval")
    work_on("cpu", "gpu")
    assert batches == [1, 4, 12]
    assert Run.objects.filter(task=Task.PIVOT, problem="").count() == 17 and not Job.objects.exists()


def test_a_letter_whose_batch_was_broken_off_goes_alone(upload, batches):
    letters = upload(*LETTERS, domain="afval")
    work_on("cpu")
    letters[2].jobs.update(attempts=1)
    work_on("gpu")
    assert batches == [10, 2]


def test_a_domain_that_only_a_worker_has_is_offered(editor):
    Worker.objects.create(name="gpu", seen_at="2027-01-01T00:00Z", queues="gpu", stored_machine={"domains": ["afval"]})
    assert 'value="afval"' in editor.get("/letters/new/").text
