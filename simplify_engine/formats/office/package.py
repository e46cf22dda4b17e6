"""The ZIP file around a DOCX or ODT, opened within limits."""

import io
import zipfile
import zlib

from lxml import etree

from simplify_engine.errors import BadInput
from simplify_engine.formats.limits import MEGABYTE
from simplify_engine.formats.office.tree import Element
from simplify_engine.formats.signatures import check_whole_and_open, damaged, encrypted
from simplify_engine.i18n import gettext as _

MAX_PARTS = 5_000
MAX_UNPACKED_MB = 200
MAX_XML_MB = 50
MAX_XML_NODES = 3_000_000
"""Tags and attributes. Parsed, each takes far more memory than its bytes suggest."""
MAX_DEPTH = 256
"""Set and enforced by libxml2."""

_UNREADABLE_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def mislabelled(suffix: str) -> BadInput:
    return BadInput(_("This is not a real {suffix} file. Open it and save it as {suffix}.").format(suffix=suffix))


def too_large() -> BadInput:
    return BadInput(_("The file is too large when unpacked. Split it into smaller documents."))


class Package:
    """Parts by name. XML is parsed when first asked for, and what is changed in it is saved."""

    def __init__(self, data: bytes, suffix: str) -> None:
        check_whole_and_open(data)
        if not data.startswith(b"PK"):
            raise mislabelled(suffix)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _UNREADABLE_ZIP as error:
            raise damaged() from error
        entries = [entry for entry in self._zip.infolist() if not entry.filename.endswith("/")]
        if len(entries) > MAX_PARTS or sum(entry.file_size for entry in entries) > MAX_UNPACKED_MB * MEGABYTE:
            raise too_large()
        if any(entry.flag_bits & 1 for entry in entries):
            raise encrypted()
        # Office files use no other methods, and zipfile unpacks the others without a bound.
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
            raise damaged()
        self._entries = {entry.filename.replace("\\", "/"): entry for entry in entries}
        self._trees: dict[str, Element] = {}
        self._xml_bytes = self._xml_nodes = 0

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def read(self, name: str) -> bytes:
        try:
            entry = self._entries[name]
            with self._zip.open(entry) as part:
                # Asking for the stated size bounds the work, also when the ZIP lies about it.
                return part.read(entry.file_size + 1)
        except (KeyError, *_UNREADABLE_ZIP) as error:
            raise damaged() from error

    def xml(self, name: str) -> Element:
        if name not in self._trees:
            self._xml_bytes += self._entries[name].file_size if name in self else 0
            if self._xml_bytes > MAX_XML_MB * MEGABYTE:
                raise too_large()
            self._trees[name] = self._parse(self.read(name))
        return self._trees[name]

    def discard(self, name: str) -> None:
        self._entries.pop(name, None)

    def save(self) -> bytes:
        return zipped({name: self._current(name) for name in self._entries})

    def _current(self, name: str) -> bytes:
        return serialised(self._trees[name]) if name in self._trees else self.read(name)

    def _parse(self, data: bytes) -> Element:
        self._xml_nodes += data.count(b"<") + data.count(b"=")
        if self._xml_nodes > MAX_XML_NODES:
            raise too_large()
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            if "entity" in str(error).lower() and b"<!ENTITY" in data:
                raise _own_definitions() from error
            if "depth" in str(error):
                message = _("The file's content is nested more than {limit} levels deep.")
                raise BadInput(message.format(limit=MAX_DEPTH)) from error
            raise damaged() from error
        if root.getroottree().docinfo.doctype:  # type: ignore[union-attr]
            raise _own_definitions()
        return root


def _own_definitions() -> BadInput:
    return BadInput(_("The file defines its own XML entities, which is not safe. Save it again in Word or Writer."))


def serialised(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)


def zipped(parts: dict[str, bytes]) -> bytes:
    """A ZIP without times of day. An ODT's media type comes first and is not compressed, as its standard demands."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(parts, key=lambda name: name != "mimetype"):
            method = zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), parts[name], method)
    return buffer.getvalue()
