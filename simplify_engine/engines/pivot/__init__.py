"""Dutch to English to simple English to Dutch, on models that run in-house."""

from simplify_engine.engines.pivot.engine import PivotEngine
from simplify_engine.engines.pivot.profiles import domains

__all__ = ["PivotEngine", "domains"]
