from django.urls import path

from webapp.review.views import approving, asking, downloads, editing, page, structure, workflow

ROW_VIEWS = {
    "save": editing.save,
    "recheck": editing.recheck,
    "take": editing.take,
    "keep-original": editing.keep_original,
    "undo-step": editing.undo_step,
    "restore": editing.restore,
    "resolve": editing.resolve,
    "alternatives": editing.alternatives,
    "history": editing.history,
    "ask-menu": asking.ask_menu,
    "ask": asking.ask,
    "trace": asking.trace,
    "approve": approving.approve,
    "reuse": approving.reuse,
    "unapprove": approving.unapprove,
    "confirm-digits": approving.confirm_digits,
    "menu": structure.menu,
    "merge": structure.merge,
    "unmerge": structure.unmerge,
    "add": structure.add,
    "remove": structure.remove,
    "move": structure.move,
    "move-back": structure.move_back,
    "comment": structure.comment,
}

urlpatterns = [
    path("letters/<int:pk>/", page.review, name="review"),
    path("letters/<int:pk>/progress/", page.progress, name="progress"),
    path("letters/<int:pk>/summary/", page.letter_summary, name="summary"),
    path("letters/<int:pk>/approve-clean/", approving.approve_clean, name="approve-clean"),
    path("letters/<int:pk>/unapprove-bulk/", approving.unapprove_bulk, name="unapprove-bulk"),
    path("letters/<int:pk>/submit/", workflow.submit, name="submit-letter"),
    path("letters/<int:pk>/approve/", workflow.approve, name="approve-letter"),
    path("letters/<int:pk>/send-back/", workflow.send_back, name="send-back"),
    path("letters/<int:pk>/download/", downloads.downloads, name="downloads"),
    path("letters/<int:pk>/download/letter.<slug:suffix>", downloads.download, name="download"),
    path("letters/<int:pk>/download/changes.<slug:suffix>", downloads.download, {"tracked": True}, name="tracked"),
    path("letters/<int:pk>/download/report.html", downloads.report, name="report"),
    path("blocks/<int:pk>/correct/", structure.correct, name="correct"),
    *(path(f"rows/<int:pk>/{name}/", view, name=f"row-{name}") for name, view in ROW_VIEWS.items()),
]
