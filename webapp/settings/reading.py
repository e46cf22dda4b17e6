"""Settings that can be wrong. A wrong one stops the program with one line, which never quotes a secret."""

import gettext
import ipaddress
import re
import sys
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple, NoReturn
from urllib.parse import SplitResult, unquote, urlsplit

from webapp.settings.environment import env

MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
SHORTEST_KEY = 50
YEAR_IN_MINUTES = 365 * 24 * 60


class Client(NamedTuple):
    """How this site is known to the sign-on provider."""

    issuer: str
    id: str
    secret: str


class MailServer(NamedTuple):
    scheme: str = ""
    host: str = ""
    port: int = 0
    user: str = ""
    password: str = ""


def _(message: str) -> str:
    """Django cannot translate until its settings are read."""
    return gettext.translation("django", Path(__file__).parents[1] / "locale", ["nl"]).gettext(message)


def given(name: str) -> str:
    # Not env.str, which takes a secret that starts with $ for the name of another variable.
    return str(env.ENVIRON.get(name, "")).strip()


def _refuse(name: str, problem: str) -> NoReturn:
    sys.exit(f"klaartaal: {name}: {problem}")


def _parts(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        return parts if parts.hostname and parts.port != 0 and not (parts.query or parts.fragment) else None
    except ValueError:
        return None


def is_private(url: str) -> bool:
    """Whether nobody on the network can read along."""
    parts = urlsplit(url)
    return parts.scheme == "https" or (parts.scheme == "http" and _is_this_machine(parts))


def _is_this_machine(parts: SplitResult) -> bool:
    return parts.hostname in ("127.0.0.1", "localhost", "::1")


def site_url() -> str:
    """As a browser writes an origin: in lower case, and without :443 or a slash."""
    url = given("KLAARTAAL_URL").lower().removesuffix("/").removesuffix(":443")
    if url and not (re.fullmatch(r"https://[a-z0-9][a-z0-9.-]*(:\d+)?", url) and _parts(url)):
        _refuse("KLAARTAAL_URL", _("Give an https address with no path, such as https://klaartaal.example.nl"))
    return url


def listening_address() -> str:
    try:
        address = str(ipaddress.ip_address(given("KLAARTAAL_HOST") or "127.0.0.1"))
    except ValueError:
        _refuse("KLAARTAAL_HOST", _("Give an IP address, such as 0.0.0.0. The site's name goes in KLAARTAAL_URL."))
    # A container listens on 0.0.0.0 and is still reached as 127.0.0.1.
    if address not in ("127.0.0.1", "0.0.0.0") and not site_url():
        _refuse("KLAARTAAL_HOST", _("Set KLAARTAAL_URL too: other machines reach the site only through a TLS proxy."))
    return address


def chosen_key() -> str:
    key = given("KLAARTAAL_SECRET_KEY")
    if key and site_url() and len(key) < SHORTEST_KEY:
        _refuse("KLAARTAAL_SECRET_KEY", _("This key is too short. Make one with: openssl rand -hex 32"))
    return key


def number(name: str, default: int, least: int = 1, most: int = 99_999) -> int:
    digits = given(name) or str(default)
    if not (re.fullmatch(r"[0-9]{1,9}", digits) and least <= int(digits) <= most):
        _refuse(name, _("Give a whole number from {least} to {most}.").format(least=least, most=most))
    return int(digits)


def minutes(name: str, default: int) -> timedelta:
    return timedelta(minutes=number(name, default, 5, YEAR_IN_MINUTES))


def days(name: str, default: int) -> timedelta:
    return timedelta(days=number(name, default))


def service_url(name: str, *schemes: str) -> str:
    url = given(name)
    if url and not url.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        _refuse(
            name, _("Give an address that starts with {start}, or leave it empty.").format(start=f"{schemes[0]}://")
        )
    return url


def sign_on_client() -> Client | None:
    values = {
        name: given(name) for name in (f"KLAARTAAL_OIDC_{end}" for end in ("ISSUER", "CLIENT_ID", "CLIENT_SECRET"))
    }
    if not any(values.values()):
        return None
    if missing := [name for name, value in values.items() if not value]:
        _refuse(", ".join(missing), _("Sign-on needs an issuer, a client id and a client secret."))
    client = Client(*values.values())
    if not (_parts(client.issuer) and is_private(client.issuer)) or "/.well-known/" in client.issuer:
        _refuse(
            "KLAARTAAL_OIDC_ISSUER", _("Give the provider's https address, without /.well-known/ and what follows.")
        )
    return client


def mail_server() -> MailServer:
    if not (url := given("EMAIL_URL")):
        return MailServer()
    parts = _parts(url)
    if not parts or parts.scheme not in MAIL_PORTS or parts.path.strip("/"):
        _refuse("EMAIL_URL", _("Write it as smtp+tls://name:password@host:587, or start with smtp+ssl:// or smtp://"))
    if parts.password and parts.scheme == "smtp" and not _is_this_machine(parts):
        _refuse("EMAIL_URL", _("With smtp:// others can read the password. Start with smtp+tls:// or smtp+ssl://"))
    if not site_url():
        _refuse("EMAIL_URL", _("Set KLAARTAAL_URL too: the link in a mail needs the site's address."))
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    return MailServer(parts.scheme, parts.hostname or "", parts.port or MAIL_PORTS[parts.scheme], user, password)


def sender() -> str:
    address = given("KLAARTAAL_EMAIL_FROM") or f"klaartaal@{urlsplit(site_url()).hostname or 'localhost'}"
    if not re.fullmatch(r"[^\s@<>]+@[^\s@<>]+", address):
        _refuse("KLAARTAAL_EMAIL_FROM", _("Give one e-mail address, such as klaartaal@example.nl"))
    return address
