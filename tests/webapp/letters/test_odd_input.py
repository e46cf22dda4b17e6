"""What SQLite stores without a word and PostgreSQL refuses: NUL, half a character, long names and huge numbers."""

import json
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from simplify_engine.engines.gpt import destination
from tests.gpt_server import Reply, completion, gpt_server, rewriting  # noqa: F401
from tests.site import row_with, work
from webapp.datasets.importing import import_next
from webapp.datasets.models import PastLetter, Table
from webapp.engines.models import Usage
from webapp.glossary.models import Entry
from webapp.letters.models import Letter

TEXT = "U dient de huur te betalen. De poort{} is gesloten."
HUGE = "9" * 30


def pdf_in_which_x_means(code):
    """A font's own table says which character each glyph is, and real ones get that wrong."""
    table = f"begincmap 1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfchar <78> <{code}> endbfchar endcmap"
    page = f"BT /F 12 Tf 72 700 Td ({TEXT.format('x')}) Tj ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 4 0 R>>>>/Contents 5 0 R>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 6 0 R>>",
        *(f"<</Length {len(each)}>>stream\n{each}\nendstream" for each in (page, table)),
    ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\nstartxref\n0\n%%EOF\n".encode()


def word_file(text):
    document, data = docx.Document(), BytesIO()
    document.add_paragraph(text)
    document.save(data)
    return data.getvalue()


def zipped(name):
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        archive.writestr(name, TEXT.format(""))
    return data.getvalue()


FILES = {
    "nul.txt": TEXT.format("\0").encode(),
    "nul.md": TEXT.format("\0 &#0; &#xD83D;").encode(),
    "nul.html": TEXT.format("\0 &#0; &#xD83D;").join(["<p>", "</p>"]).encode(),
    "numbered.html": f"<ol start='{HUGE}'><li value='{HUGE}'>{TEXT.format('')}</ol>".encode(),
    "nul.pdf": pdf_in_which_x_means("0000"),
    "half.pdf": pdf_in_which_x_means("D83D"),
    "escaped.docx": word_file(TEXT.format("_x0000__xD83D_")),
    "long.zip": zipped(f"{'é' * 400}.txt"),
    f"{'é' * 400}.txt": TEXT.format("").encode(),
    "a\0b.txt": TEXT.format("").encode(),
}


def assert_drafted():
    work()
    letter = Letter.objects.get()
    assert not letter.jobs.exists() and "moet" in row_with(letter, "huur").text
    return letter


@pytest.mark.parametrize("name", FILES, ids=lambda name: ascii(name[-14:]))
def test_an_odd_file_is_drafted(editor, team, name):
    editor.post("/letters/new/", {"team": team.pk, "uploads": SimpleUploadedFile(name, FILES[name])})
    assert_drafted()


def test_pasted_text_with_control_characters_is_drafted(editor, team):
    editor.post("/letters/new/", {"team": team.pk, "text": "\0" + TEXT.format("\0\1")})
    assert assert_drafted().title.startswith("U dient")


def with_usage(tokens):
    def respond(request):
        body = json.loads(rewriting(lambda text: text.replace("is gesloten", "zit dicht"))(request).body)
        return Reply(json.dumps(body | {"usage": {"prompt_tokens": tokens, "completion_tokens": tokens}}))

    return respond


@pytest.mark.parametrize(
    "respond",
    [
        rewriting(lambda text: text.replace("gesloten", "di\0cht")),
        rewriting(lambda text: text.replace("gesloten", "dicht \ud83d")),
        lambda request: completion("De poort\0 is \ud83d dicht."),
        with_usage(2**32 - 1),
        with_usage(10**30),
        with_usage(-1),
    ],
)
def test_an_odd_reply_of_the_language_model_stops_no_letter(gpt_server, admin, team, respond):  # noqa: F811
    gpt_server.respond = respond
    admin.post("/status/", {"teams": [team.pk], "monthly_cap": 10**12})
    admin.post("/letters/new/", {"team": team.pk, "text": TEXT.format(""), "sends_to": destination()})
    assert assert_drafted().exchanges.exists() and 0 < Usage.this_month().tokens < 100_000


@pytest.mark.parametrize("value", ["a\0b", "%ED%A0%BD", HUGE, f"-{HUGE}", "é" * 5000], ids=ascii)
def test_no_query_string_breaks_a_page(admin, team, letter, value):
    names = ["q", "team", "assignee", "days", "page", "at", "document", "word", "kind", "runs", "letter", "since"]
    pages = ["/", "/dashboard/", "/pairs/", "/pairs/tags/", "/pairs/export.csv", "/past/", letter.get_absolute_url()]
    for page in [*pages, f"/glossary/{team.pk}/", f"/glossary/{team.pk}/new/"]:
        for name in names:
            assert admin.get(f"{page}?{name}={value}").status_code < 500


def test_a_huge_number_names_nothing(admin, team, letter):
    for page in ("/letters/{}/", "/past/{}/", "/pairs/tags/{}/", f"/glossary/{team.pk}/{{}}/", "/pairs/{}/withdraw/"):
        assert admin.post(page.format(HUGE)).status_code == 404
    row = row_with(letter, "balie")
    for name in ("base", "shown", "choice", "target"):
        assert admin.act(row, "save", "De balie\0 is open.", **{name: HUGE}).status_code < 500


def test_an_odd_glossary_file_is_imported(editor, team):
    rows = f"Woord;Liever\nthans\0;nu\n{'İ' * 100};\n{'ﬃ' * 100};\n{'…' * 99}a;\n"
    editor.post(f"/glossary/{team.pk}/import/", {"file": SimpleUploadedFile("woorden.csv", rows.encode())})
    assert Entry.objects.get(key="thans").preferred == "nu" and Entry.objects.count() == 4


def test_an_odd_table_of_pairs_is_imported(admin, team):
    row = {"Complex": "Thans\0 dicht.", "Simple": "Nu \ud83d dicht.", "Document ID": "\0\ud83d" + "1" * 300}
    file = SimpleUploadedFile(f"{'é' * 300}.jsonl", json.dumps(row | {"Engine": "a\0\ud83d" * 30}).encode())
    admin.post("/pairs/tables/", {"team": team.pk, "table": file})
    assert import_next(Table.objects.get()) and team.pairs.get().simple == "Nu dicht."


def test_odd_past_letters_are_aligned(admin, team):
    files = {"original": "half.pdf", "rewrite": "nul.html"}
    uploads = {side: SimpleUploadedFile("é" * 300 + name, FILES[name]) for side, name in files.items()}
    admin.post("/past/", {"team": team.pk, **uploads})
    admin.get(PastLetter.objects.get().get_absolute_url(), headers={"HX-Request": "true"})
    assert PastLetter.objects.get().links
