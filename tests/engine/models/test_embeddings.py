from simplify_engine.models.embeddings import embed


def test_a_paraphrase_and_a_translation_lie_closer_than_another_subject():
    source, *others = embed(["U moet betalen.", "U dient de rekening te voldoen.", "You must pay.", "De hond blaft."])
    paraphrase, translation, unrelated = (float(source @ other) for other in others)
    assert min(paraphrase, translation) > 0.6 > 0.3 > unrelated
