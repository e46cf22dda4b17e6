from simplify_engine.text.nouns import NounClass, determiner_for


def test_a_determiner_follows_the_noun():
    assert determiner_for("Onze", NounClass.DE, NounClass.HET) == ("ons", True)
    assert determiner_for("elk", NounClass.HET, NounClass.DE) == ("elke", False)


def test_a_determiner_that_fits_only_one_of_the_nouns_has_no_counterpart():
    assert determiner_for("een", NounClass.DE, NounClass.PLURAL) is None
    assert determiner_for("dit", NounClass.DE, NounClass.HET) is None


def test_only_an_indefinite_het_word_leaves_its_adjective_bare():
    bare = [(kind, d) for kind in NounClass for d in (False, True) if not kind.adjective_has_ending(definite=d)]
    assert bare == [(NounClass.HET, False)]
