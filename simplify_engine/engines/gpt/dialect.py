"""The request body in the form that a server accepts, learnt from its complaints."""

import json
from dataclasses import dataclass, replace
from typing import Any

from simplify_engine.engines.gpt.prompt import Prompt
from simplify_engine.engines.gpt.settings import Settings


@dataclass(frozen=True)
class Dialect:
    temperature: bool = True
    limit_name: str = "max_tokens"
    schema: bool = True
    system_role: bool = True

    def body(self, prompt: Prompt, settings: Settings) -> str:
        messages = [{"role": "user", "content": prompt.user if self.system_role else prompt.text}]
        if prompt.system and self.system_role:
            messages.insert(0, {"role": "system", "content": prompt.system})
        body: dict[str, Any] = {"model": settings.model, "messages": messages, self.limit_name: settings.max_tokens}
        if self.temperature:
            body["temperature"] = 0.7 if prompt.wants_variety else 0
        if self.schema and prompt.schema:
            schema = {"name": "zinnen", "strict": True, "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        return json.dumps(body, ensure_ascii=False)

    def after(self, complaint: str) -> "Dialect":
        """The dialect to try after a rejected request. It is this one if nothing is left to give up."""
        complaint = complaint.lower()
        if self.temperature and "temperature" in complaint:
            return replace(self, temperature=False)
        if self.limit_name == "max_tokens" and ("max_tokens" in complaint or "max_completion_tokens" in complaint):
            return replace(self, limit_name="max_completion_tokens")
        if self.system_role and "role" in complaint:
            return replace(self, system_role=False)
        # Servers that cannot follow a schema do not all say so.
        return replace(self, schema=False)
