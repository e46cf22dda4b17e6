"""Word's fields. A complex one is a row of runs: begin, code, separator, the result that shows, and end."""

from copy import deepcopy
from dataclasses import dataclass, field

from lxml import etree

from simplify_engine.formats.docx.names import FIELD_CHAR, FIELD_CODE, RPR, SPACE, R, T, w
from simplify_engine.formats.office.tree import Element, child, parent_of

FIELD, OPENING, CLOSING = "field", "opening", "closing"
"""While a paragraph is rewritten, a complex field is one element with its result between these two."""
_TYPE = w("fldCharType")


@dataclass
class ComplexField:
    begin: Element
    code: list[Element] = field(default_factory=list)
    separator: Element | None = None
    end: Element | None = None

    @property
    def code_end(self) -> Element:
        return self.parts[len(self.code) + 1]

    @property
    def text(self) -> str:
        return "".join(part.text or "" for part in self.code)

    @property
    def name(self) -> str:
        return _first_word(self.text)

    @property
    def parts(self) -> list[Element]:
        return [part for part in (self.begin, *self.code, self.separator, self.end) if part is not None]


def complex_fields(root: Element) -> list[ComplexField]:
    """The fields that begin and end within this element, inner ones first."""
    unfinished: list[ComplexField] = []
    finished = []
    for part in root.iter(FIELD_CHAR, FIELD_CODE):
        if part.get(_TYPE) == "begin":
            unfinished.append(ComplexField(part))
        elif not unfinished:
            continue
        elif part.tag == FIELD_CODE:
            unfinished[-1].code.append(part)
        elif part.get(_TYPE) == "separate":
            unfinished[-1].separator = part
        else:
            unfinished[-1].end = part
            finished.append(unfinished.pop())
    return finished


def mark_codes(root: Element) -> None:
    """Text within a field's code, such as the result of a field that an IF compares, does not show."""
    fields = complex_fields(root)
    if not fields:
        return
    steps = {each.begin: 1 for each in fields} | {each.code_end: -1 for each in fields}
    depth = 0
    for content in list(root.iter(T, FIELD_CHAR)):
        depth += steps.get(content, 0)
        if depth and content.tag == T:
            content.tag = FIELD_CODE


def name_of(element: Element) -> str:
    """MERGEFIELD, HYPERLINK and so on, for a simple or a folded field."""
    return _first_word(element.get(w("instr")) or element.get("name", ""))


def fold(paragraph: Element) -> None:
    """Makes one element of each field that lies within the paragraph, so that it can move as a whole."""
    for character in list(paragraph.iter(FIELD_CHAR)):
        _give_own_run(character)
    for each in complex_fields(paragraph):
        assert each.end is not None
        first, last = parent_of(each.begin), parent_of(each.end)
        separator = parent_of(each.code_end)
        if not first.getparent() is separator.getparent() is last.getparent():
            continue
        folded = etree.Element(FIELD, name=each.name)
        first.addprevious(folded)
        holder = etree.SubElement(folded, OPENING)
        while (run := folded.getnext()) is not None and run is not last:
            holder.append(run)
            if run is separator:
                holder = folded
        etree.SubElement(folded, CLOSING).append(last)


def unfold(root: Element) -> None:
    etree.strip_tags(root, FIELD, OPENING, CLOSING)


def make_complex(simple: Element) -> None:
    """Turns a simple field into a folded one. Word cannot track the insertion or deletion of a simple field."""

    def add_run(holder: Element, tag: str, attributes: dict[str, str]) -> Element:
        run = etree.SubElement(holder, R)
        if look is not None:
            run.append(deepcopy(look))
        return etree.SubElement(run, tag, attributes)

    look = next(simple.iter(RPR), None)
    opening = etree.SubElement(simple, OPENING)
    add_run(opening, FIELD_CHAR, {_TYPE: "begin"})
    add_run(opening, FIELD_CODE, {SPACE: "preserve"}).text = simple.get(w("instr"))
    add_run(opening, FIELD_CHAR, {_TYPE: "separate"})
    simple.insert(0, opening)
    add_run(etree.SubElement(simple, CLOSING), FIELD_CHAR, {_TYPE: "end"})
    simple.tag = FIELD


def _give_own_run(character: Element) -> None:
    """Some generators put a whole field in one run."""
    run = parent_of(character)
    look = child(run, RPR)
    for content in reversed([content for content in run if content is not look][1:]):
        own = etree.Element(R)
        own.extend([content] if look is None else [deepcopy(look), content])
        run.addnext(own)


def _first_word(code: str) -> str:
    return next(iter(code.split()), "").upper()
