from django.urls import include, path
from django.views.i18n import set_language

handler500 = "webapp.outages.server_error"

urlpatterns = [
    path("language/", set_language, name="language"),
    path("", include("webapp.accounts.urls")),
    path("", include("webapp.letters.urls")),
    path("", include("webapp.review.urls")),
    path("", include("webapp.engines.urls")),
    path("", include("webapp.datasets.urls")),
    path("", include("webapp.glossary.urls")),
    path("", include("webapp.dashboard.urls")),
    path("", include("webapp.audit.urls")),
    path("", include("webapp.retention.urls")),
    path("", include("webapp.api.urls")),
    path("", include("webapp.status.urls")),
]
