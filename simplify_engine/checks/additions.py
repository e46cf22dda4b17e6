"""Telling a rewrite from one to which an editor added something that may hold for one citizen only."""

from simplify_engine.checks.stems import stem, stems_in
from simplify_engine.text.parsing import parse


def adds_details(source: str, draft: str, simple: str) -> bool:
    """Whether `simple`, edited from an engine's draft, names more new things than it has words to replace.

    No finder can know that "uw rode schuur" is personal, so this counts words and errs on the side of caution.
    """
    before = {found for found, _span in stems_in(source.lower(), "nl")}
    offered = {found for found, _span in stems_in(draft.lower(), "nl")}
    after = {found for found, _span in stems_in(simple.lower(), "nl")}
    new = after - before - offered
    if len(new) <= len(offered - after):
        return False
    return any(word.pos_ in ("NOUN", "PROPN", "ADJ") and stem(word.lower_, "nl") in new for word in parse(simple))
