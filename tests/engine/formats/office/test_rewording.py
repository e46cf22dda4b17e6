"""Sentences are written as *bold*, [link], «Field», with ^ for a note's mark and # for an image."""

import re
from dataclasses import replace

import pytest
from lxml import etree

from simplify_engine.formats import docx, odt
from tests.engine.formats.docx import wordfiles as word
from tests.engine.formats.odt import writerfiles as writer

CASES = [
    ("Wij besloten uw verzoek *af te wijzen*.", "Wij *wijzen* uw verzoek *af*."),
    ("De termijn bedraagt *zes weken* na verzending.", "U heeft *6 weken* de tijd."),
    ("*U hoeft niets te doen.* Wij dragen zorg voor alles.", "Wij regelen alles. *U hoeft niets te doen.*"),
    ("Wij berichten u. *De leges dienen te worden voldaan.*", "Dit is ons bericht. *Betaal de kosten meteen.*"),
    ("U betaalt *binnen zes weken* de leges.", "U betaalt de kosten *binnen zes weken*."),
    ("Indien u verhuist, meldt u dit *onverwijld*.", "Verhuist u? Meld dit *meteen*."),
    ("Wij hebben uw aanvraag *afgewezen* op 3 mei.", "Wij hebben uw aanvraag *niet goedgekeurd* op 3 mei."),
    ("*Let op:* restitutie geschiedt niet.", "*Let op:* u krijgt geen geld terug."),
    ("*U dient tijdig te reageren.*", "*Reageer op tijd. Dat is belangrijk.*"),
    ("De vergunning is *niet* verleend aan u.", "U krijgt de vergunning *niet*."),
    ("Dit geldt *wel* voor huurders.", "Voor huurders geldt dit *wel*."),
    ("De *betaling* dient vooraf te geschieden.", "U moet vooraf *betalen*."),
    ("U dient *€ 1.250,-* vóór 1 mei te voldoen.", "Betaal vóór 1 mei *€ 1.250,-*."),
    ("Zie *de bijlage* voor informatie.", "Meer informatie staat in *de bijlage*. Lees de tekst goed."),
    ("*Bezwaar* is mogelijk.", "U kunt *bezwaar* maken."),
    ("Het bedrag is *€ 50*.", "Het bedrag is *€ 50*. Betaal op tijd."),
    ("Middels [het formulier] maakt u bezwaar.", "U maakt bezwaar met [het formulier]."),
    ("Raadpleeg [onze webpagina] voor details.", "Kijk op [onze site] voor details."),
    ("Zie [Mijn Loket].", "Zie [Mijn Loket]. Daar staat alles."),
    ("Zie de [verordening] voor details.", "Zie de [regels] voor details."),
    ("U dient «Bedrag» uiterlijk «Datum» te voldoen.", "Betaal uiterlijk «Datum» het bedrag van «Bedrag»."),
    ("Geachte «Aanhef» «Naam», u bent welkom.", "U bent welkom, «Aanhef» «Naam»."),
    ("U ontvangt «Bedrag» per maand.", "U krijgt «Bedrag». U krijgt «Bedrag» elke maand."),
    ("Uw adres is «Straat» «Nummer» alhier.", "U woont in de «Straat»."),
    ("Ingevolge de verordening^ dient u te betalen.", "U moet betalen volgens de verordening^."),
    ("Ingevolge de verordening^ betaalt u leges.", "Volgens de regels^ betaalt u leges."),
    ("Tevens geldt een herplantplicht.^ Kappen mag niet.", "U moet ook een nieuwe boom planten.^ Kappen mag niet."),
    ("Eerst de wet^ en daarna het besluit.", "Daarna het besluit, maar eerst de wet^."),
    ("Klik op het icoon# teneinde in te loggen.", "Wilt u inloggen? Klik op het icoon#."),
    ("*Betaal binnen zes weken.* Reageer binnen zes weken.", "Reageer binnen zes weken."),
]
NOTATION = re.compile(r"(\*.*?\*|\[.*?\]|«.*?»|[\^#])")


def words_of(sentence):
    return re.sub(r"[*\[\]^#]", "", sentence)


def marked_up(sentence, makers, plain):
    parts = filter(None, NOTATION.split(sentence))
    return [makers[part[0]](part[1:-1]) if part[0] in makers else plain(part) for part in parts]


def notation(element):
    name = etree.QName(element).localname
    if name in ("footnoteReference", "note", "drawing", "frame"):
        return "^" if "note" in name else "#"
    inner = (element.text or "") + "".join(notation(each) + (each.tail or "") for each in element)
    if name == "span" or (name == "r" and element.find("*/{*}b") is not None):
        return f"*{inner}*"
    if name in ("fldSimple", "database-display"):
        return f"«{inner.strip('«»')}»"
    return {"hyperlink": f"[{inner}]", "a": f"[{inner}]", "s": " ", "t": inner}.get(name, inner)


def read_back(paragraph):
    for element in paragraph.iter("{*}t", "{*}p"):
        if etree.QName(element.getparent().getparent()).localname != "fldSimple":
            assert "«" not in (element.text or ""), "a field became plain text"
    return notation(paragraph).replace("**", "")


@pytest.mark.parametrize(("before", "after"), CASES)
def test_in_word_what_belongs_to_a_word_goes_where_it_goes(before, after):
    makers = {
        "*": word.bold,
        "[": word.link,
        "«": word.simple_field,
        "^": lambda _: word.note_mark(1),
        "#": lambda _: word.image(),
    }
    original = word.word_file(word.p(*marked_up(before, makers, word.run)), footnotes=word.note(1, "Noot."))
    first, *notes = docx.read(original).blocks

    [paragraph] = word.find(docx.write(original, [replace(first, text=words_of(after)), *notes]), "//w:p")

    assert read_back(paragraph) == after


@pytest.mark.parametrize(("before", "after"), CASES)
def test_in_writer_what_belongs_to_a_word_goes_where_it_goes(before, after):
    makers = {
        "*": writer.bold,
        "[": writer.link,
        "«": lambda name: f"<text:database-display>«{name}»</text:database-display>",
        "^": lambda _: writer.note(1, "Noot."),
        "#": lambda _: "<draw:frame><draw:image/></draw:frame>",
    }
    original = writer.writer_file(writer.p(*marked_up(before, makers, str)))
    first, *notes = odt.read(original).blocks

    [paragraph] = writer.find(
        odt.write(original, [replace(first, text=words_of(after)), *notes]), "//office:text/text:p"
    )

    assert read_back(paragraph) == after
    assert len(paragraph.findall("{*}database-display")) == after.count("«")
