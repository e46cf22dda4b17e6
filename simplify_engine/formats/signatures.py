"""What a file really is, and whether it is whole and open, judged by its bytes without parsing them."""

import re

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _

_ZIP = b"PK\x03\x04"
_ZIP_END = b"PK\x05\x06"
_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_OLE_SECTOR = 512
_WORD_HEADER = b"\xec\xa5"
_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument."
_STARTS = {
    ".png": re.compile(rb"\x89PNG"),
    ".jpg": re.compile(rb"\xff\xd8\xff"),
    ".gif": re.compile(rb"GIF8[79]a"),
    ".tif": re.compile(rb"II\*\x00|MM\x00\*"),
    ".7z": re.compile(rb"7z\xbc\xaf"),
    ".rar": re.compile(rb"Rar!\x1a"),
    ".gz": re.compile(rb"\x1f\x8b"),
    ".rtf": re.compile(rb"\s*\{\\rt"),
    ".pdf": re.compile(rb"(?s:.{0,1000})%PDF-\d\.\d\s*[\r\n%]"),
    ".html": re.compile(rb"(?i:(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|html))"),
}


def real_suffix(data: bytes) -> str | None:
    """The suffix that the content calls for. None for plain text and for what we do not know."""
    if data.startswith((_ZIP, _ZIP_END)):
        return _zipped_suffix(data)
    if data.startswith(_OLE):
        streams = {"__substg1.0_": ".msg", "WordDocument": ".doc", "Workbook": ".xls", "PowerPoint": ".ppt"}
        return next((suffix for name, suffix in streams.items() if name.encode("utf-16-le") in data), ".doc")
    return next((suffix for suffix, start in _STARTS.items() if start.match(data[:2000])), None)


def _zipped_suffix(data: bytes) -> str:
    if _OPEN_DOCUMENT in data[:100]:
        kinds = {b"spreadsheet": ".ods", b"presentation": ".odp", b"graphics": ".odg"}
        return next((suffix for kind, suffix in kinds.items() if _OPEN_DOCUMENT + kind in data[:100]), ".odt")
    # The list of members is at the end, and their names are never compressed.
    end = data.rfind(_ZIP_END)
    listing = data[end - int.from_bytes(data[end + 12 : end + 16], "little") :]
    members = {b"word/": ".docx", b"xl/workbook": ".xlsx", b"ppt/": ".pptx", b"content.xml": ".odt"}
    if b"[Content_Types].xml" not in listing and b"mimetype" not in listing:
        return ".zip"
    return next((suffix for name, suffix in members.items() if name in listing), ".zip")


def check_whole_and_open(data: bytes) -> None:
    """Libraries recover what they can of a file that was cut off, so that part of a letter would pass for all of it."""
    if data.startswith(_OLE) and _ole_is_encrypted(data):
        raise encrypted()
    if _is_cut_off(data):
        raise BadInput(_("The file is incomplete: its end is missing. Download or save it again."))


def encrypted() -> BadInput:
    return BadInput(_("The file is protected with a password. Save it without one and try again."))


def damaged() -> BadInput:
    return BadInput(_("The file is damaged and cannot be read. Save it again."))


def _ole_is_encrypted(data: bytes) -> bool:
    if "EncryptedPackage".encode("utf-16-le") in data:
        return True
    sectors = range(0, len(data) - _OLE_SECTOR, _OLE_SECTOR)
    header = next((start for start in sectors if data.startswith(_WORD_HEADER, start)), None)
    return header is not None and bool(data[header + 11] & 1)  # fEncrypted in the FibBase of [MS-DOC]


def _is_cut_off(data: bytes) -> bool:
    if data.startswith(_ZIP):
        return _ZIP_END not in data[-70_000:]
    if data.startswith(_OLE):
        directory = _OLE_SECTOR * (int.from_bytes(data[48:52], "little") + 1)
        return directory >= len(data)
    match real_suffix(data):
        case ".pdf":
            end = data.rfind(b"%%EOF")
            return end < 0 or b" obj" in data[end:]
        case ".rtf":
            return not data.rstrip(b"\x00\x1a\r\n\t ").endswith(b"}")
    return False
