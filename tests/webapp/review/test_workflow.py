import pytest

from tests.site import row_with
from webapp.accounts.models import Team
from webapp.letters.models import Letter


@pytest.fixture
def step(letter):
    def step(person, name):
        person.post(f"/letters/{letter.pk}/{name}/")
        return Letter.objects.get().status

    return step


def test_a_letter_is_approved_only_once_every_sentence_is(step, editor):
    assert step(editor, "approve") == "draft"
    step(editor, "approve-clean")
    assert step(editor, "approve") == "approved"
    assert step(editor, "send-back") == "draft"


def test_with_a_second_reader_nobody_approves_or_sends_her_own_letter(step, letter, admin, editor):
    def can_send():
        return editor.get(f"/letters/{letter.pk}/download/letter.txt").status_code == 200

    Team.objects.update(second_reader=True)
    step(editor, "approve-clean")
    assert step(editor, "approve") == "draft"
    assert step(editor, "submit") == step(editor, "approve") == "review"
    assert not can_send()
    assert step(admin, "approve") == "approved"
    assert can_send()

    admin.act(row_with(letter, "balie"), "approve", "Op maandag is de balie open.")
    assert step(admin, "approve") == "review"
    assert not can_send()
