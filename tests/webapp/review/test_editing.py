from tests.site import row_with, work
from webapp.review.models import Revision

MINE, THEIRS = "Betaal € 125,50 binnen 6 weken.", "U betaalt € 125,50 binnen 6 weken."


def test_every_edit_is_a_revision_with_its_origin(letter, editor):
    editor.act(row_with(letter, "125,50"), "save", MINE)
    editor.act(row_with(letter, "125,50"), "save", THEIRS)
    stored = [(r.text, r.author, r.engine, r.edited) for r in Revision.objects.order_by("pk")]
    assert stored == [(MINE, editor.user, "rewrite", True), (THEIRS, editor.user, "rewrite", True)]


def test_a_changed_amount_is_marked_while_she_types(letter, editor):
    answer = editor.act(row_with(letter, "125,50"), "save", "U moet € 152,50 binnen 6 weken betalen.")
    assert "Getallen of feiten wijken af" in answer.text
    assert row_with(letter, "125,50").state == "attention"


def test_a_stale_save_is_refused_and_both_texts_are_kept(letter, admin, editor):
    row = row_with(letter, "125,50")
    admin.act(row, "save", THEIRS, tab="a")
    refused = editor.act(row, "save", MINE, tab="b")
    assert refused.status_code == 409 and THEIRS in refused.text
    now = row_with(letter, "125,50")
    assert now.text == THEIRS
    assert [revision.text for revision in now.history()] == [MINE, THEIRS]

    editor.act(row, "resolve", MINE, tab="b", choice=now.alignment.revision_id)
    assert row_with(letter, "125,50").text == MINE


def test_a_page_that_missed_an_answer_does_not_conflict_with_itself(letter, editor):
    row = row_with(letter, "125,50")
    editor.act(row, "save", THEIRS, tab="a")
    assert editor.act(row, "save", MINE, tab="a").status_code == 200


def test_redrafting_leaves_a_persons_text_alone(letter, editor):
    editor.act(row_with(letter, "125,50"), "save", MINE)
    editor.post(f"/letters/{letter.pk}/redraft/")
    work()
    row = row_with(letter, "125,50")
    assert row.text == MINE
    assert len(row.alignment.sentences.get().candidates.all()) == len(row.candidates)


def test_she_keeps_the_original_and_goes_back(letter, editor):
    row = row_with(letter, "125,50")
    editor.act(row, "keep-original")
    kept = row_with(letter, "125,50")
    assert (kept.text, kept.wording.engine) == (row.alignment.source, "original")
    editor.act(kept, "restore")
    assert row_with(letter, "125,50").text == row.text


def test_what_she_typed_is_stored_before_a_candidate_replaces_it(letter, editor):
    row = row_with(letter, "125,50")
    editor.act(row, "take", MINE, choice=row.text)
    assert [revision.text for revision in row_with(letter, "125,50").history()] == [row.text, MINE]


def test_changes_are_undone_one_at_a_time(letter, editor):
    def undo(words):
        row = row_with(letter, "125,50")
        [key] = [key for key, old, _new, _why in row.steps if old.startswith(words)]
        editor.act(row, "undo-step", choice=key)
        return row_with(letter, "125,50").text

    assert undo("zes") == "U moet € 125,50 binnen zes weken betalen."
    assert undo("dient") == "U dient € 125,50 binnen zes weken te betalen."


def test_a_hard_word_has_alternatives(letter, editor):
    answer = editor.act(row_with(letter, "balie"), "alternatives", "De balie is op maandag reeds open.", choice="24")
    [(word, choice)] = answer.context["choices"]
    assert word == "reeds"
    assert choice.options[0].text == "De balie is op maandag al open."


def test_markup_in_a_letter_or_an_edit_stays_text(make_letter, editor):
    letter = make_letter("U dient </textarea><script>alert(1)</script> te typen.", "<img src=x>.txt")
    answer = editor.act(row_with(letter, "typen"), "history", "<b onclick=x>Typ</b> dit.")
    pages = [editor.get(f"/letters/{letter.pk}/{page}").text for page in ("", "download/", "original/")]
    for html in (answer.text, *pages):
        assert "<script>alert" not in html and "<b onclick" not in html and "<img src=x" not in html


def test_an_endless_text_is_refused_with_a_reason(letter, editor):
    answer = editor.act(row_with(letter, "balie"), "save", "woord " * 5000)
    assert answer.status_code == 400 and "te lang" in answer.text
    assert not Revision.objects.exists()


def test_going_back_twice_goes_two_versions_back(letter, editor):
    draft = row_with(letter, "125,50").text
    for text in (MINE, THEIRS):
        editor.act(row_with(letter, "125,50"), "save", text)
    for expected in (MINE, draft):
        editor.act(row_with(letter, "125,50"), "restore")
        assert row_with(letter, "125,50").text == expected
