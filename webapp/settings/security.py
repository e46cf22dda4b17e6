"""The site's address and key, and what browsers are told."""

from urllib.parse import urlsplit

from django.utils.functional import lazy

from webapp.secret import secret_key
from webapp.settings import reading
from webapp.settings.environment import DATA_DIR

SECRET_KEY = reading.chosen_key() or lazy(secret_key, str)(DATA_DIR)
LISTEN_ON = reading.listening_address()
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]

SITE_URL = reading.site_url()
"""Where people reach the site through a TLS proxy. Empty while it serves only this machine."""

if SITE_URL:
    ALLOWED_HOSTS += [str(urlsplit(SITE_URL).hostname)]
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    # With this prefix, no other site under the municipality's domain can plant these cookies.
    SESSION_COOKIE_NAME = "__Host-sessionid"
    CSRF_COOKIE_NAME = "__Host-csrftoken"

KNOWN_BROWSER_COOKIE_NAME = "__Host-known" if SITE_URL else "known"
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        **{kind: ["'none'"] for kind in ("default-src", "base-uri", "frame-ancestors")},
        **{kind: ["'self'"] for kind in ("script-src", "style-src", "img-src", "connect-src", "form-action")},
    }
}
