import hashlib
import shutil
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from simplify_engine.errors import Unavailable
from simplify_engine.models.download import Download
from simplify_engine.models.store import Model

WEIGHTS = bytes(range(256)) * 2000


@dataclass(frozen=True)
class Toy(Model):
    url: str
    sha256: str = hashlib.sha256(WEIGHTS).hexdigest()

    def downloads(self):
        return [Download(self.url, self.sha256)]

    def install(self, downloaded, target):
        shutil.copy(downloaded / "weights", target)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A server whose first answer breaks off halfway."""
    monkeypatch.setenv("KLAARTAAL_MODEL_DIR", str(tmp_path))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            server.starts.append(start)
            self.send_response(206 if start else 200)
            self.send_header("Content-Length", str(len(WEIGHTS) - start))
            self.end_headers()
            self.wfile.write(WEIGHTS[start : len(WEIGHTS) // 2 if len(server.starts) == 1 else None])

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.starts, server.url = [], f"http://127.0.0.1:{server.server_port}/weights"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()


def test_a_broken_download_says_what_failed_and_carries_on_later(hub):
    model = Toy("toy", hub.url)
    with pytest.raises(Unavailable, match=hub.url):
        model.path()
    assert (model.path() / "weights").read_bytes() == WEIGHTS
    model.path()
    assert len(hub.starts) == 2 and hub.starts[1] > len(WEIGHTS) // 4


def test_a_download_with_another_digest_is_not_installed(hub, tmp_path):
    hub.starts.append(0)
    with pytest.raises(Unavailable, match="beschadigd"):
        Toy("toy", hub.url, "0" * 64).path()
    assert not (tmp_path / "toy").exists()
