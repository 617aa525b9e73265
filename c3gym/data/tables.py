"""Reads the CSV tables of this folder into records."""

import csv
from enum import EnumType
from pathlib import Path
from typing import Any, get_args, get_origin

import numpy as np

from c3gym.data.records import Code, Record, Table, constant


def _cell(text: str, hint: Any) -> Any:
    if get_origin(hint) is Table:
        return [int(number) for number in text.split()]
    names = get_args(hint)[-1]
    return names[text.upper()] if isinstance(names, EnumType) else int(text)


def read_table(name: str, layout: type[Record], index: type[Code], length: int) -> Any:
    """A constant table of the columns that `layout` has, each row at the number of its name. Blank is 0."""
    rows = np.zeros(length, layout.dtype)
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            for column, hint in layout.hints.items():
                if row[column]:
                    rows[column][index[row["name"].upper()]] = _cell(row[column], hint)
    return constant(rows, layout)
