"""What can go wrong with a request. A server's own words are never passed on: they may quote the key or the letter."""

import re
from enum import Enum, auto

from simplify_engine.i18n import gettext as _


class Fault(Enum):
    UNREACHABLE = auto()
    TIMEOUT = auto()
    REDIRECT = auto()
    KEY = auto()
    MODEL = auto()
    CREDIT = auto()
    RATE_LIMIT = auto()
    SERVER = auto()
    REJECTED = auto()
    NOT_A_MODEL = auto()
    OVERFLOW = auto()
    FILTERED = auto()
    EMPTY = auto()
    CUT_OFF = auto()

    @property
    def is_lasting(self) -> bool:
        """Whether every other request would meet it too."""
        return self in (Fault.REDIRECT, Fault.KEY, Fault.MODEL, Fault.CREDIT)

    @property
    def is_about_the_text(self) -> bool:
        """Whether a request with less text in it may succeed."""
        return self in (Fault.OVERFLOW, Fault.FILTERED, Fault.EMPTY, Fault.CUT_OFF)

    @property
    def reason(self) -> str:
        return {
            Fault.UNREACHABLE: _("The language model cannot be reached. Try again later."),
            Fault.TIMEOUT: _("The language model did not answer in time. Try again later."),
            Fault.REDIRECT: _("The server points to another address. An admin must check KLAARTAAL_GPT_BASE_URL."),
            Fault.KEY: _("The server does not accept the key. An admin must check KLAARTAAL_GPT_API_KEY."),
            Fault.MODEL: _(
                "The server does not know this model. "
                "An admin must check KLAARTAAL_GPT_MODEL and KLAARTAAL_GPT_BASE_URL."
            ),
            Fault.CREDIT: _("The credit for the language model has run out. Tell an admin."),
            Fault.RATE_LIMIT: _("The language model is too busy. Try again later."),
            Fault.SERVER: _("The language model's server has a fault. Try again later."),
            Fault.REJECTED: _("The language model's server does not accept the request. Tell an admin."),
            Fault.NOT_A_MODEL: _("The answer is not a language model's. An admin must check KLAARTAAL_GPT_BASE_URL."),
            Fault.OVERFLOW: _("The text is too long for this language model."),
            Fault.FILTERED: _("The language model's content filter stopped this sentence."),
            Fault.EMPTY: _("The language model gave an empty answer."),
            Fault.CUT_OFF: _(
                "The language model's answer was cut off. If that happens often, "
                "an admin can raise KLAARTAAL_GPT_MAX_TOKENS."
            ),
        }[self]


_TELLING_WORDS = {
    Fault.OVERFLOW: r"context[ _](?:length|size|window)|too many tokens|prompt is too long|max_model_len",
    Fault.FILTERED: r"content[ _](?:filter|policy|management)|responsibleai",
    Fault.CREDIT: r"insufficient_quota",
    Fault.MODEL: r"model_not_found|(?:unknown|invalid) model|model\b.{0,100}(?:not found|does not exist)|is pinned to",
}
_STATUSES = {
    401: Fault.KEY,
    402: Fault.CREDIT,
    403: Fault.KEY,
    404: Fault.MODEL,
    405: Fault.NOT_A_MODEL,
    408: Fault.TIMEOUT,
    413: Fault.OVERFLOW,
    429: Fault.RATE_LIMIT,
}


def fault_of(status: int, complaint: str) -> Fault:
    """The words count before the status, on which servers agree less."""
    for fault, words in _TELLING_WORDS.items():
        if re.search(words, complaint, re.IGNORECASE):
            return fault
    return _STATUSES.get(status) or {3: Fault.REDIRECT, 4: Fault.REJECTED}.get(status // 100, Fault.SERVER)
