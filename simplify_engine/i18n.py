"""The library's messages in Dutch. Each subpackage has its own catalogue in locale/."""

from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path

LOCALE_DIR = Path(__file__).parent / "locale"


@cache
def _dutch() -> NullTranslations:
    catalogues = NullTranslations()
    for path in sorted(LOCALE_DIR.glob("nl/LC_MESSAGES/*.mo")):
        catalogues.add_fallback(translation(path.stem, LOCALE_DIR, ["nl"]))
    return catalogues


def gettext(message: str) -> str:
    return _dutch().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _dutch().ngettext(singular, plural, count)
