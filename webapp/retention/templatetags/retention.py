from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django import template
from django.utils import timezone

from webapp.retention.models import Policy, Source

SOON = timedelta(days=14)

register = template.Library()


@register.inclusion_tag("retention/kept_until.html", takes_context=True)
def kept_until(context: Mapping[str, Any], source: Source, only_soon: bool = False) -> dict[str, Any]:
    """Says nothing on a site that keeps everything."""
    request = context["request"]
    if not hasattr(request, "retention_policy"):
        request.retention_policy = Policy.current()  # Once for a whole list.
    day = request.retention_policy.last_day(source)
    soon = day is not None and day <= timezone.localdate() + SOON
    return {"day": day if soon or not only_soon else None, "soon": soon}
