import json
import re
from io import BytesIO

import docx
import pytest

from simplify_engine.engines.base import Failure, Sentence
from simplify_engine.engines.gpt import GptEngine
from simplify_engine.evaluation.anonymising import ROUNDS, read_letters
from simplify_engine.evaluation.sample_pdf import Text, write_pdf
from simplify_engine.formats.blocks import Block, File, Kind
from simplify_engine.formats.reading import read
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge, Term, VerifiedPair
from simplify_engine.pipeline import Simplifier, in_context
from simplify_engine.text.spans import Span
from tests.gpt_server import rewriting


def sent(server):
    return json.dumps([request.message for request in server.requests], ensure_ascii=False)


@pytest.mark.parametrize("path", ROUNDS[::7], ids=lambda path: path.stem)
def test_no_personal_datum_reaches_the_model_and_all_come_back(gpt_server, draft, path):
    for letter in read_letters(path):
        gpt_server.requests.clear()
        texts = [line.text for line in letter]
        sentences = [Sentence(text, before=before) for before, text in zip(["", *texts], texts, strict=False)]
        knowledge = Knowledge([VerifiedPair(text, text) for text in texts])
        drafts = draft(*sentences, knowledge=knowledge)

        assert [each or text for each, text in zip(drafts, texts, strict=True)] == texts
        data = [datum.of(line.text) for line in letter for datum in line.data]
        assert [
            datum for datum in data if len(datum) > 2 and re.search(rf"\b{re.escape(datum)}\b", sent(gpt_server))
        ] == []


def test_a_name_known_only_from_the_address_block_is_masked(gpt_server):
    blocks = [
        Block(Kind.ADDRESS, "Mevrouw T. Vergeet\nDorpsstraat 1"),
        Block(Kind.PARAGRAPH, "Vergeet heeft reeds betaald."),
    ]
    assert Simplifier(["gpt"]).simplify_blocks(blocks)[1].text == "Vergeet heeft al betaald."
    assert gpt_server.requests[0].sentences == ["[NAAM_1] heeft reeds betaald."]


def test_context_that_was_cut_inside_an_account_number_is_not_sent(gpt_server):
    text = "Uw rekening is NL91 ABNA 0417 1643 00 en " + "zo verder en " * 44 + "zo door. U heeft reeds betaald."
    sentence = in_context(Block(Kind.PARAGRAPH, text), Span(text.index("U heeft"), len(text)))
    assert "43 00" in sentence.before and "NL91" not in sentence.before
    GptEngine("nl", NO_KNOWLEDGE).draft([sentence])
    assert "43 00" not in sent(gpt_server)


def test_an_examples_tag_is_never_filled_with_this_letters_name(gpt_server, draft):
    knowledge = Knowledge([VerifiedPair("De heer Oomen heeft reeds betaald.", "Meneer Oomen heeft al betaald.")])
    gpt_server.respond = rewriting(lambda text: gpt_server.requests[0].message["voorbeelden"][0]["tekst"])
    assert isinstance(draft("De heer Tahiri heeft reeds betaald.", knowledge=knowledge)[0], Failure)
    assert "Oomen" not in sent(gpt_server)


def test_a_neighbours_placeholder_is_rejected(gpt_server, draft):
    gpt_server.respond = rewriting(lambda text: text.replace("NAAM_2", "NAAM_1"))
    first, second = draft("Mevrouw Tahiri krijgt geld.", "Mevrouw Oomen moet betalen.")
    assert first == "Mevrouw Tahiri krijgt geld."
    assert isinstance(second, Failure)


def test_a_letters_own_placeholder_stays_what_it_is(draft):
    assert draft("Vervang [NAAM_1] reeds door mevrouw Oomen.") == ["Vervang [NAAM_1] al door mevrouw Oomen."]


def test_a_name_that_ends_in_a_full_stop_does_not_get_two(gpt_server, draft):
    gpt_server.respond = rewriting(lambda text: "Het werk gaat naar [ORGANISATIE_1].")
    assert draft("Aan Terbeek B.V. is het werk gegund.") == ["Het werk gaat naar Terbeek B.V."]


def test_the_wish_the_glossary_and_the_repair_are_masked_too(gpt_server, draft):
    gpt_server.respond = rewriting(lambda text: text.replace("40", "50"))
    knowledge = Knowledge(glossary=[Term("leges", explanation="kosten, vraag het Joke Oomen")])
    draft("Mevrouw Tahiri betaalt € 40 leges.", wish="Zodat Samira het snapt", knowledge=knowledge)
    assert "afgekeurd" in gpt_server.requests[1].message
    assert not re.search("Tahiri|Samira|Joke|Oomen", sent(gpt_server))


def test_a_name_that_the_glossary_prefers_is_not_sent(gpt_server, draft):
    draft("Bel de consulent.", knowledge=Knowledge(glossary=[Term("consulent", preferred="Joke Oomen")]))
    assert "Oomen" not in sent(gpt_server)


def test_a_name_that_one_example_introduces_is_hidden_in_the_others(gpt_server, draft):
    pairs = [VerifiedPair(text, text) for text in ("Mevrouw Vergeet krijgt geld.", "Vergeet moet betalen.")]
    draft("U moet reeds betalen.", knowledge=Knowledge(pairs))
    assert len(gpt_server.requests[0].message["voorbeelden"]) == 2
    assert "Vergeet" not in sent(gpt_server)


HEADER, ADDRESS = "Behandelaar: Stil", ["T. Vergeet", "Zonnig 4", "6711 AB Ede"]
TABLE = [("Roepnaam", "Dapper"), ("Werkgever", "Helder"), ("Pasnummer", "8821"), ("Geboortedatum", "04-04-2021")]
BODY = [
    "Vergeet heeft reeds betaald. Stil belt u morgen. Dapper mag mee met de bus.",
    "Helder betaalt het loon. Noem altijd 8821. Sinds 4 april 2021 krijgt u meer.",
]


def as_docx():
    letter, data = docx.Document(), BytesIO()
    letter.sections[0].header.paragraphs[0].text = HEADER
    for text in ["\n".join(ADDRESS), "Geachte mevrouw,", *BODY]:
        letter.add_paragraph(text)
    table = letter.add_table(0, 2)
    for row in TABLE:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    letter.save(data)
    return File("brief.docx", data.getvalue())


def as_pdf():
    lines = [Text(HEADER, 70, 30), *(Text(text, 70, 120 + 13 * row) for row, text in enumerate(ADDRESS))]
    lines += [Text(text, 70, 220 + 30 * row) for row, text in enumerate(["Geachte mevrouw,", *BODY])]
    for row, (label, value) in enumerate(TABLE):
        lines += [Text(label, 70, 340 + 16 * row), Text(value, 250, 340 + 16 * row)]
    return File("brief.pdf", write_pdf([lines]))


@pytest.mark.parametrize("letter", [as_docx, as_pdf])
def test_what_only_the_header_the_address_or_a_table_gives_away_is_never_sent(gpt_server, letter):
    knowledge = Knowledge([VerifiedPair(text, text) for text in BODY])
    blocks = Simplifier(["gpt"], knowledge=knowledge).simplify_blocks(read(letter()).blocks)
    assert "Vergeet heeft al betaald." in " ".join(block.text for block in blocks)
    assert "voorbeelden" in gpt_server.requests[0].message
    assert re.findall("Stil|Vergeet|Zonnig|Dapper|Helder|8821|2021", sent(gpt_server)) == []
