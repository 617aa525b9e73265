"""An evaluation as rows of text, JSON and CSV."""

import csv
import io
import json
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from c3gym.evaluation.suite import Result

Summary = dict[str, list[dict[str, Any]]]

RATINGS = ("prosperity", "culture", "favor", "peace")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class TextTable(NamedTuple):
    title: str
    header: Sequence[str]
    rows: list[Sequence[str]]


def text_tables(summary: Summary, results: Sequence[Result]) -> list[TextTable]:
    """What both the terminal and the report show."""
    rankings = TextTable(
        "Score: interquartile mean with its 95% interval; the rest are means at the end",
        ("Scenario", "Governor", "Score", "Interval", "Success", "People", *map(str.title, RATINGS)),
        [
            (
                row["scenario"],
                row["governor"],
                f"{row['iqm']:.2f}",
                f"{row['low']:.2f} to {row['high']:.2f}",
                f"{row['is_success']:.0%}",
                f"{row['population']:,.0f}",
                *(f"{row[rating]:.0f}" for rating in RATINGS),
            )
            for row in summary["rankings"]
        ],
    )
    differences = TextTable(
        "Mean difference in score on the same maps",
        ("Scenario", "Governor", "Against", "Difference", "Interval", "Wins"),
        [
            (
                *(row["scenario"], row["governor"], row["against"], f"{row['difference']:+.2f}"),
                *(f"{row['low']:+.2f} to {row['high']:+.2f}", f"{row['wins']:.0%}"),
            )
            for row in summary["differences"]
        ],
    )
    faults = Counter((result.governor, result.error) for result in results if result.error)
    errors = TextTable(
        "Episodes that failed, and count as 0",
        ("Governor", "Episodes", "Error"),
        [(governor, str(count), error) for (governor, error), count in faults.items()],
    )
    return [table for table in (rankings, differences, errors) if table.rows]


def _row(result: Result) -> dict[str, Any]:
    names = {"governor": result.governor, "scenario": result.scenario, "map_seed": result.map_seed}
    return names | result.figures | {"error": result.error}


def as_json(settings: dict[str, Any], summary: Summary, results: Sequence[Result]) -> str:
    episodes = [_row(result) | {"standings": result.standings} for result in results]
    return json.dumps({"settings": settings, **summary, "episodes": episodes}, indent=1)


def _cell(value: Any) -> Any:
    """Text that a spreadsheet would take for a formula is marked as text."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_STARTS) else value


def as_csv(results: Sequence[Result]) -> str:
    """A row for each episode."""
    text, rows = io.StringIO(), [_row(result) for result in results]
    csv.writer(text).writerows([rows[0], *(map(_cell, row.values()) for row in rows)])
    return text.getvalue()
