from datetime import UTC, datetime

import pytest

from webapp.accounts.models import Team
from webapp.datasets.knowledge import knowledge_of
from webapp.datasets.models import VerifiedPair


@pytest.fixture
def some(make_pair):
    make_pair("Zelf geschreven.")
    make_pair("Bewerkt voorstel.", engine="rewrite", team=Team.objects.create(name="Wonen"))
    make_pair("Overgenomen voorstel.", engine="gpt", edited=False, in_bulk=True)
    old = make_pair("Oude tabel.", engine="", origin="table", reusable=False)
    VerifiedPair.objects.filter(pk=old.pk).update(created_at=datetime(2024, 3, 1, 23, 30, tzinfo=UTC))


@pytest.mark.parametrize(
    ("filters", "first_words"),
    [
        ({"q": "VOORSTEL bewerkt"}, "Bewerkt"),
        ({"origin": "draft"}, "Overgenomen Bewerkt"),
        ({"origin": "written"}, "Oude Zelf"),
        ({"origin": "unedited"}, "Overgenomen"),
        ({"origin": "singly"}, "Bewerkt Zelf"),
        ({"origin": "table"}, "Oude"),
        ({"state": "not_reusable"}, "Oude"),
        ({"since": "2024-03-02", "until": "2-3-2024"}, "Oude"),
        ({"until": "2024-03-01"}, ""),
        ({"until": "morgen"}, ""),
        ({"since": "0001-01-01"}, ""),
        ({"q": "%"}, ""),
    ],
)
def test_the_list_can_be_filtered(some, admin, filters, first_words):
    assert [pair.source.split()[0] for pair in admin.get("/pairs/", filters).context["page"]] == first_words.split()


def test_an_export_takes_the_same_filters_and_is_refused_if_one_is_wrong(some, admin, exported):
    assert [pair["source"] for pair in exported(team=Team.objects.get(name="Wonen").pk)] == ["Bewerkt voorstel."]
    assert admin.get("/pairs/export.csv", {"team": "Wonen"}).status_code == 422


def test_a_withdrawn_pair_is_neither_memory_nor_exported_until_it_is_restored(make_pair, admin, team, exported):
    pair = make_pair("Het is aldus.")
    assert "Terugzetten" in admin.post(f"/pairs/{pair.pk}/withdraw/", headers={"HX-Request": "true"}).text
    assert not knowledge_of(team.pk).pairs
    assert "geen zinsparen om te exporteren" in admin.get("/pairs/export.csv").text
    assert admin.post(f"/pairs/{pair.pk}/withdraw/?q=aldus", {"restore": ""}).url == "/pairs/?q=aldus"
    assert len(knowledge_of(team.pk).pairs) == len(exported()) == 1


def test_the_list_needs_no_more_queries_for_more_pairs(make_pair, admin, django_assert_max_num_queries):
    for number in range(40):
        make_pair(f"Zin {number}.")
    with django_assert_max_num_queries(14):
        admin.get("/pairs/")


def test_an_empty_list_says_how_to_get_pairs(admin):
    assert "Tabel inlezen" in admin.get("/pairs/").text


def test_a_pair_that_was_added_without_a_letter_is_exported_too(make_pair, exported):
    make_pair("Los toegevoegd.", document=None)
    assert [pair["source"] for pair in exported()] == ["Los toegevoegd."]


def test_a_sentence_that_was_just_approved_is_listed_with_its_letter(approved, admin):
    assert f'href="{approved.get_absolute_url()}">hond</a>' in admin.get("/pairs/").text
