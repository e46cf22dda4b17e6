import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.corpus import align as aligning
from simplify_engine.corpus.align import Line, Link, align, amsterdam, completed, lines_of, text_of
from simplify_engine.errors import BadInput
from simplify_engine.evaluation import alignment
from simplify_engine.formats.blocks import File
from simplify_engine.formats.reading import read


def lines(text):
    return lines_of(read(File("brief.txt", text.encode())).blocks)


def aligned(original, rewrite, method="embeddings"):
    source, simple = lines(original), lines(rewrite)
    return [(text_of(source, link.source), text_of(simple, link.simple)) for link in align(source, simple, method)]


def test_splits_merges_moves_drops_and_additions_are_found():
    links = [
        ("Geachte heer Bos,", "Beste meneer Bos,"),
        (
            "Het zwembad wordt op 3 mei gesloten. De sluiting duurt zes weken.",
            "Vanaf 3 mei is het zwembad 6 weken dicht.",
        ),
        ("Dit besluit berust op artikel 4 van de beheerverordening.", ""),
        (
            "Indien u een abonnement heeft, ontvangt u € 30 retour.",
            "Heeft u een abonnement? Dan krijgt u € 30 terug.",
        ),
        ("De zwemlessen worden verplaatst naar Oostdorp.", "De zwemlessen zijn voortaan in Oostdorp."),
        ("", "Fijne vakantie!"),
    ]
    source, simple = zip(*links, strict=True)
    original = f"{source[0]}\n\n{' '.join(source[1:])}"
    rewrite = f"{simple[0]}\n\n{simple[3]} {simple[1]}\n\n{simple[4]} {simple[5]}"
    assert aligned(original, rewrite) == links


def test_a_heading_is_linked_to_the_heading_above_the_same_text():
    original = "U krijgt een pas.\n\nLeges\n\nDe pas kost € 20 per jaar."
    rewrite = "U krijgt een pas.\n\nWat betaalt u?\n\nU betaalt elk jaar € 20."
    assert ("Leges", "Wat betaalt u?") in aligned(original, rewrite)


def test_a_letter_with_the_same_sentence_twice_is_linked_to_itself_in_order():
    text = "Betaal de huur op tijd. Dat is belangrijk.\n\nZet het afval op dinsdag buiten. Dat is belangrijk."
    assert align(lines(text), lines(text)) == [
        Link((index,), (index,), pytest.approx(1, abs=0.5)) for index in range(4)
    ]


def test_letters_about_different_things_are_not_linked():
    links = aligned("De kapvergunning voor de eik is verleend.", "Uw paspoort ligt klaar bij de balie.")
    assert not any(all(link) for link in links)


@pytest.mark.parametrize("method", ["embeddings", "tfidf"])
@pytest.mark.parametrize("texts", [[], ["…"], ["1", "?", "de"], ["Ja."] * 3, ["woord " * 2000]])
def test_whatever_the_text_every_sentence_is_in_one_link(method, texts):
    source, simple = [Line(text, 0) for text in texts], [Line("Ja.", 0), Line("!", 1)]
    links = align(source, simple, method)
    assert sorted(index for link in links for index in link.source) == list(range(len(texts)))
    assert sorted(index for link in links for index in link.simple) == [0, 1]


@given(st.permutations(range(6)), st.integers(0, 6))
def test_sentences_that_no_pair_holds_become_drops_and_additions(order, count):
    links = completed([Link((old,), (new,)) for old, new in enumerate(order[:count])], 7, 6)
    assert [index for link in links for index in link.source] == list(range(7))
    assert sorted(index for link in links for index in link.simple) == list(range(6))


def test_amsterdams_clean_up_joins_parts_keeps_the_closest_version_and_drops_what_is_no_simplification():
    source = [Line(text, 0) for text in ("Bel ons of mail ons.", "Tot ziens!", "Bel ons of mail ons.")]
    texts = ("Bel ons.", "Of mail ons.", "tot ziens", "U kunt ons natuurlijk altijd bellen.", "Bel ons.")
    simple = [Line(text, 0) for text in texts]
    links = [Link((0,), (0, 1, 3)), Link((1,), (2,)), Link((2,), (4,))]
    assert amsterdam.cleaned(links, source, simple) == [Link((0,), (0, 1))]


def test_a_letter_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(aligning, "MAX_SENTENCES", 1)
    with pytest.raises(BadInput, match="Verdeel"):
        aligned("Een zin. Nog een zin.", "Een zin.")


def test_a_link_of_several_sentences_is_scored_sentence_by_sentence():
    source, simple = ([Line(text, 0) for text in texts] for texts in ("ab", "xyz"))
    case = alignment.Case(source, simple, {("a", "x"), ("b", "y")}, unscored={"z"})
    assert alignment.score([case], [[Link((0, 1), (0, 2))]]) == {"precision": 0.5, "recall": 0.5, "F1": 0.5}


def test_the_shared_letters_are_aligned_far_better_than_by_amsterdams_method(shared):
    cases = alignment.read_cases(shared / "cases/letters")
    ours, theirs = (
        alignment.score(cases, [align(case.source, case.simple, method) for case in cases])["F1"]
        for method in ("embeddings", "tfidf")
    )
    assert ours >= 0.95 and 0.5 < theirs < 0.85


def test_a_question_on_its_own_line_can_be_half_of_a_split_sentence():
    source = "Indien u verhuist, dient u de pas in te leveren."
    assert aligned(source, "Verhuist u?\n\nDan moet u de pas inleveren.") == [
        (source, "Verhuist u? Dan moet u de pas inleveren.")
    ]


def test_a_long_text_is_aligned_as_well_as_the_letters_in_it():
    whole = alignment.joined(alignment.read_cases(alignment.ROUNDS[-1]))
    assert alignment.score([whole], [align(whole.source, whole.simple)])["F1"] >= 0.95
