"""How easy a text is to read: Flesch from counts alone, and LiNT-II (in `lint`) from a parse."""

from simplify_engine.readability.flesch import Readability, measure

__all__ = ["Readability", "measure"]
