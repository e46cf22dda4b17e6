from django.urls import path

from webapp.audit import views

urlpatterns = [
    path("privacy/", views.trail, name="trail"),
    path("privacy/trail.csv", views.export, name="export-trail"),
]
