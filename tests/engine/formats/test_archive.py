from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipFile

import pytest

from simplify_engine.errors import BadInput
from simplify_engine.formats import limits
from simplify_engine.formats.archive import Refused, unpack
from simplify_engine.formats.blocks import File

TEXT = b"Wij bellen u."


def zipped(members, compression=ZIP_STORED):
    data = BytesIO()
    with ZipFile(data, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def unpacked(data):
    return list(unpack(File("brieven.zip", data)))


def test_letters_come_out_of_folders_and_inner_zips_without_the_clutter():
    clutter = ["map/", "__MACOSX/map/._a.txt", "map/.DS_Store", "map/Thumbs.db", "map/~$brief.docx", ".~lock.a.odt#"]
    members = {"map/a.txt": TEXT, "meer.ZIP": zipped({"b.txt": TEXT}), **dict.fromkeys(clutter, b"")}
    assert unpacked(zipped(members)) == [File("map/a.txt", TEXT), File("meer.ZIP/b.txt", TEXT)]


def test_names_cannot_point_outside():
    assert [file.name for file in unpacked(zipped({"../../a.txt": TEXT, "/map\\b.txt": TEXT}))] == [
        "a.txt",
        "map/b.txt",
    ]


def test_a_bad_member_does_not_stop_the_others():
    members = {"a.jpg": b"x", "b.txt": b"", "c.zip": b"x", "d.txt": b"Heel stuk.", "e.txt": TEXT}
    *refused, letter = unpacked(zipped(members).replace(b"Heel stuk.", b"Half stuk."))
    assert letter == File("e.txt", TEXT)
    for member, cause in zip(refused, ["dit soort", "leeg", "geen .zip", "beschadigd"], strict=True):
        assert cause in member.reason


def test_a_member_with_a_password_or_unusual_compression_is_refused():
    locked = bytearray(zipped({"a.txt": TEXT}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    assert "wachtwoord" in unpacked(bytes(locked))[0].reason
    assert "ingepakt" in unpacked(zipped({"a.txt": TEXT}, ZIP_BZIP2))[0].reason


def test_nesting_has_a_limit():
    data = zipped({"a.txt": TEXT})
    for _ in range(limits.MAX_ARCHIVE_DEPTH):
        data = zipped({"z.zip": data})
    [member] = unpacked(data)
    assert isinstance(member, Refused)
    assert "in elkaar" in member.reason


@pytest.mark.parametrize(
    ("limit", "value", "cause"), [("MAX_ARCHIVE_FILES", 2, "te veel"), ("MAX_UNPACKED_BYTES", 30, "te groot")]
)
def test_a_zip_past_a_limit_is_refused_before_its_first_member(monkeypatch, limit, value, cause):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(BadInput, match=cause):
        next(unpack(File("a.zip", zipped(dict.fromkeys(["a.txt", "b.txt", "c.txt"], TEXT)))))


@pytest.mark.parametrize(
    ("data", "cause"), [(zipped({}), "geen bestanden"), (zipped({"a.txt": TEXT})[:-25], "niet compleet")]
)
def test_an_empty_or_incomplete_zip_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        unpacked(data)
