"""Asking the language model for another version. The answer is only offered, so the editor can type on meanwhile."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from simplify_engine.errors import KlaartaalError
from webapp.engines.choosing import simplifier_for
from webapp.jobs.models import Run, Task
from webapp.review.drafts import candidate_from, draft_sentences
from webapp.review.models import Candidate
from webapp.review.views.row import Action, row_view, row_view_without_saving

NEVER_FIRST = -10_000


@row_view_without_saving
def ask(action: Action) -> HttpResponse:
    try:
        shown: dict[str, object] = {"tool": "review/tools/version.html", "candidate": _another_version(action)}
    except KlaartaalError as error:
        shown = {"problem": str(error)}
    return render(action.request, "review/problem.html", {"row": action.row, **shown})


def _another_version(action: Action) -> Candidate:
    alignment = action.row.alignment
    if not (alignment.letter.may_be_sent and action.row.can_ask):
        raise KlaartaalError(_("This sentence cannot go to the language model."))
    [sentence] = alignment.sentences.all()
    wish = action.data["remark"] if action.data["choice"] == "own" else action.data["choice"]
    outcomes, scores = draft_sentences(simplifier_for(alignment.letter, Task.GPT, wish), [sentence])
    outcome = outcomes[sentence]
    if problem := outcome.failures.get("gpt"):
        raise KlaartaalError(problem)
    Run.objects.filter(sentence=sentence, task=Task.GPT).update(problem="")
    draft = next((draft for draft in outcome.drafts if draft.text != sentence.text), None)
    if draft is None:
        raise KlaartaalError(_("The language model has no other version of this sentence."))
    candidate = candidate_from(draft, sentence, "asked", scores[draft.text])
    candidate.merit = NEVER_FIRST
    candidate.save()
    return candidate


@row_view
def ask_menu(action: Action) -> HttpResponse:
    return action.respond(tool="review/tools/ask.html")


@row_view
def trace(action: Action) -> HttpResponse:
    """How the pivot's and the language model's candidates came about."""
    candidates = Candidate.objects.filter(sentence__alignments=action.row.alignment, engine__in=["gpt", "pivot"])
    return action.respond(tool="review/tools/trace.html", candidates=candidates)
