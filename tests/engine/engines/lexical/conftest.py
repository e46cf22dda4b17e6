import pytest

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.lexical import LexicalEngine
from simplify_engine.knowledge import NO_KNOWLEDGE


@pytest.fixture(scope="session")
def engine():
    return LexicalEngine("nl", NO_KNOWLEDGE)


@pytest.fixture(scope="session")
def drafted(engine):
    def drafted(text, **context):
        (candidates,) = engine.draft([Sentence(text, **context)])
        return candidates[0].text if candidates else text

    return drafted
