"""A table as bars, a panel for each metric, with a mark where the paper's figure lies."""

from collections.abc import Sequence
from pathlib import Path

from simplify_engine.evaluation.lexical.tables import OWN, PUBLISHED, Row


def draw(title: str, rows: Sequence[Row], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    names = [
        name
        for name in dict.fromkeys(name for row in rows for name in row)
        if f"{name}, {PUBLISHED}" in max(rows, key=len)
    ]
    if not names:
        return
    figure = Figure(figsize=(2.1 * len(names) + 1.5, 0.3 * len(rows) + 1.2), layout="constrained")
    figure.suptitle(f"{title}. Bars: measured here. Diamonds: published.", fontsize=10)
    systems = [str(row["system"]) for row in rows]
    for name, panel in zip(names, figure.subplots(1, len(names), sharey=True, squeeze=False)[0], strict=True):
        ours, theirs = (
            [float(row[column]) if row.get(column, "") != "" else float("nan") for row in rows]
            for column in (name, f"{name}, {PUBLISHED}")
        )
        panel.barh(systems, ours, color=["#d9730d" if system.startswith(OWN) else "#7fa8cf" for system in systems])
        panel.plot(theirs, systems, "D", color="black", markersize=4)
        panel.set(title=name, xlim=(0, None), ylim=(len(rows) - 0.5, -0.5))
    # Text stays text and nothing depends on the moment, so the file is small and only changes with the figures.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": title}):
        figure.savefig(path, metadata={"Date": None})
