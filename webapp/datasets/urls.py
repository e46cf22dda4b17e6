from django.urls import path

from webapp.datasets import views

urlpatterns = [
    path("pairs/", views.pairs, name="pairs"),
    path("pairs/<int:pk>/withdraw/", views.withdraw, name="withdraw-pair"),
    path("pairs/export.<slug:suffix>", views.export, name="export-pairs"),
]
