from django.urls import path

from webapp.letters.views import bulk, inbox, manage, original, upload

urlpatterns = [
    path("", inbox.inbox, name="inbox"),
    path("letters/new/", upload.upload, name="upload"),
    path("letters/bulk/", bulk.bulk, name="bulk"),
    path("letters/<int:pk>/details/", manage.details, name="details"),
    path("letters/<int:pk>/redraft/", manage.redraft, name="redraft"),
    path("letters/<int:pk>/original/", original.original, name="original"),
    path("letters/<int:pk>/original/file/", original.original_file, name="original-file"),
    path("letters/<int:pk>/original/<int:number>.png", original.page_image, name="page-image"),
    path("letters/<int:pk>/original/accept/", original.accept_unread_pages, name="accept-unread-pages"),
]
