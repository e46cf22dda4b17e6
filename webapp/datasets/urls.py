from django.urls import path

from webapp.datasets.views import exports, links, pairs, past, releases, tables, tags

urlpatterns = [
    path("past/", past.past_letters, name="past-letters"),
    path("past/<int:pk>/", links.links, name="past-letter"),
    path("past/<int:pk>/link/", links.change, {"action": "link"}, name="link-sentences"),
    path("past/<int:pk>/unlink/", links.change, {"action": "unlink"}, name="unlink-sentences"),
    path("past/<int:pk>/undo/", links.change, {"action": "undo"}, name="undo-link"),
    path("past/<int:pk>/verify/", links.verify, name="verify-links"),
    path("past/<int:pk>/reopen/", links.reopen, name="reopen-links"),
    path("pairs/", pairs.pairs, name="pairs"),
    path("pairs/<int:pk>/withdraw/", pairs.withdraw, name="withdraw-pair"),
    path("pairs/tables/", tables.tables, name="tables"),
    path("pairs/tables/<int:pk>/", tables.table, name="table"),
    path("pairs/tags/", tags.documents, name="tags"),
    path("pairs/tags/<int:pk>/", tags.document, name="document-tags"),
    path("pairs/tags/<int:pk>/show/", tags.show, name="show-words"),
    path("pairs/tags/<int:pk>/confirm/", tags.confirm, name="confirm-tags"),
    path("pairs/export/", exports.choose, name="choose-export"),
    path("pairs/export.<slug:suffix>", exports.download, name="export-pairs"),
    path("pairs/releases/", releases.releases, name="releases"),
    path("pairs/releases/new/", releases.new, name="new-release"),
    path("pairs/releases/<int:pk>/", releases.release, name="release"),
    path("pairs/releases/<int:pk>/download/", releases.download, name="download-release"),
    path("pairs/releases/<int:pk>/delete/", releases.delete, name="delete-release"),
]
