"""The properties, settings and data stored beside a Word letter. Only what its fields and controls show may stay."""

import re

from simplify_engine.formats.docx.fields import complex_fields
from simplify_engine.formats.docx.names import SIMPLE_FIELD, w
from simplify_engine.formats.docx.parts import WordPackage, kind_of
from simplify_engine.formats.office.tree import Element, attributes, local_name, remove, remove_all

_PRIVATE_SETTINGS = (
    *map(w, ("attachedTemplate", "mailMerge", "rsids", "saveThroughXslt", "trackRevisions")),
    "{*}docId",
)
_IMPERSONAL = ("language", "Application", "AppVersion", "created", "modified", "lastPrinted")
"""A field may show one of these dates as the letter's."""
_BINDING = "{*}dataBinding"
_PROPERTY_STORES = ("6C3C8BC8-F283-45AE-878A-BAB7291924A1", "6668398D-A668-4E3E-A5EB-62B293D839F1")
"""How a content control names the core and the extended properties."""
_SHOWS_PROPERTY = re.compile(r'\s*(?:DOC(?:PROPERTY|VARIABLE)\s+(?:"([^"]+)"|(\S+))|(TITLE|SUBJECT|KEYWORDS)\b)', re.I)
_SHOWS_AUTHOR = re.compile(r'\s*(?:DOCPROPERTY\s+"?)?(?:AUTHOR|LASTSAVEDBY|COMMENTS)\b', re.I)


def scrub_metadata(package: WordPackage, roots: list[Element]) -> None:
    codes = {each.begin: each.text for root in roots for each in complex_fields(root)}
    codes |= {each: each.get(w("instr"), "") for root in roots for each in root.iter(SIMPLE_FIELD)}
    _keep_what_shows(codes, roots)
    matches = filter(None, map(_SHOWS_PROPERTY.match, codes.values()))
    shown = {name.lower() for match in matches for name in match.groups() if name}
    _scrub_properties(package, shown)
    _scrub_settings(package, shown)
    _scrub_stored_data(package, [binding for root in roots for binding in root.iter(_BINDING)])


def _keep_what_shows(codes: dict[Element, str], roots: list[Element]) -> None:
    """What shows the author, or stored data that it does not name, would otherwise go blank."""
    for field, code in codes.items():
        if _SHOWS_AUTHOR.match(code):
            field.set(w("fldLock"), "true")
    for binding in [binding for root in roots for binding in root.iter(_BINDING)]:
        by_position = "*" in binding.get(w("xpath"), "")
        if by_position or binding.get(w("storeItemID"), "").strip("{}").upper() in _PROPERTY_STORES:
            remove(binding)


def _scrub_properties(package: WordPackage, shown: set[str]) -> None:
    for relationship in package.relationships(""):
        name = package.target("", relationship)
        if name and kind_of(relationship).lower().endswith("properties"):
            for each in list(package.xml(name)):
                if local_name(each) not in _IMPERSONAL and each.get("name", local_name(each)).lower() not in shown:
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
            for attribute in attributes(element):
                if attribute.rpartition("}")[2] not in shown:
                    element.set(attribute, "")
