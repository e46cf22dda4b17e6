"""The KLAARTAAL_GPT_* settings. Nothing else in the environment turns the engine on or steers it."""

import os
from dataclasses import dataclass, field
from urllib.parse import SplitResult, urlsplit

from simplify_engine.errors import Unavailable
from simplify_engine.i18n import gettext as _

PREFIX = "KLAARTAAL_GPT_"


@dataclass(frozen=True)
class Settings:
    url: SplitResult = field(repr=False)
    model: str
    api_key: str = field(default="", repr=False)
    batch_size: int = 5
    concurrency: int = 8
    examples: int = 20
    max_tokens: int = 2048
    retries: int = 2
    timeout: int = 90
    paper_prompt: bool = False

    @property
    def host(self) -> str:
        """With its port, without a user name or password."""
        return self.url.netloc.rpartition("@")[2]


_RANGES = {
    "batch_size": (1, 50),
    "concurrency": (1, 64),
    "examples": (0, 500),
    "max_tokens": (16, 100_000),
    "retries": (0, 10),
    "timeout": (1, 3600),
}


def read_settings() -> Settings:
    """Raises Unavailable with what an admin must set. It never repeats a value, which may be a secret."""
    if not (_setting("base_url") and _setting("model")):
        raise Unavailable(
            _(
                "Set KLAARTAAL_GPT_BASE_URL and KLAARTAAL_GPT_MODEL, "
                "and KLAARTAAL_GPT_API_KEY if the server needs a key."
            )
        )
    key, prompt = _setting("api_key"), _setting("prompt").lower() or "house"
    if not (key.isascii() and key.isprintable()):
        raise Unavailable(_("KLAARTAAL_GPT_API_KEY holds a character that cannot be part of a key."))
    if prompt not in ("house", "paper"):
        raise Unavailable(_("KLAARTAAL_GPT_PROMPT must be house or paper."))
    numbers = {name: _number(name) for name in _RANGES if _setting(name)}
    return Settings(_url(), _setting("model"), key, paper_prompt=prompt == "paper", **numbers)


def destination() -> str | None:
    """The host that text would go to, or None while the engine is off."""
    try:
        return read_settings().host
    except Unavailable:
        return None


def _setting(name: str) -> str:
    return os.environ.get(PREFIX + name.upper(), "").strip()


def _url() -> SplitResult:
    try:
        url = urlsplit(_setting("base_url"))
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and " " not in url.netloc:
            # Azure's portal shows the whole address of the call, and that is what people paste.
            return url._replace(path=url.path.rstrip("/").removesuffix("/chat/completions"))
    except ValueError:
        pass
    raise Unavailable(_("KLAARTAAL_GPT_BASE_URL must be an address that starts with http:// or https://."))


def _number(name: str) -> int:
    text, (least, most) = _setting(name), _RANGES[name]
    if text.isdecimal() and least <= int(text) <= most:
        return int(text)
    message = _("{name} must be a whole number from {least} to {most}.")
    raise Unavailable(message.format(name=PREFIX + name.upper(), least=least, most=most))
