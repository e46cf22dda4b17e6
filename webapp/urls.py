from django.urls import include, path

from webapp.jobs.views import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("webapp.accounts.urls")),
    path("", include("webapp.letters.urls")),
    path("", include("webapp.review.urls")),
    path("", include("webapp.datasets.urls")),
]
