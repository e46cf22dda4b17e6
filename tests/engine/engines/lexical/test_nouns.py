import pytest


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("Tegen deze beschikking kunt u bezwaar maken.", "Tegen dit besluit kunt u bezwaar maken."),
        ("Dit is een belangrijke doelstelling van het college.", "Dit is een belangrijk doel van het college."),
        ("Welke doelstelling heeft het project?", "Welk doel heeft het project?"),
        ("Een klein restant blijft open staan.", "Een kleine rest blijft open staan."),
        ("Wij halen onze doelstelling niet.", "Wij halen ons doel niet."),
        ("Een aanzienlijke doelstelling is gehaald.", "Een groot doel is gehaald."),
        ("Het gehele trottoir wordt vervangen.", "De hele stoep wordt vervangen."),
    ],
)
def test_determiners_and_adjectives_follow_a_new_gender(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("Het trottoir, dat erg smal is, wordt verbreed.", "De stoep, die erg smal is, wordt verbreed."),
        ("Wij lazen het verzoek dat u in mei stuurde.", "Wij lazen de vraag die u in mei stuurde."),
        ("U heeft een nieuwe beschikking, maar deze is fout.", "U heeft een nieuw besluit, maar dit is fout."),
    ],
)
def test_later_pronouns_follow_a_new_gender(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("De werkzaamheden hebben vertraging opgelopen.", "Het werk heeft vertraging opgelopen."),
        ("Uw medicatie wordt thuis bezorgd.", "Uw medicijnen worden thuis bezorgd."),
    ],
)
def test_the_verb_follows_a_new_number(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    "source",
    [
        "Uw schrijven van 2 mei, dat wij gisteren lazen, is duidelijk.",
        "Uw rijwiel is weg omdat het verkeerd stond.",
        "De werkzaamheden zijn nodig en kunnen niet wachten.",
        "De beschikking en factuurdatum kloppen niet.",
        "Hiervoor is ambitie nodig.",
        "De oude beschikking vervalt en de nieuwe geldt vanaf mei.",
        "Zowel de eerste als de tweede beschikking is fout.",
    ],
)
def test_a_noun_stays_if_what_agrees_with_it_is_in_doubt(drafted, source):
    assert drafted(source) == source


def test_a_noun_keeps_its_gender_if_the_next_sentence_refers_to_it(drafted):
    source = "U krijgt een beschikking."
    assert drafted(source, after="Deze geldt een jaar.") == source
    assert drafted(source, after="Deze week bellen wij u.") == "U krijgt een besluit."
