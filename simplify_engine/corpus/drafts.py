"""Reading drafts to check: JSON Lines, each with a source and a draft."""

import json
from collections.abc import Iterable
from typing import get_args

from simplify_engine.checks.findings import Pair
from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _
from simplify_engine.text.parsing import Lang


def read_drafts(lines: Iterable[str], lang: Lang) -> list[Pair]:
    """Empty lines are skipped. A line's own "lang" goes before the one given."""
    return [_pair(line, number, lang) for number, line in enumerate(lines, 1) if line.strip()]


def _pair(line: str, number: int, lang: Lang) -> Pair:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise BadInput(_("Line {number} is not JSON.").format(number=number)) from error
    match {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else None:
        case {"source": str(source), "draft": str(draft), **others}:
            return Pair(source, draft, next((own for own in get_args(Lang) if own == others.get("lang")), lang))
    raise BadInput(_('Line {number} must have a "source" and a "draft", both text.').format(number=number))
