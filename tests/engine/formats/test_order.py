"""A move is refused, or every copy of the letter has its blocks in the new order."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from simplify_engine.errors import BadInput
from simplify_engine.formats import order, reading, writing
from simplify_engine.formats.blocks import Block, File, Kind
from tests.engine.formats.docx import wordfiles as word
from tests.engine.formats.odt import writerfiles as writer


def laid_out(random, suffix):
    """A letter with text boxes, tables, lists and notes, in which no two blocks have the same text."""
    is_word, numbers, notes = suffix == ".docx", count(1), []
    xml = word if is_word else writer

    def words():
        return f"Dit is deel {next(numbers)} van de brief."

    def note():
        if not is_word:
            return writer.note(next(numbers), words())
        notes.append(word.note(number := next(numbers), words()))
        return word.note_mark(number)

    def box(inner):
        return xml.text_box("".join(inner() for _ in range(random.randint(1, 2))))

    def plain():
        return xml.p(words())

    def boxed():
        return xml.p(words(), box(plain))

    def items():
        if is_word:
            return word.p(words(), layout=word.listed(1)) + word.p(words(), box(plain), layout=word.listed(1))
        return writer.items(plain(), boxed() + writer.items(plain()))

    kinds = [
        *[plain] * 3,
        xml.p,
        boxed,
        items,
        lambda: xml.p(words(), note()),
        lambda: xml.p(words(), note(), box(plain), box(boxed)),
        lambda: xml.p(box(plain)) if is_word or random.random() < 0.5 else box(plain),
        lambda: xml.table([plain(), random.choice([plain, boxed, items])()]) + xml.p(),
    ]
    body = plain() + "".join(random.choice(kinds)() for _ in range(6))
    if not is_word:
        return File("brief.odt", writer.writer_file(body))
    numbering = word.list_definition(1, ("bullet", "•"))
    return File("brief.docx", word.word_file(body, footnotes="".join(notes), styles="", numbering=numbering))


def texts(blocks):
    return [block.text for block in blocks if block.text]


def written(original, blocks, tracked=False):
    data = writing.write(original, blocks, reading.suffix_of(original.name), tracked=tracked)
    return texts(reading.read(File(original.name, data)).blocks)


def moved(original, blocks, start, end):
    order.check_move(original, blocks, start, end)
    rest = [*blocks[:start], *blocks[start + 1 :]]
    return [*rest[:end], blocks[start], *rest[end:]]


@pytest.fixture(params=[(word, word.word_file, "a.docx"), (writer, writer.writer_file, "a.odt")], ids=["docx", "odt"])
def boxed(request):
    xml, make, name = request.param
    body = xml.p("Een.") + xml.p("Twee.", xml.text_box(xml.p("Kader.") + xml.p("Meer."))) + xml.p("Drie.")
    return File(name, make(body + xml.table([xml.p("Links."), xml.p("Rechts.")]) + xml.p("Vier.")))


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        (0, 3, "Twee. Kader. Meer. Een. Drie."),
        (0, 1, "Twee. Een. Kader. Meer. Drie."),
        (1, 4, "Een. Kader. Meer. Drie. Twee."),
        (2, 3, "Een. Twee. Meer. Kader. Drie."),
    ],
)
def test_paragraphs_move_around_a_text_box(boxed, start, end, expected):
    blocks = moved(boxed, reading.read(boxed).blocks, start, end)
    assert written(boxed, blocks)[:5] == written(boxed, blocks, tracked=True)[:5] == expected.split()


@pytest.mark.parametrize(
    ("start", "end", "message"),
    [(0, 2, "tekstvak"), (3, 4, "alleen daarbinnen"), (0, 5, "tabel"), (5, 6, "alleen daarbinnen")],
)
def test_a_move_into_or_out_of_a_text_box_or_table_is_refused(boxed, start, end, message):
    with pytest.raises(BadInput, match=message):
        order.check_move(boxed, reading.read(boxed).blocks, start, end)


def test_a_move_that_would_renumber_the_footnotes_is_refused():
    body = writer.p("Een.", writer.note(1, "Wet.")) + writer.p("Twee.") + writer.p("Drie.", writer.note(2, "Regel."))
    original = File("a.odt", writer.writer_file(body))
    blocks = moved(original, reading.read(original).blocks, 0, 1)
    with pytest.raises(BadInput, match="voetnoten"):
        order.check_move(original, blocks, 1, 2)


def test_an_order_that_the_file_cannot_hold_can_be_left_in_several_steps(boxed):
    one, two, box, more, three, *rest = reading.read(boxed).blocks
    blocks = moved(boxed, [two, box, one, three, more, *rest], 2, 0)
    assert not order.holds(boxed, blocks)
    assert order.holds(boxed, moved(boxed, blocks, 3, 4))


@pytest.mark.parametrize("suffix", [".docx", ".odt"])
def test_after_any_moves_that_were_allowed_the_file_has_that_order(suffix):
    for seed in [*range(20), 80]:
        original = laid_out(random := Random(seed), suffix)
        blocks = before = reading.read(original).blocks
        for step in range(6):
            added = [Block(random.choice([Kind.HEADING, Kind.PARAGRAPH]), f"Erbij {step}")] * (step % 3 == 0)
            start = 0 if added else random.randrange(len(blocks))
            with suppress(BadInput):
                blocks = moved(original, [*added, *blocks], start, random.randrange(len(blocks)))
        blocks = [
            replace(each, text=random.choice([each.text, each.text, f"{each.text} Echt.", ""])) for each in blocks
        ]
        assert written(original, blocks) == written(original, blocks, tracked=True) == texts(blocks), seed
        rejected = (word if suffix == ".docx" else writer).rejected(
            writing.write(original, blocks, suffix, tracked=True)
        )
        assert texts(reading.read(File(original.name, rejected)).blocks) == texts(before), seed
