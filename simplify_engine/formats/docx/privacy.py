"""Making a Word file fit to send: nothing stays in it that the letter does not show or need."""

from simplify_engine.formats.docx.letter import Letter
from simplify_engine.formats.docx.metadata import scrub_metadata
from simplify_engine.formats.docx.names import ID, NOTE_MARKS, note_key, w
from simplify_engine.formats.docx.parts import WordPackage, kind_of, relationships_name
from simplify_engine.formats.docx.revisions import accept_changes
from simplify_engine.formats.office.tree import Element, remove, remove_all

_IMPLIED = (
    *("officeDocument", "styles", "numbering", "settings", "webSettings", "fontTable", "theme"),
    *("footnotes", "endnotes", "customXml", "diagramDrawing"),
    *("core-properties", "extended-properties", "extendedProperties", "custom-properties", "customProperties"),
)
"""Parts that a letter needs without pointing to them. Comments, people, thumbnails and the unknown are not."""
_CONTENT_TYPES = "[Content_Types].xml"


def scrub(letter: Letter) -> None:
    package = letter.package
    _remove_unused_notes(letter)
    roots = [package.xml(name) for name in letter.parts]
    for root in roots:
        _scrub_text(root)
    for kind in ("styles", "numbering"):
        if (definitions := package.companion(kind)) is not None:
            accept_changes(definitions)
    scrub_metadata(package, roots)
    for part in ["", *letter.parts, *package.related(package.main, "settings")]:
        _remove_unused_relationships(package, part)
    _remove_unreachable_parts(package)


def _remove_unused_notes(letter: Letter) -> None:
    used = {note_key(mark) for mark in letter.body.iter(*NOTE_MARKS)}
    for key, note in letter.notes.items():
        if key not in used:
            remove(note)


def _scrub_text(root: Element) -> None:
    # Placeholders are kept in the glossary, which goes: it may hold any text that the template's author stored.
    remove_all(root, w("placeholder"))
    named = {each.get(ID) for each in root.iter(w("permStart")) if each.get(w("ed"))}
    for permission in list(root.iter(w("permStart"), w("permEnd"))):
        if permission.get(ID) in named:
            remove(permission)


def _remove_unused_relationships(package: WordPackage, part: str) -> None:
    """Also takes away the address of a link, or the image, that stood in deleted text."""
    relationships = [each for each in package.relationships(part) if kind_of(each) not in _IMPLIED]
    used = (
        {value for element in package.xml(part).iter() for value in element.values()} if part and relationships else ()
    )
    for relationship in relationships:
        if relationship.get("Id") not in used:
            remove(relationship)


def _remove_unreachable_parts(package: WordPackage) -> None:
    reachable, waiting = {_CONTENT_TYPES}, [""]
    while waiting:
        part = waiting.pop()
        reachable |= {part, relationships_name(part)}
        targets = {package.target(part, relationship) for relationship in package.relationships(part)}
        waiting += [target for target in targets if target and target not in reachable]
    for name in set(package.names) - reachable:
        package.discard(name)
    for override in list(package.xml(_CONTENT_TYPES)):
        if (path := override.get("PartName")) and package.find(path) not in reachable:
            remove(override)
