"""Sentence rules on top of the lexical engine. docs/rules.md describes them."""

from simplify_engine.engines.rewrite.engine import RewriteEngine

__all__ = ["RewriteEngine"]
