"""Adding many terms at once."""

from collections.abc import Sequence
from typing import NamedTuple

from simplify_engine.glossary import notation
from simplify_engine.knowledge import Term
from webapp.accounts.models import User
from webapp.datasets.locking import one_at_a_time
from webapp.glossary.access import Owner
from webapp.glossary.models import Entry


class Imported(NamedTuple):
    added: int
    differing: int
    """Words for which the glossary said something else. They were changed only if that was asked for."""


@one_at_a_time()
def add_terms(owner: Owner, terms: Sequence[Term], user: User, *, overwrite: bool) -> Imported:
    given = {notation.key(term.word): term for term in terms}
    present = {entry.key: entry for entry in owner.entries}
    new = [key for key in given if key not in present]
    differing = [key for key in given if key in present and present[key].term != given[key]]
    replaced = differing if overwrite else []
    owner.entries.filter(pk__in=[present[key].pk for key in replaced]).delete()
    Entry.objects.bulk_create(
        Entry(team=owner.team, key=key, changed_by=user, **vars(given[key])) for key in (*new, *replaced)
    )
    return Imported(len(new), len(differing))
