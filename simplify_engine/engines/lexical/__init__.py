"""The `lexical` engine: plain words for hard ones, with the sentence repaired around them."""

from simplify_engine.engines.lexical.engine import Choice, LexicalEngine, Option

__all__ = ["Choice", "LexicalEngine", "Option"]
