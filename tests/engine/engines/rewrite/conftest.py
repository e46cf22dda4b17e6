import pytest

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.lexical import LexicalEngine
from simplify_engine.engines.rewrite import RewriteEngine
from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.knowledge import NO_KNOWLEDGE


@pytest.fixture
def by_rules():
    """Drafts with every word substitution undone, so that a new entry in the lexicon changes nothing here."""

    def draft(text, knowledge=NO_KNOWLEDGE, **context):
        undone = frozenset()
        while worded := LexicalEngine("nl", NO_KNOWLEDGE).draft([Sentence(text, undone=undone, **context)])[0]:
            undone |= {step.key for step in worded[0].steps}
        engine = RewriteEngine("nl", knowledge).for_letter([Block(Kind.PARAGRAPH, text)])
        [found] = engine.draft([Sentence(text, undone=undone, **context)])
        return found[0] if found else None

    return draft
