"""Working on a text while the caller waits. Nothing of it is stored, and it stays on this server."""

from typing import Annotated

from django.utils.translation import gettext as _
from ninja import Router
from pydantic import Field

from simplify_engine.checks import findings
from simplify_engine.checks.suite import check_all
from simplify_engine.formats.blocks import File
from simplify_engine.formats.reading import read
from simplify_engine.formats.writing import write
from simplify_engine.pipeline import BATCH_SIZE, Simplifier
from simplify_engine.readability.figures import flesch_figures, lint_figures
from webapp.accounts.access import Request
from webapp.api.access import team_or_404
from webapp.api.document import refusal
from webapp.api.limits import MAX_PAIR_CHARACTERS, MAX_PAIRS, MAX_TEXT_CHARACTERS, turn_at_the_models
from webapp.api.problems import Refusal
from webapp.api.shapes import WITHOUT_NUL, Body, Finding, Id, Shape
from webapp.audit.models import Action, Part, Via
from webapp.audit.trail import record
from webapp.datasets.knowledge import knowledge_of
from webapp.letters.forms import pasted

router = Router()

Text = Annotated[str, Field(max_length=MAX_TEXT_CHARACTERS, pattern=WITHOUT_NUL)]
Side = Annotated[str, Field(max_length=MAX_PAIR_CHARACTERS, pattern=WITHOUT_NUL)]
_NO_TEXT = {"responses": {422: refusal("It holds no text that can be read.")}}


def _as_file(text: str) -> File:
    if not text.strip():
        raise Refusal(422, _("The text is empty."))
    return pasted(text)


class ForTeam(Body):
    team: Annotated[Id, Field(examples=[1])]
    """The team whose glossary and approved sentences count."""


class ToSimplify(ForTeam):
    text: Annotated[Text, Field(examples=["U dient binnen zes weken te betalen."])]
    """Read as a pasted letter is: an address or a signature stays as it is."""


class FirstDraft(Shape):
    source: str
    draft: str
    """It has no `error`, and may be the sentence unchanged."""
    engine: str
    """`memory`, `rewrite`, `lexical`, or `original` if it is unchanged."""
    findings: list[Finding]


class Simplified(Shape):
    draft: str
    """The whole text with each sentence's first draft. No person has read it."""
    sentences: list[FirstDraft]


@router.post("/simplify", response=Simplified, summary="Simplify a text", openapi_extra=_NO_TEXT)
def simplify(request: Request, given: ToSimplify) -> Simplified:
    """The same first drafts as the default engines give on the review page. The text is not stored."""
    team, file = team_or_404(request, given.team), _as_file(given.text)
    with turn_at_the_models(request.user):
        blocks = read(file).blocks
        drafted = Simplifier(knowledge=knowledge_of(team.pk)).draft_blocks(blocks)
        text = write(file, [block for block, _drafts in drafted], ".txt").decode("utf-8-sig")
    record(request.user, Action.SIMPLIFY, team, Part.TEXT, via=Via.API)
    sentences = [
        FirstDraft(
            source=span.of(block.text),
            draft=draft.text,
            engine=draft.candidate.engine,
            findings=Finding.all_of(draft.findings),
        )
        for block, (_simplified, drafts) in zip(blocks, drafted, strict=True)
        for span, draft in drafts.items()
    ]
    return Simplified(draft=text.replace("\r\n", "\n").removesuffix("\n"), sentences=sentences)


class Pair(Body):
    """A sentence or a paragraph, and what replaces it."""

    source: Annotated[Side, Field(examples=["U dient € 125 te betalen."])]
    draft: Annotated[Side, Field(examples=["U moet € 152 betalen."])]


class ToCheck(ForTeam):
    pairs: Annotated[list[Pair], Field(max_length=MAX_PAIRS)]
    """The sources together, and the drafts together, have at most 50,000 characters."""


class CheckedPair(Shape):
    findings: list[Finding]
    """Gravest first."""


class Checked(Shape):
    results: list[CheckedPair]
    """One for each pair, in their order."""


@router.post("/check", response=Checked, summary="Check drafts against their sources")
def check(request: Request, given: ToCheck) -> Checked:
    """The checks of the review page: facts, meaning, readability and style. The texts are not stored."""
    team, pairs = team_or_404(request, given.team), [findings.Pair(pair.source, pair.draft) for pair in given.pairs]
    if max(sum(len(pair.source) for pair in pairs), sum(len(pair.draft) for pair in pairs)) > MAX_TEXT_CHARACTERS:
        detail = _("The sources or the drafts have over {limit} characters in all. Send fewer pairs at a time.")
        raise Refusal(413, detail.format(limit=MAX_TEXT_CHARACTERS))
    with turn_at_the_models(request.user):
        knowledge, starts = knowledge_of(team.pk), range(0, len(pairs), BATCH_SIZE)
        checked = [found for start in starts for found in check_all(pairs[start : start + BATCH_SIZE], knowledge)]
    record(request.user, Action.CHECK, team, Part.TEXT, via=Via.API)
    return Checked(results=[CheckedPair(findings=Finding.all_of(found)) for found in checked])


class ToScore(Body):
    text: Annotated[Text, Field(examples=["U moet binnen 6 weken betalen."])]


class Readability(Shape):
    sentences: int
    words: int
    syllables: int
    flesch: float | None
    """Flesch-Douma. Higher is easier; its bands are school levels, not CEFR levels."""
    meaning: str
    """That score in Dutch words."""
    lint: float | None
    """LiNT-II, from 0 to 100. Lower is easier."""
    lint_level: int | None
    """From 1, the easiest, to 4."""


@router.post("/readability", response=Readability, summary="Score a text's readability", openapi_extra=_NO_TEXT)
def score(request: Request, given: ToScore) -> dict[str, object]:
    """Of its running text, so without an address or a signature. The text is not stored."""
    with turn_at_the_models(request.user):
        paragraphs = [block.text for block in read(_as_file(given.text)).blocks if block.kind.is_prose]
        figures = flesch_figures(paragraphs) | lint_figures(paragraphs)
    record(request.user, Action.CHECK, None, Part.TEXT, via=Via.API)
    return figures
