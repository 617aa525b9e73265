"""The fidelity benchmark's results, as tables for the terminal that also paste into Markdown."""

from collections.abc import Sequence

from rich import box
from rich.table import Column, Table
from rich.text import Text

from c3gym.benchmarks.fidelity import FIGURES, REPORTED_MONTHS, Check, Comparison, first_invasions
from c3gym.benchmarks.reference import Pair, Runs

PAIR_FIGURES = (*FIGURES, "buildings")


def _table(title: str, first: str, *others: str) -> Table:
    columns = (Column(header, justify="right") for header in others)
    return Table(first, *columns, title=title, title_justify="left", box=box.MARKDOWN)


def _span(low: float, high: float) -> str:
    return f"{low:,.0f}" if low == high else f"{low:,.0f} to {high:,.0f}"


def _cell(check: Check) -> Text:
    if check.passed:
        return Text(f"{check.ours:,.0f}")
    return Text(f"{check.ours:,.0f} FAIL ({_span(check.low, check.high)})", "red")


def figures_table(comparisons: Sequence[Comparison]) -> Table:
    table = _table("Our medians; one that fails shows the reference's range", "city", "month", *FIGURES)
    for comparison in comparisons:
        for month in REPORTED_MONTHS:
            if checks := comparison.checks([month]):
                table.add_row(Text(comparison.city), str(month), *map(_cell, checks))
    return table


def partings_table(comparisons: Sequence[Comparison], count: int) -> Table:
    table = _table(
        "The first columns to part from the reference", "city", "month", "column", "ours", "reference"
    )
    for comparison in comparisons:
        for check in comparison.partings()[:count]:
            figures = f"{check.ours:,.0f}", _span(check.low, check.high)
            table.add_row(Text(check.city), str(check.month), check.figure, *figures)
    return table


def _first_invasion(runs: Runs) -> tuple[str, str, str]:
    invasions = first_invasions(runs)
    starts = [invasion.starts for invasion in invasions]
    ends = [invasion.ends for invasion in invasions if invasion.ends is not None]
    began, ended = (_span(min(months), max(months)) if months else "-" for months in (starts, ends))
    return began, ended, f"{len(ends)} of {len(invasions)}"


def invasions_table(comparisons: Sequence[Comparison]) -> Table:
    table = _table(
        "First invasions", "city", "engine", "first month", "over by month", "runs in which it ends"
    )
    for comparison in comparisons:
        if comparison.ours["enemies"].any() or comparison.reference["enemies"].any():
            table.add_row(Text(comparison.city), "c3gym", *_first_invasion(comparison.ours))
            table.add_row("", "reference", *_first_invasion(comparison.reference))
    return table


def pairs_table(results: Sequence[tuple[Pair, dict[str, float], dict[str, int]]]) -> Table:
    title = "After-saves, with our median's difference in brackets; houses sums the differences of all levels"
    table = _table(title, "after-save", "ticks", *PAIR_FIGURES, "houses")
    for pair, ours, saved in results:
        gaps = {name: round(ours[name] - saved[name]) for name in saved}
        cells = [f"{saved[name]:,}" + (f" ({gaps[name]:+,})" if gaps[name] else "") for name in PAIR_FIGURES]
        levels = [name for name in saved if name.startswith("houses_")]
        houses, moved = sum(saved[level] for level in levels), sum(abs(gaps[level]) for level in levels)
        table.add_row(
            Text(pair.after.stem), f"{pair.ticks:,}", *cells, f"{houses:,}" + f" ({moved})" * bool(moved)
        )
    return table
