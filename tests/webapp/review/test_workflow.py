import pytest

from tests.site import row_with
from webapp.accounts.models import Team
from webapp.letters.models import Letter
from webapp.review.outgoing import Outgoing


@pytest.fixture
def step(letter):
    def step(person, name, seen=None):
        person.post(f"/letters/{letter.pk}/{name}/", {"seen": seen or Outgoing(letter).digest})
        return Letter.objects.get().status

    return step


def test_a_letter_is_approved_only_once_every_sentence_is(step, letter, editor):
    assert step(editor, "approve") == "draft"
    editor.approve_clean(letter)
    assert step(editor, "approve") == "approved"
    assert step(editor, "send-back") == "draft"


def test_with_a_second_reader_nobody_approves_or_sends_her_own_change(step, letter, admin, editor):
    def can_send():
        return editor.get(f"/letters/{letter.pk}/download/letter.txt").status_code == 200

    Team.objects.update(second_reader=True)
    editor.approve_clean(letter)
    assert step(admin, "submit") == step(editor, "approve") == "review"
    assert not can_send()
    assert step(admin, "approve") == "approved"
    assert can_send()

    admin.act(row_with(letter, "balie"), "approve", "Op maandag is de balie open.")
    assert step(admin, "approve") == "review"
    assert not can_send()


def test_she_cannot_approve_a_letter_that_changed_after_she_read_it(step, letter, admin, editor):
    editor.approve_clean(letter)
    seen = Outgoing(letter).digest
    editor.act(row_with(letter, "balie"), "approve", "Op maandag is de balie open.")
    assert step(admin, "approve", seen) == "draft"
