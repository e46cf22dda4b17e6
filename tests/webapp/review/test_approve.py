from tests.site import row_with, rows
from webapp.datasets.models import VerifiedPair
from webapp.letters.models import Block

WRONG = "U moet € 152,50 binnen 6 weken betalen."


def test_an_approved_draft_becomes_a_verified_pair(letter, editor):
    row = row_with(letter, "125,50")
    assert editor.act(row, "approve").status_code == 200
    pair = VerifiedPair.objects.get()
    assert (pair.source, pair.simple, pair.engine) == (row.alignment.source, row.text, "rewrite")
    assert (pair.edited, pair.in_bulk, pair.reusable) == (False, False, True)


def test_approving_twice_makes_one_pair(letter, editor):
    for _ in range(2):
        editor.act(row_with(letter, "125,50"), "approve")
    assert VerifiedPair.objects.count() == 1


def test_a_changed_number_needs_a_reason(letter, editor):
    assert editor.approve_anyway(row_with(letter, "125,50"), WRONG, reason=" ").status_code == 422
    assert not VerifiedPair.objects.exists()
    editor.approve_anyway(row_with(letter, "125,50"), reason="Tikfout in het origineel.")
    assert row_with(letter, "125,50").alignment.approval.reason == "Tikfout in het origineel."
    assert not VerifiedPair.objects.get().reusable


def test_a_reason_does_not_cover_an_error_that_she_has_not_seen(letter, editor):
    asked = editor.act(row_with(letter, "125,50"), "approve", WRONG)
    answers = {"choice": asked.context["blocked"].digest, "reason": "Tikfout."}
    assert editor.act(asked.context["row"], "approve", WRONG.replace("6", "8"), **answers).status_code == 422


def test_a_lost_negation_needs_acknowledging_but_no_reason(letter, editor):
    assert editor.approve_anyway(row_with(letter, "herinnering"), "Wij sturen u een herinnering.").status_code == 200


def test_dropping_a_sentence_needs_a_reason(letter, editor):
    assert editor.approve_anyway(row_with(letter, "vragen"), "").status_code == 422
    assert editor.approve_anyway(row_with(letter, "vragen"), reason="Staat al in de bijlage.").status_code == 200


def test_an_edit_withdraws_the_approval_and_its_pair(letter, editor):
    editor.act(row_with(letter, "balie"), "approve")
    editor.act(row_with(letter, "balie"), "save", "Op maandag is de balie open.")
    assert row_with(letter, "balie").state == "open"
    assert not VerifiedPair.objects.exists()


def test_she_cannot_approve_over_a_colleagues_newer_text(letter, admin, editor):
    row = row_with(letter, "125,50")
    admin.act(row, "save", WRONG)
    assert editor.act(row, "approve").status_code == 409
    assert not VerifiedPair.objects.exists()


def test_sentences_between_which_a_fact_moved_stand_or_fall_together(letter, editor):
    editor.act(row_with(letter, "125,50"), "save", "U moet € 125,50 betalen.")
    assert row_with(letter, "125,50").facts_differ
    editor.act(row_with(letter, "balie"), "save", "Doe dat binnen 6 weken. De balie is op maandag open.")
    assert not row_with(letter, "125,50").facts_differ

    editor.approve_anyway(row_with(letter, "balie"))
    assert row_with(letter, "125,50").state == row_with(letter, "balie").state == "approved"

    editor.act(row_with(letter, "balie"), "keep-original")
    assert row_with(letter, "125,50").state == "attention"


def test_one_step_approves_only_what_passes_every_check_and_can_be_undone(letter, editor):
    editor.act(row_with(letter, "125,50"), "save", WRONG)
    editor.act(row_with(letter, "herinnering"), "save", "Wij sturen u een herinnering.")
    editor.act(row_with(letter, "Smit"), "approve")
    editor.approve_clean(letter)
    assert [row.state for row in rows(letter)] == ["approved", "attention", "approved", "attention", "approved"]
    editor.post(f"/letters/{letter.pk}/unapprove-bulk/")
    assert [row.state for row in rows(letter)] == ["approved", "attention", "open", "attention", "open"]


def test_digits_from_a_scan_must_be_confirmed_first(letter, editor):
    Block.objects.filter(text__contains="125,50").update(ocr=True, digits_unconfirmed=True)
    assert editor.approve_anyway(row_with(letter, "125,50"), reason="Klopt.").status_code == 422
    assert editor.get(f"/letters/{letter.pk}/download/letter.txt").status_code == 302
    editor.act(row_with(letter, "125,50"), "confirm-digits")
    assert editor.act(row_with(letter, "125,50"), "approve").status_code == 200


def test_an_approved_sentence_comes_back_with_the_next_letters_facts(letter, editor, make_letter, outsider):
    editor.act(row_with(letter, "125,50"), "approve", "U moet binnen 6 weken € 125,50 aan ons betalen.")
    text = "U dient € 80,25 binnen zes weken te betalen."
    assert rows(make_letter(text))[0].text == "U moet binnen 6 weken € 80,25 aan ons betalen."
    assert rows(make_letter(text, team=outsider.user.teams.get()))[0].wording.engine == "rewrite"


def test_nothing_is_learned_from_added_details_unless_she_says_so(letter, editor, make_letter):
    answer = editor.act(row_with(letter, "balie"), "approve", "De balie naast uw schuur is op maandag open.")
    assert "leert niet" in answer.text
    assert "schuur" not in row_with(make_letter(), "balie").text
    editor.act(row_with(letter, "balie"), "reuse", choice="yes")
    assert "schuur" in row_with(make_letter(), "balie").text


def test_a_pair_with_an_overridden_finding_cannot_be_made_reusable(letter, editor):
    editor.approve_anyway(row_with(letter, "125,50"), WRONG, reason="Korting.")
    editor.act(row_with(letter, "125,50"), "reuse", choice="yes")
    assert not VerifiedPair.objects.get().reusable


def test_one_step_skips_what_changed_since_she_saw_it(letter, admin, editor):
    as_seen = rows(letter)
    admin.act(row_with(letter, "balie"), "save", "De balie is op maandag")
    editor.approve_clean(letter, as_seen)
    assert [row.text for row in rows(letter) if row.state != "approved"] == ["De balie is op maandag"]
