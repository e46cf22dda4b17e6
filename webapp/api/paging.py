from django.conf import settings
from django.http import HttpRequest


def onward(request: HttpRequest, **changes: int) -> str:
    """The address of this request, with these parameters changed."""
    query = request.GET.copy()
    for name, value in changes.items():
        query[name] = str(value)
    return request.build_absolute_uri(f"{settings.SITE_URL}{request.path}?{query.urlencode()}")
