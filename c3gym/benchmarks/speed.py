"""Runs the speed benchmarks, and lays out their results."""

import json
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from c3gym.benchmarks.measures import Measure
from c3gym.benchmarks.reference import Reference
from c3gym.errors import MissingExtraError


class NoReferenceError(ValueError):
    """The real cities are not at hand."""


def _measure(part: str, reference: Reference | None) -> Iterator[Measure]:
    module = import_module(f"c3gym.benchmarks.{part}")
    if part == "frames":
        return module.measure(reference)
    if part != "simulation":
        return module.measure()
    if reference is None:
        raise NoReferenceError("the real cities' speed needs --reference DIR")
    return module.measure(reference)


def measure_parts(parts: Sequence[str], folder: Path | None, required: bool) -> list[Measure]:
    """A part that lacks its cities or its extra is skipped with a note, unless it is `required`."""
    reference, notes, measures = Reference(folder) if folder else None, Console(stderr=True, markup=False), []
    for part in parts:
        try:
            with notes.status(f"Measuring {part}", refresh_per_second=1):
                measures += list(_measure(part, reference))
        except (NoReferenceError, MissingExtraError) as error:
            if required:
                raise
            notes.print(f"Skipped {part}: {error}")
    return measures


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _target(measure: Measure) -> str:
    if measure.at_most is not None:
        return f"at most {_number(measure.at_most)}"
    return "" if measure.at_least is None else f"at least {_number(measure.at_least)}"


def as_table(measures: list[Measure]) -> Table:
    table = Table("Measure", "Result", "Target", "Met", box=box.MARKDOWN)
    for measure in measures:
        verdict = {True: "yes", False: "NO", None: ""}[measure.met]
        table.add_row(measure.name, f"{_number(measure.value)} {measure.unit}", _target(measure), verdict)
    return table


def as_json(measures: list[Measure]) -> str:
    return json.dumps([measure._asdict() | {"met": measure.met} for measure in measures], indent=1)
