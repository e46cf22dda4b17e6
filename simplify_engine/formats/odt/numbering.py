"""Counting the items of OpenDocument lists and the headings of its outline."""

from dataclasses import dataclass, field
from itertools import islice

from simplify_engine.formats.odt.names import style, text
from simplify_engine.formats.office.counters import MAX_PATTERN, bullet, spell
from simplify_engine.formats.office.tree import Element, number

_LEVELS = 10


@dataclass
class Counter:
    """One list, with the lists nested in it and those that continue it."""

    style: Element | None
    counts: dict[int, int] = field(default_factory=dict)

    def count(self, depth: int, start: str | None = None) -> str:
        """The marker of the next item at this depth."""
        following = self.counts[depth] + 1 if depth in self.counts else self._start(depth)
        self.counts = {above: self.counts.get(above, self._start(above)) for above in range(1, min(depth, _LEVELS))}
        self.counts[depth] = number(start, following)
        level = self._level(depth)
        if level is None or level.tag in (text("list-level-style-bullet"), text("list-level-style-image")):
            return "•" if level is None else bullet(level.get(text("bullet-char"), "•")[:1])
        shown = range(max(depth - number(level.get(text("display-levels")), 1), 0) + 1, min(depth, _LEVELS) + 1)
        numbers = ".".join(filter(None, map(self._spelled, shown)))
        prefix, suffix = (level.get(style(side), "")[:MAX_PATTERN] for side in ("num-prefix", "num-suffix"))
        return f"{prefix}{numbers}{suffix}".strip()

    def _level(self, depth: int) -> Element | None:
        levels = () if self.style is None else islice(self.style, _LEVELS)
        return next((level for level in levels if level.get(text("level")) == str(depth)), None)

    def _start(self, depth: int) -> int:
        level = self._level(depth)
        return 1 if level is None else number(level.get(text("start-value")), 1)

    def _spelled(self, depth: int) -> str:
        level = self._level(depth)
        return "" if level is None else spell(self.counts.get(depth, 1), level.get(style("num-format"), ""))
