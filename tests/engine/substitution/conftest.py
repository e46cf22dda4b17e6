import pytest

from simplify_engine.substitution.instances import Instance, find_word, targets_of


@pytest.fixture(scope="session")
def target():
    def target(sentence, word, lang="en"):
        return targets_of([Instance(sentence, find_word(sentence, word))], lang)[0]

    return target
