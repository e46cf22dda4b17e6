"""Hard Dutch words, their plain substitutes, and finding them in a sentence."""

from simplify_engine.lexicon.finding import HardWord, find_hard_words

__all__ = ["HardWord", "find_hard_words"]
