"""Making an ODT fit to send: nothing stays in it that the letter does not show or need."""

import posixpath
from urllib.parse import unquote

from simplify_engine.formats.odt.letter import Letter
from simplify_engine.formats.odt.names import manifest, office, text
from simplify_engine.formats.odt.parts import MANIFEST
from simplify_engine.formats.office.package import Package
from simplify_engine.formats.office.tree import Element, attributes, local_name, remove

_LINK = "{http://www.w3.org/1999/xlink}href"
_NEEDED = ("mimetype", MANIFEST, "content.xml", "styles.xml", "meta.xml", "settings.xml")
"""Other parts stay only if the letter points to them. Thumbnails, earlier versions and signatures do not."""
_AUTHOR_FIELDS = tuple(map(text, ("initial-creator", "creator", "author-name", "author-initials", "printed-by")))
_PROPERTY_FIELDS = tuple(map(text, ("title", "subject", "description", "keywords", "user-defined")))
_IMPERSONAL = ("language", "generator", "creation-date", "date", "print-date")
"""A field may show one of these dates as the letter's, and Writer's layout depends on the generator."""
_PRIVATE_SETTINGS = ("PrinterName", "PrinterSetup", "PrintFaxName", "CurrentDatabase", "RedlineProtectionKey")


def scrub(letter: Letter) -> None:
    package = letter.package
    roots = [package.xml(name) for name in ("content.xml", "styles.xml") if name in package]
    for root in roots:
        for field in root.iter(*_AUTHOR_FIELDS):
            # Otherwise Writer would show the property as it is now: gone.
            field.set(text("fixed"), "true")
    _remove_unused_changes(roots)
    shown = {_property_name(field) for root in roots for field in root.iter(*_PROPERTY_FIELDS)}
    links = (element.get(_LINK, "") for root in roots for element in root.iterfind(f".//*[@{_LINK}]"))
    _remove_unused_parts(package, {posixpath.normpath(path) for link in links for path in (link, unquote(link))})
    for name in package.names:
        if posixpath.basename(name) == "meta.xml":
            _scrub_properties(package, name, shown)
        elif posixpath.basename(name) == "settings.xml":
            _scrub_settings(package, name)


def _remove_unused_changes(roots: list[Element]) -> None:
    """Those within a note that was then deleted as a whole."""
    for root in roots:
        used = {mark.get(text("change-id")) for mark in root.iter(text("change"), text("change-start"))}
        for region in list(root.iter(text("changed-region"))):
            if region.get(text("id")) not in used:
                remove(region)


def _remove_unused_parts(package: Package, links: set[str]) -> None:
    for name in package.names:
        if name not in _NEEDED and name not in links and name.partition("/")[0] not in links:
            package.discard(name)
    for entry in list(package.xml(MANIFEST)) if MANIFEST in package else ():
        path = entry.get(manifest("full-path"), "")
        if path != "/" and path not in package and path.rstrip("/") not in links:
            remove(entry)


def _property_name(field_or_property: Element) -> tuple[str, str]:
    names = (value for key, value in attributes(field_or_property).items() if key.endswith("}name"))
    return local_name(field_or_property).removesuffix("s"), next(names, "")


def _scrub_properties(package: Package, name: str, shown: set[tuple[str, str]]) -> None:
    for properties in package.xml(name).iter(office("meta")):
        for each in list(properties):
            if local_name(each) not in _IMPERSONAL and _property_name(each) not in shown:
                remove(each)


def _scrub_settings(package: Package, name: str) -> None:
    for setting in list(package.xml(name).iter("{*}config-item")):
        if any(value.startswith(_PRIVATE_SETTINGS) for value in attributes(setting).values()):
            remove(setting)
