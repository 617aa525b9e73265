"""Reads a reference folder: real saved cities, and what another engine made of them.

cities/NAME.sav        saved games
trajectories/NAME.csv  hands-off runs of a starting save, a row for each run and month
pairs.csv              start, after, ticks: `start` run for so many ticks gives `after`
"""

import csv
from pathlib import Path
from typing import NamedTuple

import numpy as np

from c3gym.errors import FormatError
from c3gym.formats.files import MAX_FILE_BYTES, FilePath, read_text

Runs = dict[str, np.ndarray]  # each figure by run and month; month 0 is the save as loaded


class Pair(NamedTuple):
    start: Path
    after: Path
    ticks: int


def read_rows(path: Path, columns: tuple[str, ...]) -> list[dict[str, str]]:
    reader = csv.DictReader(read_text(path, MAX_FILE_BYTES).splitlines(), restval="")
    if missing := [column for column in columns if column not in (reader.fieldnames or ())]:
        raise FormatError(f"{path}: no column is called {missing[0]}")
    return list(reader)


def _whole(text: str, path: Path) -> int:
    try:
        return int(text)
    except (ValueError, TypeError):
        raise FormatError(f"{path}: {text!r} is not a whole number") from None


class Reference:
    def __init__(self, folder: FilePath) -> None:
        self.folder = Path(folder).expanduser()
        self.cities = sorted(path.stem for path in self.folder.glob("trajectories/*.csv"))
        if not self.cities:
            raise FormatError(f"{folder} is not a reference folder: it has no trajectories/*.csv")

    def save(self, city: str) -> Path:
        return self.folder / "cities" / f"{city}.sav"

    def runs(self, city: str, needed: tuple[str, ...]) -> Runs:
        """All the columns of a city's trajectories, which must include the `needed` ones."""
        path = self.folder / "trajectories" / f"{city}.csv"
        rows = read_rows(path, ("run", "month", *needed))
        if not rows:
            raise FormatError(f"{path}: it has no rows")
        columns = {name: np.array([_whole(row[name], path) for row in rows]) for name in rows[0]}
        run, month = columns.pop("run"), columns.pop("month")
        runs = len(np.unique(run))
        if len(rows) % runs or (month != np.arange(len(rows)) % (len(rows) // runs)).any():
            raise FormatError(f"{path}: each run must list the same months in order, from 0")
        return {name: values.reshape(runs, -1) for name, values in columns.items()}

    def pairs(self) -> list[Pair]:
        path, saves = self.folder / "pairs.csv", self.folder / "cities"
        rows = read_rows(path, Pair._fields)
        return [Pair(saves / row["start"], saves / row["after"], _whole(row["ticks"], path)) for row in rows]
