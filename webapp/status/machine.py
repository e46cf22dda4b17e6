"""What a worker tells about its machine, which the web server may not share."""

import shutil
import tempfile
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Machine:
    device: str = ""
    models: list[str] = field(default_factory=list)
    domains: list[str] = field(default_factory=list)
    """The pivot's."""
    remedies: dict[str, str | None] = field(default_factory=dict)
    """By engine, what an admin must do before it works here."""
    destination: str | None = None
    """The language model's host."""
    free_bytes: int = 0
    """For temporary files, in which scans and office files are read."""

    @classmethod
    def here(cls) -> "Machine":
        from simplify_engine.engines.gpt import destination
        from simplify_engine.engines.pivot import domains
        from simplify_engine.engines.registry import ENGINES
        from simplify_engine.knowledge import NO_KNOWLEDGE
        from simplify_engine.models.encoder import device
        from simplify_engine.models.store import installed_models

        return cls(
            device=device(),
            models=installed_models(),
            domains=domains(),
            remedies={name: engine("nl", NO_KNOWLEDGE).remedy() for name, engine in ENGINES.items()},
            destination=destination(),
            free_bytes=shutil.disk_usage(tempfile.gettempdir()).free,
        )
