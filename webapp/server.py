"""The web server."""

import errno
import resource
import threading
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.utils.translation import gettext as _
from waitress.server import create_server

from simplify_engine.checks.findings import Pair
from simplify_engine.checks.suite import check_all
from simplify_engine.errors import Unavailable
from webapp.datasets.knowledge import tend_knowledge

OPEN_FILES = 10_000


def listen(port: int) -> Any:
    application = get_wsgi_application()
    # The proxy may be anywhere, as it is for a container. All that is believed of it is whether the browser used
    # TLS, and whoever lies about that exposes only his own request. Waitress drops the other X-Forwarded headers.
    proxy = {"trusted_proxy": "*", "trusted_proxy_headers": "x-forwarded-proto"} if settings.SITE_URL else {}
    options: dict[str, Any] = {"threads": 8, "ident": "", "connection_limit": 500, **proxy}
    # Each file of a bulk upload is open until it is stored. That is more than the usual limit, or select(), allows.
    options["asyncore_use_poll"] = True
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))
    try:
        if not 0 <= port < 1 << 16:
            raise OSError(0, "0-65535")
        return create_server(application, host=settings.LISTEN_ON, port=port, **options)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise Unavailable(_("KLAARTAAL_HOST is not an address of this machine.")) from error
        message = _("Port {port} cannot be used ({cause}). Choose another with KLAARTAAL_PORT.")
        raise Unavailable(message.format(port=port, cause=error.strerror)) from error


def warm_up_in_background() -> None:
    """So that the first edit does not wait for the checks' models, nor the first draft for the verified pairs."""
    pairs = [Pair("U dient binnen zes weken te betalen.", "U moet binnen 6 weken betalen.")]
    threading.Thread(target=check_all, args=[pairs], name="warm-up", daemon=True).start()
    threading.Thread(target=tend_knowledge, name="knowledge", daemon=True).start()
