"""What every answer of the API has, also those that Django or other middleware give before it is reached."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from webapp.api import VERSION
from webapp.api.problems import MEDIA_TYPE, Refusal


def api_answers(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not request.path_info.startswith("/api/"):
            return response
        if response.status_code >= 400 and response.get("Content-Type") != MEDIA_TYPE:
            # In place, so that headers such as Allow and Retry-After stay.
            response.content = Refusal(response.status_code).response().content
            response["Content-Type"], response["Content-Length"] = MEDIA_TYPE, len(response.content)
        response["API-Version"] = VERSION
        return response

    return middleware
