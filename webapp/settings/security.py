"""The site's address and key, and what browsers are told."""

from django.utils.functional import lazy

from webapp.secret import secret_key
from webapp.settings.environment import DATA_DIR, env

SECRET_KEY = env.str("KLAARTAAL_SECRET_KEY", "") or lazy(secret_key, str)(DATA_DIR)
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
