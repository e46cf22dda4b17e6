"""Typing, and the other ways in which a row gets its text."""

from http import HTTPStatus
from itertools import takewhile

from django.http import HttpResponse
from django.utils.translation import gettext as _

from simplify_engine.engines.lexical import LexicalEngine
from simplify_engine.errors import BadInput
from simplify_engine.ranking import ORIGINAL
from webapp.glossary.knowledge import house_style_of
from webapp.review import editing
from webapp.review.models import Candidate
from webapp.review.undoing import without_step
from webapp.review.views.row import Action, row_view, row_view_without_saving
from webapp.review.views.turns import after_others, in_turn


@in_turn
@row_view
def save(action: Action) -> HttpResponse:
    return action.respond(then="recheck")


@after_others
@row_view_without_saving
def recheck(action: Action) -> HttpResponse:
    """The slow checks, once typing has paused."""
    if action.data["text"] != action.row.text or not editing.recheck(action.row):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    action.reload()
    return action.respond()


@row_view
def take(action: Action) -> HttpResponse:
    """A candidate, or the sentence with another word."""
    action.save(action.data["choice"])
    return action.respond(replace_text=True)


@row_view
def keep_original(action: Action) -> HttpResponse:
    source = action.row.alignment.source
    action.save(source, Candidate(text=source, engine=ORIGINAL))
    return action.respond(replace_text=True)


@row_view
def undo_step(action: Action) -> HttpResponse:
    redrafted = without_step(action.row, action.data["choice"])
    action.save(redrafted.text, redrafted)
    return action.respond(replace_text=True)


@row_view
def restore(action: Action) -> HttpResponse:
    """An earlier revision; without a choice, the one before the current."""
    history = list(action.row.history())
    if action.data["choice"]:
        earlier = [revision for revision in history if str(revision.pk) == action.data["choice"]]
    else:
        # Back from where this text first stood, so that doing it again goes further back.
        made = [revision for revision in reversed(history) if not revision.refused]
        earlier = list(takewhile(lambda revision: revision.text != action.row.text, made))[::-1]
    chosen = next(iter([*earlier, *action.row.candidates]), None)
    if chosen is None:
        raise BadInput(_("There is no earlier version."))
    # Steps mark places in the source, so a revision from before a merge gives only its text.
    own = getattr(chosen, "alignment_id", None) in (None, action.row.alignment.pk)
    action.save(chosen.text, chosen if own else None)
    return action.respond(replace_text=True)


@row_view_without_saving
def resolve(action: Action) -> HttpResponse:
    """After a conflict: write her text over the revision that she was shown, or take what is there."""
    if action.data["choice"].isdecimal():
        action.data["base"] = int(action.data["choice"]) or None
        action.save_typed()
    return action.respond(replace_text=True)


@row_view
def alternatives(action: Action) -> HttpResponse:
    """For the hard word at a place in the text, or for all of them."""
    text, place = action.row.text, action.data["choice"]
    choices = LexicalEngine("nl", house_style_of(action.row.alignment.letter.team_id)).alternatives(text)
    if place.isdecimal():
        choices = [choice for choice in choices if choice.span.start <= int(place) < choice.span.end]
    return action.respond(tool="review/tools/alternatives.html", choices=[(c.span.of(text), c) for c in choices])


@row_view
def history(action: Action) -> HttpResponse:
    return action.respond(tool="review/tools/history.html", revisions=action.row.history()[:50])
