"""Whatever the letter holds and whatever the editor does to it, the downloads say what she wrote."""

from dataclasses import replace
from itertools import count
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from simplify_engine.formats import docx, odt
from simplify_engine.formats.blocks import Block, Kind
from tests.engine.formats.docx import wordfiles as word
from tests.engine.formats.odt import writerfiles as writer

WORDS = ["u", "de", "De", "termijn", "termijnen", "betaalt", "binnen", "zes weken", "€ 1.250,-", "één", "a &amp; b"]
TYPED = ["wij", "de", "meteen", "betalen", ".", "<b>", "«Bedrag»", "<Bedrag>", "a\nb", "a\tb", "a  b"]
RANDOM = st.randoms(use_true_random=True)


def word_letter(random):
    numbers, notes = count(1), []

    def words():
        return " ".join(random.choices(WORDS, k=random.randint(1, 3)))

    def noted():
        notes.append(word.note(number := next(numbers), words()))
        return word.run(words()) + word.note_mark(number)

    def paragraph(depth=0):
        kinds = [
            *[lambda: word.run(words())] * 4,
            lambda: word.bold(words()),
            lambda: word.link(words()),
            lambda: word.control(words()),
            lambda: word.simple_field("Bedrag"),
            lambda: word.field("MERGEFIELD Naam", "«Naam»"),
            lambda: word.field("DOCPROPERTY Zaak", words()),
            lambda: word.field('HYPERLINK "https://example.org"', words()),
            lambda: word.bookmark(next(numbers), words()),
            lambda: word.run(words()) + word.image(next(numbers)),
            lambda: f"<w:ins {word.BY}>{word.run(words())}</w:ins>",
            lambda: word.run("aan") + "<w:r><w:softHyphen/><w:t>vraag</w:t><w:br/></w:r>",
            *([] if depth else [noted, lambda: word.run(words()) + word.text_box(paragraph(1) + paragraph(1))]),
        ]
        parts = [
            random.choice(kinds)() + word.run(random.choice([" ", " ", ", ", ""])) for _ in range(random.randint(1, 6))
        ]
        return word.p(*parts)

    kinds = [
        *[paragraph] * 4,
        word.p,
        lambda: word.table([paragraph(), paragraph()]) + word.p(),
        lambda: word.control(paragraph()),
    ]
    body = paragraph() + "".join(random.choice(kinds)() for _ in range(random.randint(0, 5)))
    return word.word_file(body, footnotes="".join(notes), header=paragraph(1), styles="")


def writer_letter(random):
    def words():
        return " ".join(random.choices(WORDS, k=random.randint(1, 3)))

    def paragraph(depth=0):
        kinds = [
            *[words] * 4,
            lambda: writer.bold(words() + " "),
            lambda: writer.link(writer.bold(words())),
            lambda: writer.field("Bedrag"),
            lambda: f'<text:bookmark-start text:name="a"/>{words()}<text:bookmark-end text:name="a"/>',
            lambda: 'aan\u00advraag<text:s text:c="2"/>x<text:line-break/>',
            *(
                []
                if depth
                else [lambda: words() + writer.note(1, words()), lambda: "zie" + writer.text_box(paragraph(1))]
            ),
        ]
        return writer.p(
            *(random.choice(kinds)() + random.choice([" ", " ", ", ", ""]) for _ in range(random.randint(1, 6)))
        )

    kinds = [
        *[paragraph] * 4,
        writer.p,
        lambda: writer.table([paragraph(), paragraph()]),
        lambda: writer.items(paragraph(), paragraph() + writer.items(paragraph())),
    ]
    return writer.writer_file(paragraph() + "".join(random.choice(kinds)() for _ in range(random.randint(0, 5))))


def rewritten(random, text):
    words = text.split(" ")
    for _ in range(random.randint(0, 3)):
        start, stop = sorted(random.choices(range(len(words) + 1), k=2))
        taken, words[start:stop] = words[start:stop], []
        position = random.randint(0, len(words))
        words[position:position] = random.choice(
            [taken, taken, [*map(str.capitalize, taken)], random.choices(TYPED, k=2), []]
        )
    return " ".join(words).strip()


def edited(random, blocks):
    blocks = [replace(block, text=rewritten(random, block.text)) for block in blocks]
    for _ in range(random.randint(0, 2)):
        added = Block(random.choice([Kind.HEADING, Kind.PARAGRAPH]), " ".join(random.choices(TYPED, k=3)))
        blocks.insert(random.randint(0, len(blocks)), added)
    for _ in range(random.randint(0, 2)):
        blocks.insert(random.randrange(len(blocks)), blocks.pop(random.randrange(len(blocks))))
    return blocks


def texts(blocks):
    return [block.text for block in blocks if block.text]


def checked_downloads(module, original, rejected, random):
    before = module.read(original).blocks
    blocks = edited(random, before)
    ready, tracked = module.write(original, blocks), module.write(original, blocks, tracked=True)

    assert sorted(texts(module.read(ready).blocks)) == sorted(texts(blocks))
    assert texts(module.read(tracked).blocks) == texts(module.read(ready).blocks)
    assert texts(module.read(rejected(tracked)).blocks) == texts(before)
    return ready, tracked


@settings(max_examples=150)
@given(RANDOM)
def test_a_word_file_says_what_the_editor_wrote_and_its_tracked_copy_holds_both_texts(random):
    for data in checked_downloads(docx, word_letter(random), word.rejected, random):
        assert_well_made(data)


def assert_well_made(data):
    def count_of(path):
        return word.find(data, f"count({path})")

    assert count_of("//w:fldChar[@w:fldCharType='begin']") == count_of("//w:fldChar[@w:fldCharType='end']")
    assert count_of("//w:bookmarkStart") == count_of("//w:bookmarkEnd")
    assert not count_of("//w:bookmarkEnd[not(@w:id = preceding::w:bookmarkStart/@w:id)]")
    assert not count_of("//w:tc[not(*[last()][self::w:p])] | //w:txbxContent[not(w:p)] | //*[not(namespace-uri())]")
    assert not count_of("//w:del/w:r/w:t | //w:del/w:r/w:instrText | //w:p/w:r/w:delText | //w:r/w:r")
    assert not count_of("(//w:ins | //w:del)/*[not(self::w:r)]")
    for path in ("//w:ins/@w:id | //w:del/@w:id", "//w:footnoteReference/@w:id", "//wp:docPr/@id"):
        assert len(numbers := word.find(data, path)) == len(set(numbers))


@settings(max_examples=150)
@given(RANDOM)
def test_an_odt_says_what_the_editor_wrote_and_its_tracked_copy_holds_both_texts(random):
    for data in checked_downloads(odt, writer_letter(random), writer.rejected, random):
        changes = writer.find(data, "//text:changed-region/@text:id")
        assert sorted(writer.find(data, "(//text:change | //text:change-start)/@text:change-id")) == sorted(changes)


@given(RANDOM)
def test_paragraphs_stand_in_the_order_that_the_editor_gave_them(random):
    lines = [f"Alinea {number}." for number in range(6)]
    table = [[word.p(lines[2]), word.p(lines[3])]], [[writer.p(lines[2]), writer.p(lines[3])]]
    for module, original in (
        (docx, word.word_file(word.p(lines[0]) + word.p(lines[1]) + word.table(*table[0]) + word.p(lines[4]))),
        (
            odt,
            writer.writer_file(writer.items(*map(writer.p, lines[:2])) + writer.table(*table[1]) + writer.p(lines[4])),
        ),
    ):
        blocks = edited(random, module.read(original).blocks)
        assert texts(module.read(module.write(original, blocks)).blocks) == texts(blocks)


@given(RANDOM)
def test_the_short_way_for_a_paragraph_of_one_look_gives_the_same_file(random):
    for module, original in ((docx, word_letter(random)), (odt, writer_letter(random))):
        blocks = edited(random, module.read(original).blocks)
        with patch("simplify_engine.formats.office.editing.retype", return_value=None):
            word_by_word = module.write(original, blocks)
        assert word.unzipped(module.write(original, blocks)) == word.unzipped(word_by_word)


@given(RANDOM, st.booleans())
def test_without_edits_the_body_is_the_same_xml(random, tracked):
    original = docx.write(letter := word_letter(random), docx.read(letter).blocks)
    assert texts(docx.read(original).blocks) == texts(docx.read(letter).blocks)
    assert word.unzipped(docx.write(original, docx.read(original).blocks, tracked=tracked)) == word.unzipped(original)

    original = writer_letter(random)
    again = odt.write(original, odt.read(original).blocks, tracked=tracked)
    for path in ("//text()", "//@text:style-name", "count(//*)"):
        assert writer.find(again, path) == writer.find(original, path)


@given(st.text(st.characters(), min_size=1), st.booleans())
def test_no_character_breaks_a_file(typed, tracked):
    for module, original in ((docx, word.word_file(word.p("Oud."))), (odt, writer.writer_file(writer.p("Oud.")))):
        [block] = module.read(original).blocks
        [again] = module.read(
            module.write(original, [replace(block, text=f"A\x00{typed}\x1b\ud800Z")], tracked=tracked)
        ).blocks
        assert [each for each in again.text if each.isalnum()] == [each for each in f"A{typed}Z" if each.isalnum()]
