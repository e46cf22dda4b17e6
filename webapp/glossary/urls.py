from django.urls import path

from webapp.glossary.views import entries, files, proposals

urlpatterns = [
    path("glossary/", entries.first, name="glossary"),
    path("glossary/<slug:slug>/", entries.entries, name="glossary"),
    path("glossary/<slug:slug>/new/", entries.add, name="add-entry"),
    path("glossary/<slug:slug>/<int:pk>/", entries.change, name="change-entry"),
    path("glossary/<slug:slug>/<int:pk>/delete/", entries.delete, name="delete-entry"),
    path("glossary/<slug:slug>/sender/", entries.set_sender, name="set-sender"),
    path("glossary/<slug:slug>/import/", files.import_terms, name="import-glossary"),
    path("glossary/<slug:slug>/export.<slug:suffix>", files.export_terms, name="export-glossary"),
    path("glossary/<slug:slug>/proposals/", proposals.proposals, name="glossary-proposals"),
]
