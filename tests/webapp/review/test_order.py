"""What the preview shows is what the citizen gets, in that order."""

import re
from random import Random

import lxml.html
import pytest

from simplify_engine.formats import reading
from simplify_engine.formats.blocks import File
from tests.engine.formats.docx import wordfiles as word
from tests.engine.formats.test_order import laid_out
from tests.site import downloaded, row_with, rows

PART = re.compile(r"deel \d+|Erbij \w+")
PAGE = """<h1>Over deel 1</h1><p>Dit is deel 2 van de brief. Dit is deel 3 van de brief.</p>
<p role="doc-footnote">Dit is deel 4 van de brief.</p>
<ol><li>Neem deel 5 mee.<ul><li>Neem deel 6 mee.</li></ul></li><li>Neem deel 7 mee.</li></ol>
<table><tr><td>Dit is deel 8.</td><td>Dit is deel 9.</td></tr></table><p>Dit is deel 10 van de brief.</p>"""


@pytest.fixture
def boxed_letter(make_letter):
    box = word.text_box(word.p("Neem uw pas mee.") + word.p("Kom op tijd."))
    return make_letter(word.word_file(word.p("De balie is open.", box) + word.p("Wij helpen u graag.")), "brief.docx")


def previewed(letter, person):
    page = lxml.html.fromstring(person.get(f"/letters/{letter.pk}/download/").text)
    return PART.findall(" ".join(page.xpath("//article//text()")))


def read_back(letter, person, name):
    file = File(name, downloaded(person.get(f"/letters/{letter.pk}/download/{name}")))
    return PART.findall(" ".join(block.text for block in reading.read(file).blocks))


def approve(person, row, text):
    answer = person.act(row, "approve", text)
    if answer.status_code == 422 and (blocked := answer.context.get("blocked")):
        person.act(answer.context["row"], "approve", choice=blocked.digest, reason="Zo afgesproken.")


def edit_at_random(random, letter, person, step):
    """Returns whether a paragraph moved."""
    row, other = random.sample(rows(letter), 2)
    action = random.choice(["move"] * 5 + ["move-back", "add", "merge", "drop", "approve"])
    if action in ("drop", "approve"):
        approve(person, row, row.text.replace("Dit is", "Hier staat") if action == "approve" else "")
        return False
    choice = random.choice(["heading", "paragraph"] if action == "add" else ["before", "after"])
    answer = person.act(row, action, target=other.alignment.block_id, choice=choice)
    assert answer.status_code in (200, 422)
    for added in [each for each in rows(letter) if action == "add" and not (each.alignment.source or each.text)]:
        approve(person, added, f"Erbij {'abcdefghijklmnopqrstuvwxyz'[step]}")
    return action == "move" and answer.status_code == 200


@pytest.mark.parametrize(("suffix", "seed"), [(".docx", 0), (".docx", 2), (".odt", 0), (".html", 0)])
def test_after_any_editing_each_download_has_the_order_of_the_preview(make_letter, editor, suffix, seed):
    random = Random(seed)
    original = File("brief.html", PAGE) if suffix == ".html" else laid_out(random, suffix)
    letter = make_letter(original.data, original.name)
    assert sum(edit_at_random(random, letter, editor, step) for step in range(20))
    preview = previewed(letter, editor)
    assert preview
    for name in ("letter.docx", "letter.odt", "letter.html", "changes.docx"):
        assert read_back(letter, editor, name) == preview, name


def test_a_move_into_a_text_box_is_refused_and_changes_nothing(boxed_letter, editor):
    before, target = [row.text for row in rows(boxed_letter)], row_with(boxed_letter, "tijd").alignment.block_id
    answer = editor.act(row_with(boxed_letter, "helpen"), "move", target=target, choice="before")
    assert answer.status_code == 422 and "tekstvak" in answer.text
    assert [row.text for row in rows(boxed_letter)] == before


def test_a_stored_order_that_the_layout_cannot_hold_is_not_sent_in_another(boxed_letter, editor):
    boxed_letter.blocks.filter(text__contains="tijd").update(position=9)
    answer = editor.get(f"/letters/{boxed_letter.pk}/download/letter.docx")
    assert not answer.streaming and "opmaak" in answer.text
    assert editor.act(row_with(boxed_letter, "tijd"), "move-back").status_code == 200
    assert downloaded(editor.get(f"/letters/{boxed_letter.pk}/download/letter.docx"))
