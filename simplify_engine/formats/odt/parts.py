"""The parts of an ODT."""

import re

from simplify_engine.formats.odt.names import manifest
from simplify_engine.formats.office.package import Package
from simplify_engine.formats.office.tree import Element
from simplify_engine.formats.signatures import encrypted

MANIFEST = "META-INF/manifest.xml"
_OLD_DOCUMENT_TYPE = re.compile(rb"<!DOCTYPE manifest:manifest [^<>\[]*>")
_DECLARED = f'<manifest:manifest xmlns:manifest="{manifest("")[1:-1]}">'.encode()


class WriterPackage(Package):
    def __init__(self, data: bytes) -> None:
        super().__init__(data, ".odt")
        if MANIFEST in self and next(self.xml(MANIFEST).iter(manifest("encryption-data")), None) is not None:
            raise encrypted()

    def _parse(self, data: bytes) -> Element:
        # OpenOffice gave the manifest a document type, and sometimes left it to that to declare the namespace.
        return super()._parse(_OLD_DOCUMENT_TYPE.sub(b"", data).replace(b"<manifest:manifest>", _DECLARED))
