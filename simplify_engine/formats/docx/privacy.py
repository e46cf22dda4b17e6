"""Making a Word file fit to send: nothing stays in it that the letter does not show or need."""

import re

from simplify_engine.formats.docx.letter import Letter
from simplify_engine.formats.docx.names import FIELD_CODE, ID, NOTE_MARKS, SIMPLE_FIELD, note_key, w
from simplify_engine.formats.docx.parts import WordPackage, kind_of, relationships_name
from simplify_engine.formats.docx.revisions import accept_changes
from simplify_engine.formats.office.tree import Element, local_name, remove, remove_all

_IMPLIED = (
    *("officeDocument", "styles", "numbering", "settings", "webSettings", "fontTable", "theme"),
    *("footnotes", "endnotes", "customXml", "diagramDrawing"),
    *("core-properties", "extended-properties", "extendedProperties", "custom-properties", "customProperties"),
)
"""Parts that a letter needs without pointing to them. Comments, people, thumbnails and the unknown are not."""
_PRIVATE_SETTINGS = (
    *map(w, ("attachedTemplate", "mailMerge", "rsids", "saveThroughXslt", "trackRevisions")),
    "{*}docId",
)
_BINDING = "{*}dataBinding"
_PROPERTY_STORES = ("6C3C8BC8-F283-45AE-878A-BAB7291924A1", "6668398D-A668-4E3E-A5EB-62B293D839F1")
"""How a content control names the core and the extended properties."""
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
    shown = _names_in_fields(roots)
    _scrub_properties(package, shown)
    _scrub_settings(package, shown)
    _scrub_stored_data(package, [binding for root in roots for binding in root.iter(_BINDING)])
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
    for binding in list(root.iter(_BINDING)):
        if binding.get(w("storeItemID"), "").strip("{}").upper() in _PROPERTY_STORES:
            remove(binding)


def _names_in_fields(roots: list[Element]) -> set[str]:
    """The properties and variables that the letter's fields show."""
    parts = (part for root in roots for part in root.iter(FIELD_CODE, SIMPLE_FIELD, w("fldChar")))
    code = "".join(part.text or "" if part.tag == FIELD_CODE else f" {part.get(w('instr'), '')} " for part in parts)
    names = re.findall(r'(?:DOCPROPERTY|DOCVARIABLE)\s+(?:"([^"]*)"|(\S+))', code, re.IGNORECASE)
    return {(quoted or bare).lower() for quoted, bare in names}


def _scrub_properties(package: WordPackage, shown: set[str]) -> None:
    for relationship in package.relationships(""):
        name = package.target("", relationship)
        if name and kind_of(relationship).lower().endswith("properties"):
            for each in list(package.xml(name)):
                if local_name(each) != "language" and each.get("name", "").lower() not in shown - {""}:
                    remove(each)


def _scrub_settings(package: WordPackage, shown: set[str]) -> None:
    if (settings := package.companion("settings")) is None:
        return
    remove_all(settings, *_PRIVATE_SETTINGS)
    for variable in list(settings.iter(w("docVar"))):
        if variable.get(w("name"), "").lower() not in shown:
            remove(variable)


def _scrub_stored_data(package: WordPackage, bindings: list[Element]) -> None:
    """A case system stores a whole record for content controls to draw on. Only what they show stays."""
    stores = {binding.get(w("storeItemID"), "").upper() for binding in bindings}
    shown = {name for binding in bindings for name in re.findall(r"[\w.-]+", binding.get(w("xpath"), ""))}
    for relationship in package.relationships(package.main):
        name = package.target(package.main, relationship)
        if not name or kind_of(relationship) != "customXml":
            continue
        labels = (package.xml(each) for each in package.related(name, "customXmlProps"))
        if not bindings or (
            "" not in stores and stores.isdisjoint(v.upper() for each in labels for v in each.values())
        ):
            remove(relationship)
            continue
        for element in package.xml(name).iter("*"):
            element.tail = None
            if local_name(element) not in shown:
                element.text = None
            for attribute in element.attrib:
                if attribute.rpartition("}")[2] not in shown:
                    element.set(attribute, "")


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
        if (name := override.get("PartName")) and package.find(name) not in reachable:
            remove(override)
