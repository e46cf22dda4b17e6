import pytest

from simplify_engine.corpus.anonymise import anonymise
from simplify_engine.knowledge import VerifiedPair as Texts
from tests.site import downloaded, row_with
from webapp.datasets import tagging
from webapp.datasets.models import VerifiedPair
from webapp.datasets.tags import anonymous
from webapp.datasets.views import steps


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "tmx"])
def test_one_click_gives_an_anonymised_file_that_keeps_amounts(approved, admin, suffix):
    text = downloaded(admin.get(f"/pairs/export.{suffix}")).decode()
    assert "Wolterink" not in text and "Esdoornlaan" not in text
    assert "[NAME]" in text and "[ADDRESS]" in text and "€ 75" in text


def test_the_site_tags_as_the_library_does(approved, exported):
    raw = [Texts(pair["source"], pair["simple"]) for pair in exported(personal="on")]
    assert "Wolterink" in raw[0].source
    assert [Texts(pair["source"], pair["simple"]) for pair in exported()] == anonymise(raw)


def test_a_name_known_only_from_the_address_block_is_tagged(make_letter, admin, exported):
    letter = make_letter("De heer P. Visser\nKade 2\n1011 AB Amsterdam\n\nGeachte heer,\n\nVisser is de huurder.")
    admin.act(row_with(letter, "huurder"), "approve")
    assert exported()[0]["source"] == "[NAME] is de huurder."


def test_many_pairs_are_tagged_in_steps_and_none_leaves_without_tags(approved, admin, monkeypatch):
    monkeypatch.setattr(tagging, "BATCH", 3)
    monkeypatch.setattr(steps, "SECONDS", 0)
    assert "Nog 1 zinspaar." in admin.get("/pairs/export.csv").text
    for _request in range(2):
        response = admin.get("/pairs/export.csv", headers={"HX-Request": "true"})
    assert "data-follow" in response.text
    assert len(downloaded(admin.get("/pairs/export.csv")).splitlines()) == 5


def test_a_correction_counts_on_both_sides_and_for_later_approvals(document, admin, exported):
    admin.post(document.get_absolute_url(), {"words": "los", "label": "[NAME]"})
    admin.act(row_with(document.letter, "loopt"), "approve", "Uw hond Boef loopt vaak LOS.")
    assert [pair[side][-12:] for pair in exported()[-1:] for side in ("source", "simple")] == ["vaak [NAME]."] * 2


def test_a_tag_can_be_removed_and_that_can_be_taken_back(document, admin, exported):
    assert ("Wolterink", "[NAME]") in admin.get(document.get_absolute_url()).context["found"]
    admin.post(f"/pairs/tags/{document.pk}/show/", {"show": "Wolterink"})
    assert "Wolterink" in exported()[0]["source"]
    admin.post(f"/pairs/tags/{document.pk}/show/", {"undo": "Wolterink"})
    assert "Wolterink" not in str(exported())


def test_words_that_are_not_in_the_letter_are_refused(document, admin):
    assert (
        "staan niet in deze brief" in admin.post(document.get_absolute_url(), {"words": "Boe", "label": "[NAME]"}).text
    )


def test_tags_that_overlap_leave_nothing_readable():
    assert anonymous(["Bel Jan de Boer op."], [[[4, 10, "[NAME]"]]], {"de  boer": "[ADDRESS]"}) == ["Bel [NAME] op."]


def test_only_the_pairs_on_the_page_count_as_reviewed(document, admin):
    shown = [pair.pk for pair in admin.get(document.get_absolute_url()).context["unreviewed"]]
    admin.act(row_with(document.letter, "loopt"), "approve", "Uw hond Boef loopt heel vaak los.")
    admin.post(f"/pairs/tags/{document.pk}/confirm/", {"pair": shown})
    assert [pair.simple for pair in VerifiedPair.objects.unreviewed()] == ["Uw hond Boef loopt heel vaak los."]
    admin.post(f"/pairs/tags/{document.pk}/confirm/", {"reopen": ""})
    assert not VerifiedPair.objects.reviewed().exists()


def test_a_nul_in_the_words_to_show_is_taken_for_a_space(document, admin):
    admin.post(f"/pairs/tags/{document.pk}/show/", {"show": "Esdoornlaan\0" + "14"})
    document.refresh_from_db()
    assert document.corrections == {"Esdoornlaan 14": ""}
