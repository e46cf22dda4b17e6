"""A sentence is written with {} where the source, the engine's draft and the approved text differ."""

from simplify_engine.engines.learning.proposals import Approved, propose
from simplify_engine.glossary import Glossary
from simplify_engine.knowledge import Term

SENTENCES = ["Zet {} aan de weg.", "Wij legen {} elke week.", "U mag {} zelf schoonmaken.", "Iemand heeft {} gestolen."]


def approved(source, draft, simple, sentences=SENTENCES):
    return [Approved(*(sentence.format(words) for words in (source, draft, simple))) for sentence in sentences]


def proposed(sentences, glossary=(), dismissed=()):
    return [proposal.term for proposal in propose(sentences, Glossary(glossary), dismissed)]


SWAPPED = approved("de container", "de container", "de bak")


def test_a_swap_that_editors_keep_making_is_proposed_with_its_evidence():
    [proposal] = propose([*SWAPPED, *approved(*["de container"] * 3, ["Waar staat {}?"])], Glossary([]))
    assert (proposal.term, proposal.times, proposal.out_of) == (Term("container", "de bak"), 4, 5)
    assert proposal.example.simple == "Zet de bak aan de weg."


def test_approving_drafts_that_learned_a_swap_bears_it_out():
    learned = approved("de container", "de bak", "de bak", SENTENCES[2:])
    assert proposed([*learned, *SWAPPED[:2]]) == [Term("container", "de bak")]


def test_a_swap_that_editors_keep_undoing_is_proposed_as_a_word_to_leave_alone():
    assert proposed(approved("de container", "de bak", "de container")) == [Term("container")]


def test_a_swap_of_an_engines_word_is_proposed_for_the_word_in_the_letter():
    assert proposed(approved("de container", "de ton", "de bak")) == [Term("container", "de bak")]


def test_the_forms_of_a_verb_count_together():
    sentences = [
        Approved(source, source, source.replace(old, new))
        for source, old, new in [
            ("Wij controleren uw pas.", "controleren", "checken"),
            ("De portier controleert uw tas.", "controleert", "checkt"),
            ("Uw auto is gisteren gecontroleerd.", "gecontroleerd", "gecheckt"),
            ("De politie controleert het licht.", "controleert", "checkt"),
        ]
    ]
    assert proposed(sentences) == [Term("controleren", "checken")]


def test_what_the_engine_does_already_or_editors_mostly_leave_is_not_proposed():
    assert not proposed(approved("de container", "de bak", "de bak"))
    kept = approved(
        *["de container"] * 3, [f"Pak {{}} {way}." for way in ("snel", "nu", "rustig", "samen", "voorzichtig")]
    )
    assert not proposed([*SWAPPED, *kept])


def test_a_standard_sentence_counts_once():
    assert not proposed(
        approved("de container", "de container", "de bak", [f"Zet {{}} op {n} mei klaar." for n in range(9)])
    )


def test_names_facts_and_meaning_are_never_proposed():
    assert not proposed(approved("de fiets van Jansen", "de fiets van Jansen", "de fiets van Pietersen"))
    assert not proposed(approved("vier bakken", "vier bakken", "vijf bakken"))
    assert not proposed(approved("uw voertuig", "uw voertuig", "uw scootmobiel"))
    assert not proposed(approved("de bak nooit", "de bak nooit", "de bak soms"))


def test_a_word_in_the_glossary_or_a_dismissed_proposal_does_not_come_back():
    assert not proposed(SWAPPED, glossary=[Term("de container")])
    assert not proposed(SWAPPED, dismissed=[Term("container", "bak")])
    assert proposed(SWAPPED, dismissed=[Term("container")])
