"""Several connections at once. SQLite takes them in turn; PostgreSQL does not."""

from functools import partial

import pytest

from simplify_engine.formats.blocks import File
from tests.site import Person
from webapp.accounts.models import Role
from webapp.audit.models import Event
from webapp.datasets import exporting, importing, tagging
from webapp.datasets.models import Document, Export, Table, VerifiedPair
from webapp.letters.models import Letter, Original
from webapp.retention import deleting
from webapp.retention.deleting import delete_letter, delete_table
from webapp.retention.enforcing import enforce
from webapp.retention.models import Policy


@pytest.fixture
def letters(at_once, team, admin, make_pair):
    made = [Letter.objects.create(title="brief", team=team, created_by=admin.user) for _number in range(12)]
    for letter in made * 2:
        make_pair("Het is reeds laat.", letter=letter, document=None, stored_tags=[[], []])
    return made


@pytest.fixture
def table(at_once, team, admin, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 2)
    monkeypatch.setattr(deleting, "DOCUMENTS_AT_ONCE", 10)
    monkeypatch.setattr(importing, "reusable", lambda pairs: [True] * len(pairs))
    rows = "".join(f"{number % 25},Zin {number}.,Zin.\n" for number in range(50))
    return importing.take_in_table(File("t.csv", f"Document ID,Complex,Simple\n{rows}".encode()), team, admin.user)


def import_all(table):
    while importing.import_next(table):
        pass


def test_workers_that_enforce_at_once_delete_each_letter_and_table_once(at_once, letters, table, age):
    import_all(table)
    for source in [*letters, table]:
        age(source, 31)
    Policy.objects.create(pk=1, days=30)
    assert sum(at_once(enforce, enforce, enforce)) == Event.objects.filter(action="delete").count() == 13
    assert not VerifiedPair.objects.exists()


def test_pairs_get_their_document_while_their_letters_are_deleted(at_once, letters, admin):
    for letter in letters:
        letter.pairs.update(document=None)
        Document.objects.filter(pairs=None).delete()
        at_once(tagging.gather_documents, partial(delete_letter, letter, admin.user), tagging.gather_documents)
    assert not Document.objects.exists() and not VerifiedPair.objects.exists()


def test_two_pages_that_import_one_table_store_each_row_once(at_once, table):
    at_once(*[partial(import_all, table)] * 3)
    assert (VerifiedPair.objects.count(), Document.objects.count()) == (50, 25)


def test_a_table_that_is_deleted_during_its_import_leaves_nothing(at_once, table, admin):
    importing.import_next(table)
    at_once(partial(import_all, table), partial(delete_table, table, admin.user, erase=True))
    assert not (Table.objects.exists() or Document.objects.exists() or VerifiedPair.objects.exists())


def test_corrections_made_at_once_are_all_kept(at_once):
    document = Document.objects.create()
    at_once(*(partial(tagging.correct, document, word, "[NAME]") for word in "abcd"))
    assert sorted(Document.objects.get().corrections) == list("abcd")


def test_two_admins_who_delete_one_letter_both_succeed(at_once, letters, admin, team):
    people = admin, Person("second", team, Role.ADMIN)
    answers = at_once(*(partial(person.post, f"/letters/{letters[0].pk}/delete/") for person in people))
    assert {answer.status_code for answer in answers} <= {302, 404}
    assert Event.objects.filter(action="delete").count() == 1


def test_people_who_assign_the_same_letters_at_once_do_not_deadlock(at_once, letters, team):
    def assign(person, numbers):
        ticked = {"action": "assign", "letter": numbers, "assignee": person.user.pk}
        return {person.post("/letters/bulk/", ticked).status_code for _time in range(10)}

    numbers = [letter.pk for letter in letters]
    calls = [partial(assign, Person(f"nr{skip}", team), numbers[skip:]) for skip in range(4)]
    assert at_once(*calls) == [{302}] * 4


def test_a_download_that_finds_its_letter_just_deleted_says_that_it_is_gone(letter, admin):
    Original.objects.all().delete()
    assert admin.post("/letters/bulk/", {"action": "download", "letter": letter.pk}).status_code == 404


def test_words_that_are_hidden_just_after_the_deletion_are_not_stored(release, document, approved, admin):
    delete_letter(approved, admin.user)
    with pytest.raises(Document.DoesNotExist):
        tagging.correct(document, "Wolterink", "[NAME]")


def test_an_export_that_was_read_just_before_a_deletion_is_known_to_hold_it(document, approved, admin):
    records = exporting.records_of(VerifiedPair.objects.all(), anonymised=False)
    delete_letter(approved, admin.user)
    exporting.note_export(File("pairs.csv", b""), records, admin.user, personal=True)
    assert Export.objects.get().holds_deleted
