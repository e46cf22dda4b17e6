"""A database for one measurement. The site's own is never touched."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.db import connections
from django.test import override_settings

from webapp.schema import migrate
from webapp.settings.services import database_at
from webapp.stack.services import Services, running, temporary_folder


@dataclass(frozen=True)
class Throwaway:
    folder: Path
    services: Services | None
    key: str

    @property
    def environment(self) -> dict[str, str]:
        """For the processes that share it."""
        own = {"KLAARTAAL_DATA_DIR": str(self.folder), "KLAARTAAL_SECRET_KEY": self.key, "TMPDIR": str(self.folder)}
        return own | (self.services.environment if self.services else {})


@contextmanager
def throwaway(stack: bool, within: Path | None = None) -> Iterator[Throwaway]:
    """Meanwhile the models of this process use it too."""
    with ExitStack() as held:
        folder = held.enter_context(temporary_folder(within))
        services = held.enter_context(running(folder)) if stack else None
        database = Throwaway(folder, services, secrets.token_urlsafe(50))
        redis = services.redis.url if services else ""
        held.enter_context(override_settings(SECRET_KEY=database.key, REDIS_URL=redis, SECURE_SSL_REDIRECT=False))
        chosen = connections.configure_settings(
            {"default": database_at(services.postgres.url if services else "", folder)}
        )
        held.callback(_switch_to, connections.settings["default"])
        _switch_to(chosen["default"])
        migrate()
        yield database


def _switch_to(database: dict[str, object]) -> None:
    connections["default"].close()
    del connections["default"]
    connections.settings["default"] = database
