"""The GPT engine: any OpenAI-compatible language model, with the house's examples and without personal data."""

from simplify_engine.engines.gpt.endpoint import connection_problem
from simplify_engine.engines.gpt.engine import GptEngine
from simplify_engine.engines.gpt.ledger import Exchange, Ledger
from simplify_engine.engines.gpt.prompt import DEFAULT_INSTRUCTIONS, WISHES
from simplify_engine.engines.gpt.settings import destination

__all__ = ["DEFAULT_INSTRUCTIONS", "WISHES", "Exchange", "GptEngine", "Ledger", "connection_problem", "destination"]
