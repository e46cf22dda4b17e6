"""What stands around the site at a municipality: a real OpenID Connect provider and a real TLS proxy, on loopback."""

import json
import mimetypes
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import requests

from tests.browser.conftest import PASSWORD, wait_until

ROOT = Path(__file__).parents[2]
HOST = "klaartaal.localhost"
CLIENT_SECRET = "geheim+van/de~site"

# `serve` without its worker and models, which logging in does not need.
WEB_PROCESS = """
import sys, django
django.setup()
from django.conf import settings
from django.core.management import call_command
from webapp.accounts import first_admin
from webapp.server import listen
settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
call_command("migrate", verbosity=0)
print(first_admin.link(), flush=True)
listen(int(sys.argv[1])).run()
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or pytest.skip(f"needs Debian's {name}")


@contextmanager
def listening(port, command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            wait_until(lambda: is_open(port), process)
            yield process
        finally:
            process.terminate()


def make_certificate(folder):
    request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -addext subjectAltName=IP:127.0.0.1"
    command = [program("openssl"), *request.split(), "-keyout", "key.pem", "-out", "certificate.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


@contextmanager
def web_process(folder, port, **settings):
    """Gives the path of the first admin's link."""
    own = {"DJANGO_SETTINGS_MODULE": "webapp.settings", "KLAARTAAL_DATA_DIR": str(folder)}
    environment = os.environ | own | {"DATABASE_URL": "", "REDIS_URL": ""} | settings
    command = [sys.executable, "-c", WEB_PROCESS, str(port)]
    with listening(port, command, env=environment, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().strip()


def nginx(folder, plain_port, tls_port, site_port):
    """With the configuration from the docs, moved to other ports and paths."""
    servers = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/accounts.md").read_text(), re.DOTALL)[1]
    for documented, here in {
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{tls_port}",
        "127.0.0.1:8000;": f"127.0.0.1:{site_port};",
        "https://klaartaal.example.nl": f"https://{HOST}:{tls_port}",
        "klaartaal.example.nl": HOST,
        "/etc/ssl/klaartaal": str(folder),
    }.items():
        assert documented in servers
        servers = servers.replace(documented, here)
    spools = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(f"daemon off; pid nginx.pid; events {{}} http {{ {spools} {servers} }}")
    return listening(tls_port, [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"])


@contextmanager
def glewlwyd(folder, redirect_uri, people):
    """Gives its issuer."""
    command, port = [program("glewlwyd"), "--env-variables"], free_port()
    url = f"http://127.0.0.1:{port}"
    with closing(sqlite3.connect(folder / "glewlwyd.db")) as database:
        database.executescript(Path("/usr/share/dbconfig-common/data/glewlwyd/install/sqlite3").read_text())
    # It does not follow Debian's links, one of which leads to a folder instead of its file.
    pages = shutil.copytree(
        "/usr/share/glewlwyd/webapp", folder / "pages", ignore=shutil.ignore_patterns("config.json")
    )
    shutil.copy(next(Path("/etc/glewlwyd").glob("config-*.json/config.json")), pages)
    modules = {"USER": "user", "CLIENT": "client", "AUTH_SCHEME": "scheme", "PLUGIN": "plugin"}
    types = [{"extension": end, "mime_type": mimetypes.types_map[end]} for end in (".html", ".css", ".js", ".json")]
    settings = {
        "PORT": port,
        "BIND_ADDRESS": "127.0.0.1",
        "EXTERNAL_URL": url,
        "API_PREFIX": "api",
        "LOGIN_URL": "login.html",
        "STATIC_FILES_PATH": f"{pages}/",
        "STATIC_FILES_MIME_TYPES": json.dumps(types),
        "DATABASE_TYPE": "sqlite3",
        "DATABASE_SQLITE3_PATH": folder / "glewlwyd.db",
        "COOKIE_SECURE": 0,
        "USER_MIDDLEWARE_MODULE_PATH": pages / "img",  # It has none, but wants a folder.
        "LOG_MODE": "console",
        "LOG_LEVEL": "ERROR",
        **{f"{kind}_MODULE_PATH": f"/usr/lib/glewlwyd/{name}" for kind, name in modules.items()},
    }
    with listening(port, command, env={f"GLWD_{name}": str(value) for name, value in settings.items()}):
        _fill(f"{url}/api", folder, redirect_uri, people)
        yield f"{url}/api/oidc"


def _fill(api, folder, redirect_uri, people):
    admin = requests.Session()

    def add(kind, **fields):
        response = admin.post(f"{api}/{kind}/", json=fields)
        assert response.ok, response.text

    add("auth", username="admin", password="password")  # What its empty database comes with.
    public_key = subprocess.check_output(["openssl", "pkey", "-pubout", "-in", folder / "key.pem"], text=True)
    protocol = {
        "iss": f"{api}/oidc",
        "jwt-type": "rsa",
        "jwt-key-size": "256",
        "key": (folder / "key.pem").read_text(),
        "cert": public_key,
        "jwks-show": True,
        "auth-type-code-enabled": True,
        "pkce-allowed": True,
        "pkce-required": True,
        "name-claim": "mandatory",
        "email-claim": "mandatory",
        "allowed-scope": ["openid", "profile", "email"],
    }
    add("mod/plugin", module="oidc", name="oidc", parameters=protocol)
    for scope in ("profile", "email"):
        add("scope", name=scope, display_name=scope, password_required=True, scheme={})
    add(
        "client",
        client_id="klaartaal",
        name="Klaartaal",
        confidential=True,
        password=CLIENT_SECRET,
        redirect_uri=[redirect_uri],
        authorization_type=["code"],
        token_endpoint_auth_method=["client_secret_post", "client_secret_basic"],
    )
    for name in people:
        scopes = ["openid", "profile", "email", "g_profile"]
        add("user", username=name, name=name.title(), email=f"{name}@example.nl", password=PASSWORD, scope=scopes)
