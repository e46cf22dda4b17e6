"""Unpacking a ZIP of letters, one at a time and in memory."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from simplify_engine.errors import BadInput
from simplify_engine.formats import limits, reading, signatures
from simplify_engine.formats.blocks import File
from simplify_engine.i18n import gettext as _

# What Windows, macOS, Word and LibreOffice leave beside people's files.
_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|~\$|(thumbs\.db|desktop\.ini)$)|/$", re.IGNORECASE)
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
_LISTING_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 1


@dataclass(frozen=True)
class Refused:
    name: str
    reason: str


@dataclass
class _Allowance:
    """What is left of the limits, shared by a ZIP and those within it."""

    files: int
    size: int

    def spend(self, members: list[ZipInfo]) -> None:
        if len(members) > self.files:
            raise _too_many_files()
        # A member that is refused for its size is never unpacked.
        size = sum(member.file_size for member in members if member.file_size <= limits.MAX_FILE_BYTES)
        if size > self.size:
            message = _("The ZIP file is too large when unpacked. The limit is {limit} MB.")
            raise BadInput(message.format(limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE))
        self.files -= len(members)
        self.size -= size


def unpack(file: File) -> Iterator[File | Refused]:
    """Each member that passes `reading.screen`, or why it does not. A name is the member's path within the ZIP.

    Raises BadInput, before the first member, if the ZIP as a whole is unreadable, empty or past a limit.
    """
    limits.check_size(len(file.data), limits.MAX_ARCHIVE_BYTES)
    return _unpack(file.data, "", 1, _Allowance(limits.MAX_ARCHIVE_FILES, limits.MAX_UNPACKED_BYTES))


def _unpack(data: bytes, folder: str, depth: int, allowance: _Allowance) -> Iterator[File | Refused]:
    if depth > limits.MAX_ARCHIVE_DEPTH:
        raise BadInput(_("There are too many ZIP files inside each other. Unpack this one first."))
    with _open(data) as archive:
        members = [member for member in archive.infolist() if not _CLUTTER.search(_path(member))]
        if not members:
            raise BadInput(_("The ZIP file holds no files."))
        allowance.spend(members)
        for member in members:
            name = folder + _path(member)
            try:
                if reading.suffix_of(name) == ".zip":
                    yield from _unpack(_extract(archive, member), f"{name}/", depth + 1, allowance)
                    continue
                reading.check_name_and_size(name, member.file_size)
                letter = File(name, _extract(archive, member))
                reading.screen(letter)
                yield letter
            except BadInput as error:
                yield Refused(name, str(error))


def _open(data: bytes) -> ZipFile:
    signatures.check_whole_and_open(data)
    reading.check_real_suffix(".zip", signatures.real_suffix(data))
    # Opening parses the whole listing. Word files that are stored uncompressed show their own entries here too.
    if data.count(_LISTING_ENTRY) > 100 * limits.MAX_ARCHIVE_FILES:
        raise _too_many_files()
    try:
        return ZipFile(BytesIO(data))
    except _DAMAGE:
        raise signatures.damaged() from None


def _extract(archive: ZipFile, member: ZipInfo) -> bytes:
    limits.check_size(member.file_size, limits.MAX_FILE_BYTES)
    if member.flag_bits & _ENCRYPTED:
        raise signatures.encrypted()
    # Python bounds the output of these two only: a few bytes of bzip2 can fill the memory in one step.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInput(_("The file is compressed in an unusual way. Make the ZIP file again with the usual settings."))
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except _DAMAGE:
        raise signatures.damaged() from None


def _path(member: ZipInfo) -> str:
    """Relative, printable and without "..", so that it is safe to show and to use in another ZIP."""
    parts = "".join(filter(str.isprintable, member.filename)).replace("\\", "/").lstrip("/").split("/")
    return "/".join(part for part in parts if part not in (".", "..")).lstrip("/") or "/"


def _too_many_files() -> BadInput:
    message = _("The ZIP file holds too many files. The limit is {limit}.")
    return BadInput(message.format(limit=limits.MAX_ARCHIVE_FILES))
