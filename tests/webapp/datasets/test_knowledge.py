import threading
from datetime import timedelta
from random import Random

import pytest
from django.db import connection, transaction
from django.db.models import F

from webapp.accounts.models import Team, User
from webapp.datasets import knowledge
from webapp.datasets.knowledge import forget_deleted_pairs, knowledge_of, warm_up_knowledge
from webapp.datasets.models import Document, PastLetter, Table, VerifiedPair
from webapp.letters.models import Letter
from webapp.memory import changes
from webapp.memory.models import Change

HOST = "model.example"


@pytest.fixture
def site(transactional_db):
    """With real commits, since PostgreSQL would otherwise show every change as one that may still be under way."""
    return Team.objects.create(name="Zorg"), User.objects.create(username="editor")


def approve(team, source, **more):
    more = {"edited": True, "in_bulk": False, "reusable": True} | more
    return VerifiedPair.objects.create(team=team, source=source, simple=source.upper(), **more)


def known(team, sent_to=None):
    return [pair.source for pair in knowledge_of(team.pk, sent_to).pairs]


def in_the_database(team, sent_to):
    found = []
    for pair in VerifiedPair.objects.filter(team=team, reusable=True, withdrawn=False):
        origin = pair.letter or pair.document.past_letter or pair.document.table
        private = getattr(origin, "private", [])
        may_go = origin.sends_to == sent_to and private is not None and not any(d in pair.source for d in private)
        found += [pair.source] if sent_to is None or may_go else []
    return found


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_a_process_knows_what_the_database_holds(site, seed, monkeypatch):
    monkeypatch.setattr(knowledge, "PAGE", 3)
    monkeypatch.setattr(changes, "MOST_CHANGES", 12)
    random, (team, user) = Random(seed), site
    teams = [team, Team.objects.create(name="Werk")]

    def some(model):
        ids = list(model.objects.values_list("pk", flat=True))
        return model.objects.filter(pk__in=random.sample(ids, min(len(ids), 2)))

    def text():
        return f"{random.choice(['Bos', 'Kok', 'U'])} betaalt {random.random()}"

    def add():
        owner = {"team": random.choice(teams), "created_by": user, "sends_to": HOST}
        past, table = PastLetter.objects.create(**owner), Table.objects.create(rows=1, digest=text(), **owner)
        approve(owner["team"], text(), letter=Letter.objects.create(private=["Bos"], **owner))
        approve(owner["team"], text(), document=Document.objects.create(past_letter=past))
        approve(owner["team"], text(), document=Document.objects.create(table=table))

    steps = [
        *[add] * 3,
        lambda: some(VerifiedPair).update(withdrawn=~F("withdrawn")),
        lambda: some(VerifiedPair).update(reusable=~F("reusable")),
        lambda: some(VerifiedPair).update(source=text()),
        lambda: some(random.choice([VerifiedPair, Letter, PastLetter, Table])).delete(),
        lambda: some(random.choice([Letter, PastLetter, Table])).update(sends_to=random.choice(["", HOST])),
        lambda: some(Letter).update(private=random.choice([None, [], ["Kok"]])),
        lambda: some(PastLetter).update(private=random.choice([[], ["Kok"]])),
    ]
    for _ in range(70):
        random.choice(steps)()
        asked = random.choice(teams), random.choice([None, HOST])
        assert known(*asked) == in_the_database(*asked)


def test_only_the_pairs_that_changed_are_read_again(site, monkeypatch):
    team, _user = site
    first, *_rest = [approve(team, f"zin {number}") for number in range(5)]
    warm_up_knowledge()
    read, make = [], knowledge.knowledge.VerifiedPair
    monkeypatch.setattr(knowledge.knowledge, "VerifiedPair", lambda *texts: read.append(texts[0]) or make(*texts))
    first.delete()
    approve(team, "nieuw")
    assert known(team) == ["zin 1", "zin 2", "zin 3", "zin 4", "nieuw"]
    assert set(read) <= {"zin 4", "nieuw"}


def test_a_pair_that_is_committed_after_a_later_one_is_not_missed(site):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one writer at a time")
    (team, _user), written, may_commit = site, threading.Event(), threading.Event()
    old = approve(team, "oud")

    def slowly():
        with transaction.atomic():
            approve(team, "traag")
            old.delete()
            written.set()
            may_commit.wait(30)
        connection.close()

    thread = threading.Thread(target=slowly)
    thread.start()
    written.wait(30)
    approve(team, "vlug")
    meanwhile = known(team), known(team)
    may_commit.set()
    thread.join()
    assert meanwhile == (["oud", "vlug"],) * 2
    assert known(team) == ["traag", "vlug"]


def test_a_deleted_letters_pairs_leave_an_idle_process(site):
    team, user = site
    letter = Letter.objects.create(team=team, created_by=user, sends_to=HOST, private=[])
    approve(team, "geheim", letter=letter)
    held = [knowledge_of(team.pk, sent_to).pairs for sent_to in (None, HOST)]
    assert all(held)
    letter.delete()
    forget_deleted_pairs()
    assert not any(held)


def test_a_process_that_slept_through_the_clearing_of_changes_reads_everything(site):
    team, _user = site
    pair = approve(team, "weg")
    assert known(team) == ["weg"]
    pair.delete()
    Change.objects.update(made_at=F("made_at") - timedelta(days=2))
    approve(team, "nieuw")
    changes.clear_old_changes()
    assert Change.objects.count() == 1
    assert known(team) == ["nieuw"]


def test_a_database_that_went_back_in_time_is_read_again(site):
    team, _user = site
    with transaction.atomic():
        approve(team, "weg")
        assert known(team) == ["weg"]
        transaction.set_rollback(True)
    approve(team, "nieuw")
    assert known(team) == ["nieuw"]
