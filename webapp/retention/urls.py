from django.urls import path

from webapp.retention.views import copies, deleting, policy

urlpatterns = [
    path("letters/<int:pk>/delete/", deleting.letter, name="delete-letter"),
    path("letters/delete/", deleting.ticked, name="delete-letters"),
    path("past/<int:pk>/delete/", deleting.past_letter, name="delete-past-letter"),
    path("pairs/tables/<int:pk>/delete/", deleting.table, name="delete-table"),
    path("pairs/erase/", deleting.kept_pairs, name="erase-pairs"),
    path("privacy/retention/", policy.policy, name="retention"),
    path("privacy/copies/", copies.copies, name="copies"),
]
