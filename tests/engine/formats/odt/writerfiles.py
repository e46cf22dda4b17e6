"""ODT files made from snippets of XML, and ways to look into one that do not use the code under test."""

from lxml import etree

from tests.engine.formats.docx.wordfiles import unzipped, zipped

_BASE = "urn:oasis:names:tc:opendocument:xmlns:"
NAMESPACES = {
    **{prefix: f"{_BASE}{prefix}:1.0" for prefix in ("office", "text", "style", "table", "manifest", "meta", "config")},
    "draw": f"{_BASE}drawing:1.0",
    "fo": f"{_BASE}xsl-fo-compatible:1.0",
    "dc": "http://purl.org/dc/elements/1.1/",
    "xlink": "http://www.w3.org/1999/xlink",
}
MEDIA_TYPE = "application/vnd.oasis.opendocument.text"


def part(root, content):
    declarations = " ".join(f'xmlns:{prefix}="{uri}"' for prefix, uri in NAMESPACES.items())
    return f"<{root} {declarations}>{content}</{root}>"


def style(name, family, properties="", attributes=""):
    content = f"<style:text-properties {properties}/>"
    return f'<style:style style:name="{name}" style:family="{family}" {attributes}>{content}</style:style>'


def writer_file(body, *, automatic="", common="", margins="", extra=None):
    automatic += style("Vet", "text", 'fo:font-weight="bold"')
    content = f"<office:automatic-styles>{automatic}</office:automatic-styles>"
    content += f"<office:body><office:text>{body}</office:text></office:body>"
    styles = f"<office:styles>{common}</office:styles><office:master-styles>"
    styles += f'<style:master-page style:name="Standard">{margins}</style:master-page></office:master-styles>'
    parts = {
        "content.xml": part("office:document-content", content),
        "styles.xml": part("office:document-styles", styles),
    }
    parts |= extra or {}
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{name}" manifest:media-type="{media}"/>'
        for name, media in {"/": MEDIA_TYPE, **dict.fromkeys(parts, "text/xml")}.items()
    )
    return zipped({"mimetype": MEDIA_TYPE, "META-INF/manifest.xml": part("manifest:manifest", entries)} | parts)


def p(*contents, style="Standard"):
    return f'<text:p text:style-name="{style}">{"".join(contents)}</text:p>'


def span(text, style):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def bold(text):
    return span(text, "Vet")


def link(text):
    return f'<text:a xlink:href="https://example.org/loket">{text}</text:a>'


def field(name):
    return f'<text:database-display text:column-name="{name}">&lt;{name}&gt;</text:database-display>'


def note(number, text):
    content = f"<text:note-citation>{number}</text:note-citation><text:note-body>{p(text)}</text:note-body>"
    return f'<text:note text:note-class="footnote">{content}</text:note>'


def text_box(content):
    return f"<draw:frame><draw:text-box>{content}</draw:text-box></draw:frame>"


def table(*rows):
    cells = ("".join(f"<table:table-cell>{cell}</table:table-cell>" for cell in row) for row in rows)
    return "<table:table>" + "".join(f"<table:table-row>{row}</table:table-row>" for row in cells) + "</table:table>"


def items(*contents, attributes=""):
    return (
        f"<text:list {attributes}>"
        + "".join(f"<text:list-item>{each}</text:list-item>" for each in contents)
        + "</text:list>"
    )


def find(data, path):
    return etree.fromstring(unzipped(data)["content.xml"]).xpath(path, namespaces=NAMESPACES)


def rejected(data):
    """The file as it is when every tracked change is rejected: deleted text is put back, and the roles swap."""
    text = f"{{{NAMESPACES['text']}}}"
    parts = unzipped(data)
    roots = {name: etree.fromstring(parts[name]) for name in ("content.xml", "styles.xml")}
    deletions = {each.getparent().get(f"{text}id"): each for each in roots["content.xml"].iter(f"{text}deletion")}
    for mark in [mark for root in roots.values() for mark in root.iter(f"{text}change")]:
        paragraph = next(deletions[mark.get(f"{text}change-id")].iter(f"{text}p", f"{text}h"))
        mark.tag, mark.text = f"{text}span", paragraph.text
        mark.extend(paragraph)
    for change in list(roots["content.xml"].iter(f"{text}insertion", f"{text}deletion")):
        change.tag = f"{text}insertion" if change.tag == f"{text}deletion" else f"{text}deletion"
    return zipped(parts | {name: etree.tostring(root) for name, root in roots.items()})
