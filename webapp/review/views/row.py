"""What all requests from a row of the review page share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from simplify_engine.errors import KlaartaalError
from webapp.accounts.access import Request
from webapp.review.editing import Edit, Stale, save
from webapp.review.forms import RowForm
from webapp.review.models import Alignment, Wording
from webapp.review.rows import Row, rows_of


@dataclass
class Action:
    request: Request
    row: Row
    data: dict[str, Any]
    touched: set[int]
    """Alignments that changed with it, and that the page must show anew."""

    def save(self, text: str, origin: Wording | None = None) -> None:
        """Make this text current. Raises Stale."""
        edit = Edit(text, self.request.user, self.data["base"], self.data["tab"], origin)
        self.touched |= save(self.row, edit)
        if self.row.alignment.revision_id:
            self.data["base"] = self.row.alignment.revision_id
        self.row = replace(self.row)  # Without what it had worked out from the old text.

    def reload(self) -> None:
        [fresh] = rows_of(Alignment.objects.filter(pk=self.row.alignment.pk))
        self.row = replace(fresh, shown=self.row.shown)

    def save_typed(self) -> None:
        if self.data["text"] != self.row.text or self.row.alignment.retired:
            self.save(self.data["text"])

    def respond(self, *, status: int = HTTPStatus.OK, **context: Any) -> HttpResponse:
        """The row's parts anew. Its text box is left alone, as she may be typing, unless `replace_text` is set."""
        touched = self.touched - {self.row.alignment.pk}
        others = rows_of(Alignment.objects.filter(pk__in=touched).in_order()) if touched else []
        context = {"row": self.row, "touched": others, "own": True, **context}
        return render(self.request, "review/answer.html", context, status=status)


def row_view(view: Callable[[Action], HttpResponse]) -> Callable[..., HttpResponse]:
    """Whatever the editor asks for, what she has typed is stored first."""

    @wraps(view)
    def after_saving(action: Action) -> HttpResponse:
        action.save_typed()
        return view(action)

    return row_view_without_saving(after_saving)


def row_view_without_saving(view: Callable[[Action], HttpResponse]) -> Callable[..., HttpResponse]:
    @require_POST
    @wraps(view)
    def handle(request: Request, pk: int) -> HttpResponse:
        visible = Alignment.objects.filter(pk=pk, letter__team__in=request.user.visible_teams())
        found: Sequence[Row] = rows_of(visible.select_related("letter"))
        if not found:
            raise Http404
        form = RowForm(found[0].alignment.source, request.POST)
        if not form.is_valid() or "text" not in request.POST:
            problem = " ".join(str(error) for errors in form.errors.values() for error in errors)
            context = {"row": found[0], "problem": problem}
            return render(request, "review/problem.html", context, status=HTTPStatus.BAD_REQUEST)
        action = Action(request, replace(found[0], shown=form.cleaned_data["shown"]), form.cleaned_data, set())
        try:
            return view(action)
        except Stale:
            action.reload()
            return action.respond(status=HTTPStatus.CONFLICT, conflict=True, typed=action.data)
        except KlaartaalError as error:
            return action.respond(status=HTTPStatus.UNPROCESSABLE_ENTITY, problem=str(error))

    return handle
