import hashlib
from zipfile import ZipFile

import pytest

from simplify_engine.errors import Unavailable
from simplify_engine.models.wheels import Wheel

NAME = "woorden-1.0-py3-none-any.whl"


@pytest.fixture
def digest(tmp_path, monkeypatch):
    """That of a wheel in a folder which the admin has made pip's only source."""
    (index := tmp_path / "index").mkdir()
    with ZipFile(index / NAME, "w") as wheel:
        metadata = "Metadata-Version: 2.1\nName: woorden\nVersion: 1.0\nRequires-Python: <3\nRequires-Dist: absent\n"
        wheel.writestr("woorden-1.0.dist-info/METADATA", metadata)
        wheel.writestr("woorden-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(index))
    return hashlib.sha256((index / NAME).read_bytes()).hexdigest()


def test_a_wheel_comes_from_the_admins_index_whatever_it_requires(digest, tmp_path):
    Wheel("woorden==1.0", digest).save_in(tmp_path, "woorden")
    assert (tmp_path / NAME).exists()


def test_a_wheel_with_another_digest_is_refused(digest, tmp_path):
    with pytest.raises(Unavailable, match="pip download"):
        Wheel("woorden==1.0", digest[::-1]).save_in(tmp_path, "woorden")
    assert not (tmp_path / NAME).exists()
