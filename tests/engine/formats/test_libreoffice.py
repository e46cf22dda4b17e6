from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from threading import Thread
from zipfile import ZipFile

import docx
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from PIL import Image

from simplify_engine.formats import libreoffice
from simplify_engine.formats.blocks import File
from simplify_engine.formats.reading import read

pytestmark = pytest.mark.skipif(not libreoffice.program(), reason="needs LibreOffice")


@pytest.fixture
def picture(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "picture.png")
    return tmp_path / "picture.png"


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            self.server.visits += 1

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.visits = 0
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_linked_picture_in_a_word_file_is_not_fetched(server, picture):
    letter, data = docx.Document(), BytesIO()
    letter.add_paragraph("Wij bellen u.")
    letter.add_picture(str(picture))
    link = letter.part.relate_to(f"http://127.0.0.1:{server.server_port}/a.png", RELATIONSHIP_TYPE.IMAGE, True)
    [blip] = letter.element.xpath("//a:blip")
    blip.attrib.clear()
    blip.set(qn("r:link"), link)
    letter.save(data)
    old = libreoffice.convert(File("brief.docx", data.getvalue()), ".doc")
    assert "INCLUDEPICTURE".encode("utf-16-le") in old.data
    assert [block.text for block in read(old).blocks] == ["Wij bellen u."]
    assert server.visits == 0


def test_rtf_keeps_its_merge_fields_and_takes_no_picture_from_this_machine(picture):
    field = r"{\field{\*\fldinst{\rtlch\fcs1 \af0 \insrsid7 %s}}{\fldrslt{%s}}}"
    rtf = (
        r"{\rtf1\ansi "
        + field % ("MERGEFIELD Naam", "Bos")
        + field % (f'INCLUDEPICTURE "{picture.as_uri()}"', "")
        + "}"
    )
    with ZipFile(BytesIO(libreoffice.convert(File("brief.doc", rtf.encode()), ".docx").data)) as converted:
        assert b"MERGEFIELD" in converted.read("word/document.xml")
        assert [name for name in converted.namelist() if "media" in name] == []
