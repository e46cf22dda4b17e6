"""Finding text that is set in columns, as in a newspaper."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median

from simplify_engine.formats.pdf.lines import Line

_FEWEST_LINES = 4
_MOST_COLUMNS = 6


def split_columns(lines: list[Line], room: int = _MOST_COLUMNS) -> Iterator[list[Line]]:
    """The lines in runs that are read one after the other: each column, and what lies above and below them."""
    for edge in _column_edges(lines) if room > 1 else ():
        runs = [list(run) for _, run in groupby(lines, key=lambda line: line.left < edge < line.right)]
        sides = [_sides(run, edge) for run in runs]
        if not any(sides):
            continue
        for in_columns, group in groupby(zip(runs, sides, strict=True), key=lambda pair: pair[1] is not None):
            if not in_columns:
                yield [line for run, _ in group for line in run]
            for left, right in (pair for _, pair in group if pair):
                yield left
                yield from split_columns(right, room - 1)
        return
    yield lines


def _column_edges(lines: list[Line]) -> list[float]:
    """Places just before a margin that many lines share, well to the right of the page's own."""
    first = min(line.left for line in lines)
    starts = Counter(line.left // 6 for line in lines if line.left > first + 8 * line.size and " " in line.text)
    return sorted(6 * start - 3 for start, count in starts.most_common(_MOST_COLUMNS) if count >= _FEWEST_LINES / 2)


def _sides(lines: list[Line], edge: float) -> tuple[list[Line], list[Line]] | None:
    """The lines before and after the edge, if they are columns of running text rather than of a table."""
    left, right = [line for line in lines if line.right <= edge], [line for line in lines if line.left >= edge]
    beside = [line for line in right if line.left < edge + 3 * line.size]
    if len(left) < _FEWEST_LINES or len(beside) < 2:
        return None
    widths = [max(line.right for line in side) - min(line.left for line in side) for side in (left, beside)]
    if min(widths) < 0.8 * max(widths):
        return None
    for side, width in zip((left, beside), widths, strict=True):
        running = [line for line in side if line.text.count(" ") > 1 and line.right - line.left > 0.7 * width]
        if 5 * len(running) < 2 * len(side) or median(len(line.text) for line in running) < 20:
            return None
    # In a table, the cells of each row start level with each other.
    starts, starts_beside = _paragraph_starts(left), _paragraph_starts(beside)
    is_table = len(starts) > 1 and len(starts & starts_beside) > 0.7 * len(starts)
    return None if is_table else (left, right)


def _paragraph_starts(lines: list[Line]) -> set[int]:
    steps = [(line.y - above.y, line) for above, line in pairwise(lines) if line.y > above.y + 1]
    usual = min((step for step, _ in steps), default=0)
    return {round(line.y) for step, line in steps if step > 1.25 * usual}
