"""Counting list items as Word does, which stores no numbers."""

import re
from dataclasses import dataclass, replace

from simplify_engine.formats.docx.names import value, w
from simplify_engine.formats.docx.styles import Styles
from simplify_engine.formats.office.counters import MAX_PATTERN, bullet, spell
from simplify_engine.formats.office.tree import Element, child, number

SAMPLES = {
    "decimalZero": "01",
    "ordinal": "1e",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "none": "",
}
_PLACEHOLDER = re.compile(r"%([1-9])")
_LEVELS = 9


@dataclass(frozen=True)
class _Level:
    format: str
    pattern: str
    start: int
    style_id: str | None
    restarts_after: int
    """The deepest level, from 1, whose items restart this one."""
    legal: bool

    @classmethod
    def read(cls, level: Element) -> "_Level":
        return cls(
            format=value(level, "numFmt") or "decimal",
            pattern=(value(level, "lvlText") or "")[:MAX_PATTERN],
            start=number(value(level, "start")),
            style_id=value(level, "pStyle"),
            restarts_after=number(value(level, "lvlRestart"), _LEVELS),
            legal=child(level, w("isLgl")) is not None,
        )


@dataclass
class _List:
    levels: dict[int, _Level]
    counts: dict[int, int]
    """Shared by the lists that have one definition: they continue each other."""
    restarts: set[int]


class Numbering:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        elements = [] if root is None else list(root)
        self._styles = styles
        self._instances = {each.get(w("numId")): each for each in elements if each.tag == w("num")}
        self._definitions = {each.get(w("abstractNumId")): each for each in elements if each.tag == w("abstractNum")}
        self._lists: dict[str, _List] = {}
        self._counts: dict[str | None, dict[int, int]] = {}

    def count(self, list_id: str, stated_level: str | None, style_id: str | None) -> tuple[int, str]:
        """The depth and marker of this list's next item."""
        if list_id not in self._lists:
            self._lists[list_id] = self._read(list_id)
        items = self._lists[list_id]
        by_style = (depth for depth, level in items.levels.items() if style_id and level.style_id == style_id)
        depth = number(stated_level) if stated_level else next(by_style, 0)
        if depth not in items.levels:
            return 0, ""
        self._advance(items, depth)
        return depth + 1, self._marker(items, items.levels[depth])

    def _read(self, list_id: str) -> _List:
        instance = self._instances.get(list_id)
        key = value(instance, "abstractNumId")
        if link := value(self._definitions.get(key), "numStyleLink"):
            key = value(self._instances.get(self._styles[link].list_id), "abstractNumId")
        if instance is None or key not in self._definitions:
            return _List({}, {}, set())
        levels = {_depth(each): _Level.read(each) for each in self._definitions[key].findall(w("lvl"))[:_LEVELS]}
        restarts = set()
        for override in instance.findall(w("lvlOverride"))[:_LEVELS]:
            depth = _depth(override)
            if (level := child(override, w("lvl"))) is not None:
                levels[depth] = _Level.read(level)
            if depth in levels and (start := value(override, "startOverride")):
                levels[depth] = replace(levels[depth], start=number(start))
                restarts.add(depth)
        return _List(levels, self._counts.setdefault(key, {}), restarts)

    @staticmethod
    def _advance(items: _List, depth: int) -> None:
        if depth in items.restarts:
            items.restarts.remove(depth)
            items.counts.pop(depth, None)
        items.counts[depth] = items.counts.get(depth, items.levels[depth].start - 1) + 1
        for other, level in items.levels.items():
            if other < depth:
                items.counts.setdefault(other, level.start)
            elif other > depth and depth < level.restarts_after:
                items.counts.pop(other, None)

    @staticmethod
    def _marker(items: _List, level: _Level) -> str:
        def spelled(placeholder: re.Match[str]) -> str:
            depth = int(placeholder[1]) - 1
            counted = items.levels.get(depth, level)
            sample = "1" if level.legal else SAMPLES.get(counted.format, "1")
            return spell(items.counts.get(depth, counted.start), sample)

        return (bullet(level.pattern) if level.format == "bullet" else _PLACEHOLDER.sub(spelled, level.pattern)).strip()


def _depth(level: Element) -> int:
    return number(level.get(w("ilvl")))
