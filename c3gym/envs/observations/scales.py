"""How a record of whole numbers becomes a vector of named entries between -1 and 1, and back."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple, get_args, get_origin

import numpy as np

from c3gym.data.records import Record, Table


class Scale(NamedTuple):
    """An entry is x / (unit + softness * |x|), cut off at -1 and 1."""

    unit: int
    softness: int
    labels: Sequence[str] = ()  # of a table's items


def up_to(most: int, labels: Sequence[str] = ()) -> Scale:
    """For a figure with a limit: that shows as 1."""
    return Scale(most, 0, labels)


def around(typical: int, labels: Sequence[str] = ()) -> Scale:
    """For a figure without one: the typical value shows as 0.5, and no value reaches 1."""
    return Scale(typical, 1, labels)


Percent = Annotated[int, np.int32, up_to(100)]
YesNo = Annotated[int, np.int32, up_to(1)]
Few = Annotated[int, np.int32, around(3)]
Dozens = Annotated[int, np.int32, around(40)]
Denarii = Annotated[int, np.int32, around(1000)]


def entries(layout: type[Record]) -> Iterator[tuple[str, Scale]]:
    """The name and scale of each number in a record. Nested records add nothing to the names."""
    for field, hint in layout.hints.items():
        is_table = get_origin(hint) is Table
        item: Any = get_args(hint)[0] if is_table else hint
        if get_origin(item) is not Annotated:
            yield from entries(item)
        elif is_table:
            scale = get_args(item)[2]
            assert len(scale.labels) == getattr(layout, field).capacity, field
            yield from ((f"{field}.{label}", scale) for label in scale.labels)
        else:
            yield field, get_args(item)[2]
