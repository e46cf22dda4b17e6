import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from simplify_engine.knowledge import Term
from tests.site import downloaded, row_with, rows
from webapp.datasets.knowledge import knowledge_of
from webapp.datasets.models import VerifiedPair
from webapp.glossary.models import Entry


@pytest.fixture
def url(team):
    return f"/glossary/{team.pk}/"


def add(person, url, word, preferred="", explanation=""):
    return person.post(f"{url}new/", {"word": word, "preferred": preferred, "explanation": explanation})


def upload(person, url, data, name="lijst.csv", **more):
    return person.post(f"{url}import/", {"file": SimpleUploadedFile(name, data), **more}, follow=True)


def listed(response):
    return [entry.term for entry in response.context["page"]]


def test_an_editor_adds_finds_changes_and_deletes_a_word(editor, url):
    assert editor.get("/glossary/").url == url
    assert "Nog geen woorden" in editor.get(url).text
    add(editor, url, "de Cliënt", "de klant")
    add(editor, url, "leges", explanation="<b>Geld</b>")
    assert listed(editor.get(url, {"q": "CLIËNT"})) == [Term("de Cliënt", "de klant")]
    assert listed(editor.get(url, {"kind": "legal"})) == [Term("leges", "", "<b>Geld</b>")]
    assert "<b>Geld" not in editor.get(url).text
    entry = Entry.objects.get(key="cliënt")
    editor.post(f"{url}{entry.pk}/", {"word": "cliënt", "preferred": "de inwoner"})
    assert listed(editor.get(url, {"q": "inwoner"})) == [Term("cliënt", "de inwoner")]
    assert editor.get(f"{url}{entry.pk}/delete/").status_code == 200 and Entry.objects.count() == 2
    editor.post(f"{url}{entry.pk}/delete/")
    assert [entry.word for entry in Entry.objects.all()] == ["leges"]


@pytest.mark.parametrize(("word", "preferred"), [("De pas", "bewijs"), ("", "iets"), ("?", ""), ("6 weken", "7 weken")])
def test_a_double_or_unusable_entry_is_refused_and_keeps_what_was_typed(editor, url, word, preferred):
    add(editor, url, "pas", "kaart")
    response = add(editor, url, word, preferred)
    assert response.status_code == 400 and preferred in response.text and Entry.objects.count() == 1


def test_a_teams_glossary_does_not_exist_for_an_outsider(admin, editor, outsider, url):
    add(editor, url, "geheimpje")
    pk = Entry.objects.get().pk
    for page in ("", "new/", f"{pk}/", f"{pk}/delete/", "import/", "export.csv", "export.xlsx", "proposals/"):
        assert admin.get(url + page).status_code == editor.get(url + page).status_code == 200
        assert outsider.get(url + page).status_code == outsider.post(url + page, {"word": "x"}).status_code == 404
    assert outsider.post(f"{url}sender/", {"word": "we"}).status_code == 404
    own = outsider.get("/glossary/").url
    assert "geheimpje" not in outsider.get(own).text + outsider.get("/glossary/site/").text
    assert outsider.post(f"{own}{pk}/delete/").status_code == 404


def test_everyone_reads_the_sites_glossary_and_only_an_admin_changes_it(admin, editor, url):
    site = "/glossary/site/"
    add(admin, site, "thans", "nu")
    pk = Entry.objects.get().pk
    assert listed(editor.get(site)) == listed(editor.get(url)) == [Term("thans", "nu")]
    for page in ("new/", f"{pk}/", f"{pk}/delete/", "import/", "sender/", "proposals/"):
        assert editor.post(site + page, {"word": "we"}).status_code == 403
    assert editor.post(f"{url}{pk}/delete/").status_code == admin.get(f"{site}proposals/").status_code == 404


def test_a_teams_choice_goes_before_the_sites(admin, editor, outsider, team, url):
    add(admin, "/glossary/site/", "woning", "huis")
    admin.post("/glossary/site/sender/", {"word": "wij"})
    add(editor, url, "de woning")
    editor.post(f"{url}sender/", {"word": "we"})
    own, other = knowledge_of(team.pk), knowledge_of(outsider.user.teams.get().pk)
    assert (own.glossary, own.sender) == ((Term("de woning"),), "we")
    assert (other.glossary, other.sender) == ((Term("woning", "huis"),), "wij")
    assert listed(editor.get(url)) == [Term("de woning")]
    editor.post(f"{url}sender/", {"word": ""})
    assert knowledge_of(team.pk).sender == "wij"


def test_the_glossary_steers_drafts_and_the_checks_on_what_an_editor_types(editor, url, make_letter):
    add(editor, url, "woning", "huis")
    add(editor, url, "aanmaning")
    letter = make_letter("De woning is klaar. U krijgt een aanmaning.")
    assert row_with(letter, "woning").text == "Het huis is klaar."
    asked = editor.act(row_with(letter, "aanmaning"), "approve", "U krijgt een brief.")
    assert asked.status_code == 422 and "woordenlijst" in asked.text


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_export_imports_into_another_glossary(admin, url, suffix):
    upload(admin, url, "Woord;Liever;Uitleg\ncliënt;de klant;\nleges;;Geld.\n".encode("cp1252"))
    response = upload(admin, "/glossary/site/", downloaded(admin.get(f"{url}export.{suffix}")), f"a.{suffix}")
    assert listed(response) == [Term("cliënt", "de klant"), Term("leges", "", "Geld.")]


def test_an_import_changes_a_word_only_if_asked_and_a_bad_file_changes_nothing(editor, url):
    add(editor, url, "pas", "kaart")
    data = b"Woord;Liever\npas;bewijs\nthans;nu\n"
    assert upload(editor, url, data + b";los\n").status_code == 400 and Entry.objects.count() == 1
    kept = upload(editor, url, data)
    assert listed(kept) == [Term("pas", "kaart"), Term("thans", "nu")] and "vinkje" in kept.text
    assert listed(upload(editor, url, data, overwrite="on")) == [Term("pas", "bewijs"), Term("thans", "nu")]


@pytest.fixture
def edited(editor, make_letter):
    letter = make_letter("Zet de kliko aan de weg. Wij legen de kliko elke week. U mag de kliko zelf schoonmaken.")
    for row in rows(letter):
        assert editor.act(row, "approve", row.text.replace("kliko", "bak")).status_code == 200


def proposed(person, url):
    return [proposal.term for proposal in person.get(f"{url}proposals/").context["proposals"]]


@pytest.mark.parametrize(("button", "entries"), [("accept", [Term("kliko", "de bak")]), ("dismiss", [])])
def test_a_proposal_is_accepted_or_dismissed_for_good(editor, url, edited, button, entries):
    assert proposed(editor, url) == [Term("kliko", "de bak")]
    editor.post(f"{url}proposals/", {"word": "kliko", "preferred": "de bak", button: ""})
    assert Entry.objects.terms() == entries and not proposed(editor, url)


@pytest.mark.parametrize("change", [{"reusable": False}, {"withdrawn": True}])
def test_nothing_is_proposed_from_pairs_that_may_not_be_reused(editor, url, edited, change):
    VerifiedPair.objects.update(**change)
    assert not proposed(editor, url)


def test_putting_the_original_back_proposes_to_leave_a_word_alone(editor, url, make_letter):
    letter = make_letter("De locatie is dicht. Wij zoeken een andere locatie. U kent de locatie al.")
    for row in rows(letter):
        editor.act(row, "approve", row.alignment.source)
    assert proposed(editor, url) == [Term("locatie")]


def test_the_simplify_command_takes_a_glossary(tmp_path, capsys):
    (tmp_path / "in.txt").write_text("De woning is klaar.\n")
    (tmp_path / "lijst.csv").write_text("Woord;Liever\nwoning;huis\n")
    call_command("simplify", tmp_path / "in.txt", "--lines", "--glossary", tmp_path / "lijst.csv")
    assert capsys.readouterr().out == "Het huis is klaar.\n"


def test_a_term_added_after_drafting_is_named_before_she_is_asked_to_overrule_it(editor, url, make_letter):
    letter = make_letter("De poort is reeds open.")
    add(editor, url, "reeds")
    asked = editor.act(row_with(letter, "poort"), "approve")
    assert asked.status_code == 422
    assert "Let op:" in asked.text
