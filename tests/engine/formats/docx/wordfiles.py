"""Word files made from snippets of XML, and ways to look into one that do not use the code under test."""

import io
import zipfile

from lxml import etree

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACES = {
    "w": W,
    "r": RELATIONSHIP,
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "v": "urn:schemas-microsoft-com:vml",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
}
BY = 'w:id="900" w:author="Truus Schrijver"'
_ROOTS = {"header": "hdr", "footer": "ftr"}


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else None)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def part(root, content):
    declarations = " ".join(f'xmlns:{prefix}="{uri}"' for prefix, uri in NAMESPACES.items())
    return f"<w:{root} {declarations}>{content}</w:{root}>"


def relationships(*targets):
    """Each is a kind and a target. The kind serves as its id."""
    items = "".join(
        f'<Relationship Id="{kind}" Type="{RELATIONSHIP}/{kind}" Target="{target}"'
        + (' TargetMode="External"/>' if ":" in target else "/>")
        for kind, target in targets
    )
    return (
        f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{items}</Relationships>'
    )


def word_file(body, *, links=(), root_links=(), extra=None, **companions):
    """`companions` are the contents of parts such as styles and footnotes."""
    margins = "".join(f'<w:{kind}Reference w:type="default" r:id="{kind}"/>' for kind in _ROOTS if kind in companions)
    media = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    types = "".join(f'<Override PartName="/word/{kind}.xml" ContentType="{media}.{kind}+xml"/>' for kind in companions)
    parts = {
        "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Default Extension="xml" ContentType="application/xml"/>'
        f'<Override PartName="/word/document.xml" ContentType="{media}.document.main+xml"/>{types}</Types>',
        "_rels/.rels": relationships(("officeDocument", "word/document.xml"), *root_links),
        "word/_rels/document.xml.rels": relationships(*((kind, f"{kind}.xml") for kind in companions), *links),
        "word/document.xml": part("document", f"<w:body>{body}<w:sectPr>{margins}</w:sectPr></w:body>"),
    }
    parts |= {f"word/{kind}.xml": part(_ROOTS.get(kind, kind), content) for kind, content in companions.items()}
    return zipped(parts | (extra or {}))


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def _runs(contents):
    return "".join(content if content.startswith("<") else run(content) for content in contents)


def p(*contents, layout=""):
    return f"<w:p><w:pPr>{layout}</w:pPr>{_runs(contents)}</w:p>"


def bold(text):
    return run(text, "<w:b/>")


def link(text):
    return f'<w:hyperlink w:anchor="loket">{run(text)}</w:hyperlink>'


def simple_field(name):
    return f'<w:fldSimple w:instr=" MERGEFIELD {name} ">{run(f"«{name}»")}</w:fldSimple>'


def field_char(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def code(text):
    return f'<w:r><w:instrText xml:space="preserve">{text}</w:instrText></w:r>'


def field(instruction, result):
    return field_char("begin") + code(instruction) + field_char("separate") + _runs([result]) + field_char("end")


def control(content, properties=""):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{_runs([content])}</w:sdtContent></w:sdt>"


def note_mark(number, kind="footnote"):
    return f'<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:{kind}Reference w:id="{number}"/></w:r>'


def note(number, text, kind="footnote"):
    return f'<w:{kind} w:id="{number}">{p(f"<w:r><w:{kind}Ref/></w:r>", " " + text)}</w:{kind}>'


def bookmark(number, text):
    start = f'<w:bookmarkStart w:id="{number}" w:name="plek{number}"/>'
    return f'{start}{run(text)}<w:bookmarkEnd w:id="{number}"/>'


def image(number=1):
    return f'<w:r><w:drawing><wp:inline><wp:docPr id="{number}" name="logo"/></wp:inline></w:drawing></w:r>'


def text_box(content):
    box = f"<w:txbxContent>{content}</w:txbxContent>"
    return (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wps:txbx>{box}</wps:txbx></w:drawing>'
        f"</mc:Choice><mc:Fallback><w:pict><v:textbox>{box}</v:textbox></w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def style(style_id, name, content="", kind="paragraph"):
    return f'<w:style w:type="{kind}" w:styleId="{style_id}"><w:name w:val="{name}"/>{content}</w:style>'


def styled(style_id):
    return f'<w:pStyle w:val="{style_id}"/>'


def listed(number, depth=0):
    return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'


def list_definition(number, *levels):
    content = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (kind, text) in enumerate(levels)
    )
    return f'<w:abstractNum w:abstractNumId="{number}">{content}</w:abstractNum>' + list_instance(number, number)


def list_instance(number, definition, content=""):
    return f'<w:num w:numId="{number}"><w:abstractNumId w:val="{definition}"/>{content}</w:num>'


def find(data, path, name="document"):
    return etree.fromstring(unzipped(data)[f"word/{name}.xml"]).xpath(path, namespaces=NAMESPACES)


def rejected(data):
    """The file as it is when every tracked change is rejected: insertions and deletions swap roles."""
    swaps = {"ins": "del", "del": "ins", "delText": "t", "delInstrText": "instrText"}
    parts = unzipped(data)
    for name in [name for name in parts if name.startswith("word/") and name.endswith(".xml")]:
        root = etree.fromstring(parts[name])
        for element in list(root.iter(*(f"{{{W}}}{tag}" for tag in swaps))):
            element.tag = f"{{{W}}}{swaps[etree.QName(element).localname]}"
        parts[name] = etree.tostring(root)
    return zipped(parts)
