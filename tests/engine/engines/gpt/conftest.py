import pytest

from simplify_engine.engines.base import Failure, Sentence
from simplify_engine.engines.gpt import GptEngine
from simplify_engine.knowledge import NO_KNOWLEDGE
from tests.gpt_server import gpt_server  # noqa: F401


@pytest.fixture
def draft(gpt_server):  # noqa: F811
    """For each sentence the text of its draft, its Failure, or None."""

    def draft(*sentences, knowledge=NO_KNOWLEDGE, **options):
        sentences = [Sentence(each) if isinstance(each, str) else each for each in sentences]
        results = GptEngine("nl", knowledge, **options).draft(sentences)
        return [each if isinstance(each, Failure) else next((one.text for one in each), None) for each in results]

    return draft
