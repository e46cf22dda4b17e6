"""Talking to the OpenID Connect provider. Nothing is asked of it until somebody signs on."""

import logging
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, urlsplit

import jwt
import requests
from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import SuspiciousOperation
from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _
from mozilla_django_oidc.auth import OIDCAuthenticationBackend
from mozilla_django_oidc.views import OIDCAuthenticationRequestView

from simplify_engine.errors import BadInput, Unavailable
from webapp.accounts.access import full_url
from webapp.settings.reading import Client, is_private

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
SECONDS_LEFT_ALONE = 15
CLOCK_SKEW_SECONDS = 60
ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512"]
NAMING_CLAIMS = ("name", "email", "preferred_username")


@dataclass(frozen=True)
class Identity:
    """Only the issuer and the subject are vouched for. A person may have typed the rest herself."""

    issuer: str
    subject: str
    name: str = ""
    email: str = ""
    username: str = ""


def client() -> Client:
    """On a site without a provider, the pages for signing on do not exist."""
    if not settings.SIGN_ON:
        raise Http404
    return settings.SIGN_ON


def departure(request: HttpRequest, **parameters: str) -> str:
    """The provider's page to send the browser to. The state, nonce and PKCE verifier stay in the session."""
    own = {"redirect_uri": full_url(request, "signed-on"), **parameters}
    options = _options(_discover()) | {"OIDC_AUTH_REQUEST_EXTRA_PARAMS": own}
    return str(_Departure(options).get(request).url)


def state_in(url: str) -> str:
    return parse_qs(urlsplit(url).query)["state"][0]


def identify(request: HttpRequest) -> Identity:
    """Who the provider says has come back."""
    sent = request.session.get("oidc_states", {}).pop(request.GET.get("state"), None)
    if not sent:
        raise BadInput(_("This sign-on has expired, or began in another browser. Try again."))
    request.session.modified = True
    if "code" not in request.GET:
        log.warning("Sign-on: the provider answered %.100r", request.GET.get("error"))
        raise BadInput(_("Your organisation did not sign you on. Try again, or ask an admin."))
    try:
        return _Arrival(_discover()).identity(request, sent)
    except (requests.ConnectionError, requests.Timeout) as error:
        raise _unreachable(error) from error
    except (requests.RequestException, jwt.PyJWTError, SuspiciousOperation, KeyError, ValueError) as error:
        log.warning("Sign-on: the provider's answer was refused: %.400r", error)
        raise BadInput(
            _("The answer from your organisation was not in order. An admin finds why in the log.")
        ) from error


def _discover() -> dict[str, Any]:
    # A provider that hangs would otherwise tie up every thread of the site.
    if cause := cache.get("sign-on-failure"):
        raise _unreachable(cause)
    try:
        return _description(client().issuer.rstrip("/"))
    except (requests.RequestException, ValueError, KeyError, TypeError) as error:
        cache.set("sign-on-failure", repr(error), SECONDS_LEFT_ALONE)
        raise _unreachable(error) from error


def _description(issuer: str) -> dict[str, Any]:
    response = requests.get(f"{issuer}/.well-known/openid-configuration", timeout=TIMEOUT_SECONDS)
    response.raise_for_status()
    provider: dict[str, Any] = response.json()
    if provider["issuer"] not in (issuer, f"{issuer}/"):
        raise ValueError(f"KLAARTAAL_OIDC_ISSUER is {issuer}, but the provider calls itself {provider['issuer']}")
    required = [provider[name] for name in ("authorization_endpoint", "token_endpoint", "jwks_uri")]
    if not all(map(is_private, [*required, provider.get("userinfo_endpoint", issuer)])):
        raise ValueError("The provider has an endpoint without https")
    return provider


def _unreachable(cause: object) -> Unavailable:
    log.warning("Sign-on: the provider cannot be used: %.400s", cause)
    return Unavailable(_("Signing on through your organisation does not work now. Try again later, or tell an admin."))


def _options(provider: dict[str, Any]) -> dict[str, Any]:
    """What mozilla-django-oidc would read from the settings, where there is no room for discovery."""
    return {
        "OIDC_OP_AUTHORIZATION_ENDPOINT": provider["authorization_endpoint"],
        "OIDC_OP_TOKEN_ENDPOINT": provider["token_endpoint"],
        "OIDC_OP_JWKS_ENDPOINT": provider["jwks_uri"],
        "OIDC_OP_USER_ENDPOINT": provider.get("userinfo_endpoint"),
        "OIDC_RP_CLIENT_ID": client().id,
        "OIDC_RP_CLIENT_SECRET": client().secret,
        "OIDC_RP_SCOPES": "openid profile email",
        "OIDC_RP_SIGN_ALGO": "RS256",  # Makes it fetch the provider's keys. ALGORITHMS has what is accepted.
        "OIDC_TOKEN_USE_BASIC_AUTH": "client_secret_post"
        not in provider.get("token_endpoint_auth_methods_supported", []),
        "OIDC_AUTHENTICATION_CALLBACK_URL": "signed-on",
        "OIDC_USE_PKCE": True,
        "OIDC_TIMEOUT": TIMEOUT_SECONDS,
    }


class _Configured:
    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options
        super().__init__()

    def get_settings(self, name: str, default: Any = None) -> Any:
        return self.options.get(name, default)


class _Departure(_Configured, OIDCAuthenticationRequestView):  # type: ignore[misc]
    pass


class _Arrival(_Configured, OIDCAuthenticationBackend):  # type: ignore[misc]
    def __init__(self, provider: dict[str, Any]) -> None:
        self.issuer = provider["issuer"]
        super().__init__(_options(provider))

    def identity(self, request: HttpRequest, sent: dict[str, str]) -> Identity:
        tokens = self.get_token(
            {
                "grant_type": "authorization_code",
                "client_id": self.OIDC_RP_CLIENT_ID,
                "client_secret": self.OIDC_RP_CLIENT_SECRET,
                "code": request.GET["code"],
                "code_verifier": sent["code_verifier"],
                "redirect_uri": full_url(request, "signed-on"),
            }
        )
        claims = self.verify_token(tokens["id_token"], nonce=sent["nonce"])
        named = claims
        if self.OIDC_OP_USER_ENDPOINT and not any(map(claims.get, NAMING_CLAIMS)):
            named = self.get_userinfo(tokens["access_token"], tokens["id_token"], claims)
        if named["sub"] != claims["sub"]:
            raise ValueError("The user info is about somebody else")
        return Identity(self.issuer, claims["sub"], *(str(named.get(claim) or "") for claim in NAMING_CLAIMS))

    def get_payload_data(self, token: str, key: jwt.PyJWK) -> dict[str, Any]:
        """The library checks the signature and the nonce, but not who made the token, for whom, or that it ends."""
        claims = jwt.decode(
            token,
            key,
            ALGORITHMS,
            options={"require": ["exp", "iat", "sub"]},
            issuer=self.issuer,
            audience=self.OIDC_RP_CLIENT_ID,
            leeway=CLOCK_SKEW_SECONDS,
        )
        if claims.get("azp", claims["aud"]) not in (self.OIDC_RP_CLIENT_ID, [self.OIDC_RP_CLIENT_ID]):
            raise jwt.InvalidAudienceError("The token was given to another client")
        if not (0 < len(claims["sub"]) <= 255 and claims["sub"].isprintable()):
            raise jwt.InvalidTokenError("The subject is empty, too long or unprintable")
        return claims
