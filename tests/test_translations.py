import gettext
from pathlib import Path

import polib
import pytest

ROOT = Path(__file__).parents[1]
CATALOGUES = sorted(path for package in ("webapp", "simplify_engine") for path in (ROOT / package).rglob("*.po"))


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.name)
def test_every_message_has_its_dutch_and_is_compiled(path):
    with path.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for entry in polib.pofile(str(path)):
        assert entry.translated(), entry.msgid
        assert compiled.gettext(entry.msgid) == (entry.msgstr or entry.msgstr_plural[0]), "run `make messages`"
