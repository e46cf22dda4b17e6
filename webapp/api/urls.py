from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, path

from webapp.api.v1 import api
from webapp.api.views import reference, tokens

_operations = api.urls
for _operation in _operations[0]:
    if isinstance(_operation, URLPattern):
        login_not_required(_operation.callback)  # Each asks for a token instead.

urlpatterns = [
    path("tokens/", tokens.tokens, name="tokens"),
    path("tokens/new/", tokens.add_token, name="add-token"),
    path("tokens/<int:pk>/revoke/", tokens.revoke_token, name="revoke-token"),
    path("api/v1/openapi.json", reference.openapi, name="openapi"),
    path("api/v1/docs", reference.reference, name="api-reference"),
    path("api/v1/", _operations),
]
