"""Killing a site's processes at random while letters are uploaded, drafted and edited."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from queue import Empty, SimpleQueue
from random import Random

from simplify_engine.formats.blocks import File
from webapp.jobs import queue
from webapp.jobs.models import MAX_ATTEMPTS, Job, Task
from webapp.letters.models import Letter
from webapp.proofs.damage import damage
from webapp.proofs.editor import Editor, meanwhile
from webapp.proofs.letters import word_letters
from webapp.proofs.site import Site, running_site, wait_until

EDITORS = 4


def random_kills(sentences: Sequence[str], stack: bool, kills: int, letters: int, seed: int) -> dict[str, int]:
    random, files, faults = Random(seed), word_letters(sentences, seed=seed), Counter[str]()
    with running_site(stack, workers=2) as site:
        editors = [site.editor() for _number in range(EDITORS)]
        to_upload: SimpleQueue[File | None] = SimpleQueue()
        with meanwhile(editors, partial(_upload_and_edit, to_upload)) as working:
            for number in range(kills):
                # The letters come in as the kills go on, so that there is work to break off until the last one.
                for file in islice(files, (number + 1) * letters // kills - number * letters // kills):
                    to_upload.put(file)
                wait_until(lambda: {"web"} < set(site.up()) and to_upload.empty(), pause=0.2)
                time.sleep(random.uniform(0, 1.5))
                faults.update(_kill_one(site, random))
                if number == kills // 2 and site.database.services:
                    site.wait_until_up()  # A web server that starts without its database stops, with a message.
                    site.database.services.postgres.stop("immediate")
                    time.sleep(2)
                    site.database.services.postgres.start()
                    faults["crashes of PostgreSQL"] += 1
            for _editor in editors:
                to_upload.put(None)
            wait_until(lambda: site.up() and all(each.done() for each in working), pause=1)
        site.wait_for_drafts()
        done = {
            "letters": Letter.objects.count(),
            "edits acknowledged": sum(len(editor.saved) for editor in editors),
            "approvals acknowledged": sum(len(editor.approved) for editor in editors),
            "requests that had to be repeated": sum(len(editor.errors) for editor in editors),
        }
        return dict(sorted(faults.items())) | done | damage(site, editors)


def _kill_one(site: Site, random: Random) -> Iterator[str]:
    services = site.database.services
    victim = random.choice([*site.up(), *(["redis"] if services else [])])
    if services and victim == "redis":
        services.redis.stop()
        time.sleep(random.uniform(0, 2))
        services.redis.start()
        yield "kills of Redis"
        return
    site.kill(victim)
    if victim == "web":
        site.start_web()
        yield "kills of the web server"
        return
    site.start_worker()
    yield "kills of a worker"
    if Job.objects.filter(holder=victim).exists():
        yield "kills of a worker: in a batch"


def _upload_and_edit(files: SimpleQueue[File | None], editor: Editor) -> None:
    """Until she is handed None."""
    while True:
        try:
            if (file := files.get_nowait()) is None:
                return
        except Empty:
            editor.wait(0.1)
            continue
        letter = editor.upload([file]) or 0
        while not (rows := [row for row in editor.open(letter) if row.state != "fixed"]):
            editor.wait(0.4)
        # She does not wait for the drafts, so her saves and the worker's meet in one letter.
        for row in rows[:3]:
            editor.type(row, "dus")
            editor.type(row, "ook")
            editor.approve(row)


def crashing_letter(sentences: Sequence[str], stack: bool) -> dict[str, str | int]:
    """Whichever worker begins to draft one of ten letters is killed."""
    with running_site(stack, workers=2) as site:
        editor = site.editor()
        poison = editor.upload([next(word_letters(sentences, length=400))])
        editor.upload(list(islice(word_letters(sentences, seed=1), 9)))
        jobs, crashes = Job.objects.filter(letter=poison, task=Task.DRAFT), 0
        while crashes < MAX_ATTEMPTS and Job.objects.filter(problem="").exists():
            if job := jobs.filter(holder__in=list(site.processes), attempts__gt=crashes).first():
                site.kill(job.holder)
                queue.forget(job.holder)  # As `serve` does, rather than wait for the lease.
                site.start_worker()
                crashes += 1
            time.sleep(0.005)
        site.wait_for_drafts()
        return {
            "crashes": crashes,
            "letters failed": Job.objects.values("letter").distinct().count(),
            "other letters finished": Letter.objects.filter(jobs=None).exclude(pk=poison or 0).count(),
            "message": " ".join(jobs.values_list("problem", flat=True)),
        }
