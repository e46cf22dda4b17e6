"""The engines by name. A new engine is one line here."""

from simplify_engine.engines.base import Engine
from simplify_engine.engines.gpt import GptEngine
from simplify_engine.engines.lexical import LexicalEngine
from simplify_engine.engines.memory import MemoryEngine
from simplify_engine.engines.pivot import PivotEngine
from simplify_engine.engines.rewrite import RewriteEngine

ENGINES: dict[str, type[Engine]] = {
    engine.name: engine
    for engine in (
        MemoryEngine,
        RewriteEngine,
        LexicalEngine,
        PivotEngine,
        GptEngine,
    )
}

DEFAULT_ENGINES = ("memory", "rewrite", "lexical")
"""They need no key and no GPU, and send nothing anywhere."""
