"""Draws our runs of a city over the band of the reference's. Needs the `plots` extra."""

from pathlib import Path

from matplotlib.figure import Figure

from c3gym.benchmarks.fidelity import FIGURES, Comparison


def plot(comparison: Comparison, path: Path) -> None:
    page = Figure(figsize=(12, 6.5), layout="constrained")
    page.suptitle(comparison.city, parse_math=False)
    months = range(comparison.months + 1)
    for axes, figure in zip(page.subplots(2, 3, sharex=True).flat, FIGURES, strict=True):
        theirs = comparison.reference[figure]
        axes.fill_between(months, *comparison.bounds(figure), color="0.92", label="tolerance")
        axes.fill_between(
            months, theirs.min(axis=0), theirs.max(axis=0), color="0.65", label="reference runs"
        )
        lines = axes.plot(months, comparison.ours[figure].T, color="tab:red", linewidth=0.8, alpha=0.7)
        lines[0].set_label("c3gym runs")
        axes.set_title(figure)
    page.axes[0].legend()
    page.supxlabel("month")
    page.savefig(path, dpi=80)
