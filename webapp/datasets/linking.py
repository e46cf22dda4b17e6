"""The way of a past letter: two files, their sentences aligned, the links corrected, and then verified pairs."""

from collections.abc import Collection, Iterable
from dataclasses import astuple
from pathlib import PurePath
from typing import Any

from django.db import transaction
from django.utils import timezone

from simplify_engine.checks.findings import Pair
from simplify_engine.corpus.align import Link, Part, align, lines_of, text_of
from simplify_engine.errors import BadInput, KlaartaalError
from simplify_engine.formats import blocks
from simplify_engine.formats.contained import read_contained
from simplify_engine.text.personal import private_details
from webapp.accounts.models import Team, User
from webapp.datasets.locking import one_at_a_time
from webapp.datasets.models import Document, Origin, PastFile, PastLetter, VerifiedPair
from webapp.datasets.reuse import reusable

UNDO_STEPS = 30


class Stale(Exception):
    """Somebody else changed or verified the links in the meantime."""


@transaction.atomic
def take_in_past(original: blocks.File, rewrite: blocks.File, team: Team, user: User, sends_to: str = "") -> PastLetter:
    letter = PastLetter.objects.create(
        team=team, title=PurePath(original.name).stem[:200], created_by=user, sends_to=sends_to
    )
    for file in (original, rewrite):
        letter.files.create(name=file.name[-255:], data=file.data)
    return letter


def align_files(letter: PastLetter) -> bool:
    """Read and align the letter's files, and delete them. False if that was done before."""
    files = list(letter.files.all())
    if not files:
        return False
    try:
        result = _aligned([_read(file) for file in files])
    except KlaartaalError as error:
        result = {"problem": str(error)}
    with one_at_a_time():
        if letter.files.all().delete()[0]:
            PastLetter.objects.filter(pk=letter.pk).update(**result)
    return True


def _read(file: PastFile) -> blocks.Document:
    try:
        return read_contained(blocks.File(file.name, bytes(file.data)))
    except BadInput as error:
        raise BadInput(f"{file.name}: {error}") from error


def _aligned(documents: list[blocks.Document]) -> dict[str, Any]:
    source, simple = ([line for line in lines_of(each.blocks) if line.part is not Part.DETAILS] for each in documents)
    links = _stored(align(source, simple))
    all_blocks = [block for each in documents for block in each.blocks]
    return {
        "stored_source": [astuple(line) for line in source],
        "stored_simple": [astuple(line) for line in simple],
        "stored_links": links,
        "private": private_details(all_blocks),
        "doubtful": any(each.unread_pages for each in documents) or any(block.ocr for block in all_blocks),
        "version": 1,
    }


def _stored(links: Iterable[Link]) -> list[Any]:
    return [astuple(link) for link in links if link.is_pair]


def pair_of(letter: PastLetter, link: Link) -> Pair:
    return Pair(text_of(letter.source, link.source), text_of(letter.simple, link.simple))


def relink(letter: PastLetter, version: int, source: Collection[int], simple: Collection[int], *, join: bool) -> None:
    """Take the sentences out of their links. With `join`, they then form a link of their own."""
    links = [
        Link(
            tuple(index for index in link.source if index not in source),
            tuple(index for index in link.simple if index not in simple),
            link.certainty,
        )
        for link in letter.links
    ]
    if join:
        links.append(Link(tuple(sorted(set(source))), tuple(sorted(set(simple)))))
    earlier = [*letter.earlier_links, letter.stored_links][-UNDO_STEPS:]
    _change(letter, version, stored_links=_stored(links), earlier_links=earlier)


def undo(letter: PastLetter, version: int) -> None:
    *earlier, last = letter.earlier_links or [letter.stored_links]
    _change(letter, version, stored_links=last, earlier_links=earlier)


def verify(letter: PastLetter, version: int, user: User) -> int:
    """Returns how many pairs the letter has."""
    pairs = [pair_of(letter, link) for link in letter.links if link.is_pair]
    verdicts = reusable(pairs)
    with one_at_a_time():
        _change(letter, version, verified_by=user)
        document, _is_new = Document.objects.get_or_create(past_letter=letter)
        withdrawn = set(document.pairs.values_list("source", "simple"))
        VerifiedPair.objects.bulk_create(
            VerifiedPair(
                team_id=letter.team_id,
                document=document,
                origin=Origin.PAST_LETTER,
                source=pair.source,
                simple=pair.draft,
                edited=False,
                in_bulk=False,
                reusable=verdict,
            )
            for pair, verdict in zip(pairs, verdicts, strict=True)
            if (pair.source, pair.draft) not in withdrawn
        )
    return len(pairs)


@one_at_a_time()
def reopen(letter: PastLetter) -> None:
    """The pairs go until the links are verified again. Those that an admin withdrew stay withdrawn."""
    PastLetter.objects.filter(pk=letter.pk).update(verified_by=None, changed_at=timezone.now())
    VerifiedPair.objects.filter(document__past_letter=letter, withdrawn=False).delete()


def _change(letter: PastLetter, version: int, **changes: Any) -> None:
    unchanged = PastLetter.objects.filter(pk=letter.pk, version=version, verified_by=None)
    if letter.version != version or not unchanged.update(version=version + 1, changed_at=timezone.now(), **changes):
        raise Stale
