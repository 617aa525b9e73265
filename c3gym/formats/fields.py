"""Records field by field: walking through them, and filling them with values from outside."""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args, get_origin

import numpy as np

from c3gym.data.records import Record, Table
from c3gym.errors import FormatError
from c3gym.sim.state.city import CityState

CACHES = ("derived", "scratch")


class Field(NamedTuple):
    name: str  # such as "buildings.stock"
    values: np.ndarray  # a view, with an axis for each table on the way, cut to the items in use
    hint: Any  # the scalar alias


def _walk(layout: type[Record], memory: np.ndarray, prefix: str) -> Iterator[Field]:
    for name, hint in layout.hints.items():
        if prefix + name in CACHES:
            continue
        values = memory[name]
        if get_origin(hint) is Table:
            hint, (capacity, counter) = get_args(hint)[0], getattr(layout, name)
            used = int(memory[counter]) if counter else capacity
            if not 0 <= used <= capacity:
                raise FormatError(f"{prefix}{counter} is {used}; the limit is {capacity}")
            values = values[..., :used]
        if isinstance(hint, type):
            yield from _walk(hint, values, f"{prefix}{name}.")
        else:
            yield Field(prefix + name, values, hint)


def fields(c: CityState) -> Iterator[Field]:
    """All that a city consists of, caches aside. A table's count comes before the table, and is read late."""
    return _walk(CityState, np.asarray(c), "")  # a record converts to a view of its memory


def fill(target: Any, /, **values: Any) -> None:
    """Set fields of a record or columns of a table. A value too large for its field sticks at the limit."""
    for name, value in values.items():
        stored = target.dtype[name].base
        if stored.kind != "b":
            value = np.clip(np.asarray(value, np.int64), np.iinfo(stored).min, np.iinfo(stored).max)
        target[name] = np.asarray(value).astype(stored)


def carry(target: Any, source: Any, names: str) -> None:
    """Fill the fields that have the same name in both."""
    fill(target, **{name: source[name] for name in names.split()})
