import json
import os
import random
import stat
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import call_command
from django.db import connection

from simplify_engine.errors import BadInput
from tests.webapp.backups.every_field import BARE, FULL, everything
from webapp.backups import archive
from webapp.backups.restoring import restore
from webapp.backups.saving import back_up
from webapp.backups.tables import kept, tables_after
from webapp.letters.models import Block, Letter
from webapp.review.models import Comment


@pytest.fixture
def altered(filled, tmp_path):
    """The backup with some members changed. None leaves one out."""

    def alter(changes, method=ZIP_DEFLATED):
        with ZipFile(filled / "backup.zip") as whole, ZipFile(tmp_path / "altered.zip", "w", method) as copy:
            for name in whole.namelist():
                if (data := changes.get(name, bytes)(whole.read(name))) is not None:
                    copy.writestr(name, data)
        return tmp_path / "altered.zip"

    return alter


def manifest_with(**changes):
    return {"manifest.json": lambda data: json.dumps(json.loads(data) | changes)}


def read_whole(path, tables):
    with archive.reading(path) as backup:
        backup.check_holds(tables)
        return [list(backup.rows(table)) for table in tables]


@pytest.fixture(scope="module")
def tables(filled):
    with archive.reading(filled / "backup.zip") as backup:
        return kept(tables_after(backup.manifest.migrations))


def test_the_command_makes_a_data_folder_that_only_its_owner_can_read(new_site, filled, capsys, request):
    usual = os.umask(0o022)
    request.addfinalizer(lambda: os.umask(usual))
    with new_site() as site:
        call_command("restore", filled / "backup.zip")
    assert "brieven: 2" in capsys.readouterr().out
    assert [stat.S_IMODE(path.stat().st_mode) for path in (site.file.parent, site.file)] == [0o700, 0o600]


def test_a_site_that_is_in_use_is_left_alone(site, filled):
    before = everything()
    with pytest.raises(BadInput, match="in gebruik"):
        restore(filled / "backup.zip")
    assert everything() == before


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (manifest_with(format=2, tables="anders"), "nieuwere versie"),
        (manifest_with(migrations=[["letters", "0999_later"]]), "nieuwere versie.*letters.0999_later"),
        (manifest_with(migrations=[]), "beschadigd"),
        (manifest_with(tables={}), "beschadigd"),
        (manifest_with(tables=[1]), "beschadigd"),
        (manifest_with(product="iets anders"), "geen back-up"),
        ({"manifest.json": lambda data: None}, "geen back-up"),
        ({"manifest.json": lambda data: b"[" * 100_000}, "geen back-up"),
        ({"review_comment.jsonl": lambda data: b" " * 50_000_000}, "veel groter"),
    ],
)
def test_a_newer_or_foreign_file_or_a_bomb_is_refused_before_anything_is_made(new_site, altered, changes, message):
    with new_site() as site, pytest.raises(BadInput, match=message):
        restore(altered(changes))
    assert not site.file.parent.exists()


def test_a_compression_that_cannot_be_bounded_is_refused(altered, tables):
    with pytest.raises(BadInput, match="geen back-up"):
        read_whole(altered({}, ZIP_BZIP2), tables)


@pytest.mark.parametrize(
    ("member", "change"),
    [
        ("review_comment.jsonl", lambda data: None),
        ("review_comment.jsonl", lambda data: data.split(b"\n")[0] + b"\n"),
        ("review_comment.jsonl", lambda data: data * 2),
        ("review_comment.jsonl", lambda data: data[:-1]),
        ("review_comment.jsonl", lambda data: b"[1]\n[2]\n"),
        ("review_comment.jsonl", lambda data: b"[" * 100_000 + b"\n"),
        ("letters_original.jsonl", lambda data: data.replace(b"768", b'"x"')),
        ("letters_original.jsonl", lambda data: data.replace(b"768", b"-1")),
        ("letters_original.bin", lambda data: data[:-1]),
        ("letters_original.bin", lambda data: data + b"x"),
    ],
)
def test_a_part_that_is_missing_or_does_not_add_up_is_named(altered, tables, member, change):
    with pytest.raises(BadInput, match=f"beschadigd .{member.split('.')[0]}"):
        read_whole(altered({member: change}), tables)


def test_a_flipped_bit_or_a_cut_is_refused_or_changes_nothing(filled, tables, tmp_path):
    whole, expected = (filled / "backup.zip").read_bytes(), read_whole(filled / "backup.zip", tables)
    chance, refused = random.Random(1), 0
    for attempt in range(200):
        data, place = bytearray(whole), chance.randrange(len(whole))
        data[place] ^= 1 << chance.randrange(8)
        (tmp_path / "broken.zip").write_bytes(data if attempt % 10 else data[:place])
        try:
            assert read_whole(tmp_path / "broken.zip", tables) == expected
        except BadInput:
            refused += 1
    assert refused > 100


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("sqlite", lambda data: data.replace(b",%d," % FULL, b",5,")),
        ("postgresql", lambda data: data.replace(b",%d," % FULL, b",5,")),
        ("postgresql", lambda data: data.replace(b",%d," % FULL, b',"geheim",')),
    ],
)
def test_a_failure_in_the_last_table_undoes_everything_and_quotes_nothing(new_site, filled, altered, kind, change):
    with new_site(kind, copy_of=filled / "unused.sqlite3"):
        before = connection.introspection.table_names()
        with pytest.raises(BadInput, match="niets teruggezet") as refusal:
            restore(altered({"review_revision.jsonl": change}))
        assert connection.introspection.table_names() == before and not (before and Letter.objects.exists())
    assert "geheim" not in str(refusal.value)


def test_text_that_postgresql_refuses_is_named_and_only_changed_on_request(site, new_site, tmp_path):
    Comment.objects.filter(pk=FULL).update(text="geheim\0slot")
    Letter.objects.filter(pk=FULL).update(private=["geheim\0", "\ud83d", "😀", "\\u0000", "\\\0"])
    Block.objects.filter(pk=BARE).update(kind="geheim" + " " * 15)  # PostgreSQL would cut these spaces silently.
    back_up(tmp_path / "site.zip")
    with new_site("postgresql"):
        with pytest.raises(BadInput, match="--mend") as refusal:
            restore(tmp_path / "site.zip")
        assert not connection.introspection.table_names()
        mended = restore(tmp_path / "site.zip", mend=True).mended
        assert Comment.objects.get(pk=FULL).text == "geheim\ufffdslot"
        assert Letter.objects.get(pk=FULL).private == ["geheim\ufffd", "\ufffd", "😀", "\\u0000", "\\\ufffd"]
    assert mended == [
        f"letters_block.kind is langer dan 20 tekens, id {BARE}",
        f"letters_letter.private heeft een verboden teken, id {FULL}",
        f"review_comment.text heeft een verboden teken, id {FULL}",
    ]
    assert all(line in str(refusal.value) for line in mended) and "geheim" not in str(refusal.value)
