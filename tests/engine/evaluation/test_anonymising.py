from simplify_engine.evaluation.anonymising import benchmark


def test_a_datum_of_which_a_word_shows_is_missed(tmp_path):
    path = tmp_path / "letters.txt"
    path.write_text("# Two letters\nBel {J. Oomen} nu.\n\nBel {Hoekstra vandaag} of Sjoukje.\n", encoding="utf-8")
    assert benchmark([path])[0] == {
        "letters": "letters",
        "unit": "letter",
        "data": 2,
        "recall": 0.5,
        "other_words_hidden": 0.2,
    }


def test_nearly_all_personal_data_is_found_and_little_else():
    for row in benchmark():
        assert row["recall"] >= (0.98 if row["unit"] == "letter" else 0.95), row
        assert row["other_words_hidden"] < 0.04, row
