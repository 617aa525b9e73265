"""Fixed-layout records, declared as annotated classes.

A `Record` subclass is never instantiated. It names a NumPy structured dtype, and tells mypy and the
compiler which fields the memory holds:

    class God(Record):
        mood: I8
        visits: Table[I16] = table(12)
"""

import mmap
from collections.abc import Iterable, Iterator
from enum import EnumType, IntEnum
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    Protocol,
    SupportsIndex,
    TypeVar,
    cast,
    get_args,
    get_origin,
    overload,
)

import numpy as np

Item = TypeVar("Item", covariant=True)
R = TypeVar("R", bound="Record")

I8 = Annotated[int, np.int8]
U8 = Annotated[int, np.uint8]
I16 = Annotated[int, np.int16]
U16 = Annotated[int, np.uint16]
I32 = Annotated[int, np.int32]
I64 = Annotated[int, np.int64]
F32 = Annotated[float, np.float32]
F64 = Annotated[float, np.float64]
Flag = Annotated[bool, np.bool_]


class CodeType(EnumType):
    """The metaclass of `Code`."""


class Code(IntEnum, metaclass=CodeType):
    """An enum whose members are plain integers in compiled code."""


class Table(Protocol[Item]):
    """A one-dimensional array. Compiled code may only index it, from 0, and take its length."""

    @overload
    def __getitem__(self, index: np.ndarray, /) -> Any: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> Item: ...
    @overload
    def __getitem__(self, index: Any, /) -> Any: ...
    def __setitem__(self, index: Any, value: Any, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Item]: ...
    def __array__(self) -> np.ndarray: ...


class Extent(NamedTuple):
    """A table's capacity, and the field of the same record that counts its items in use, if any."""

    capacity: int
    used: str | None


def table(capacity: int, used: str | None = None) -> Any:
    """Declare a table field. Items past `used` are never read, copied, hashed or saved."""
    return Extent(int(capacity), used)


class Record:
    """Base class of record layouts."""

    dtype: ClassVar[np.dtype]
    hints: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        cls.hints = dict(cls.__annotations__)
        fields: list[Any] = []
        for name, hint in cls.hints.items():
            if hasattr(np.record, name):
                raise TypeError(f"{cls.__name__}.{name} would be hidden by NumPy's attribute of that name")
            if get_origin(hint) is Table:
                fields.append((name, dtype_of(get_args(hint)[0]), (getattr(cls, name).capacity,)))
            else:
                fields.append((name, dtype_of(hint)))
        cls.dtype = np.dtype((np.record, np.dtype(fields, align=True)))


def dtype_of(hint: Any) -> np.dtype:
    """The dtype that a scalar alias or record class stands for."""
    return np.dtype(get_args(hint)[1]) if get_origin(hint) is Annotated else hint.dtype


def allocate(layout: type[R], count: int) -> Table[R]:
    """Zeroed records whose pages become resident only when touched, unlike NumPy's huge pages."""
    pages = mmap.mmap(-1, count * layout.dtype.itemsize, access=mmap.ACCESS_COPY)
    return cast(Table[R], np.frombuffer(pages, layout.dtype))


class Constant(np.ndarray):
    """A read-only table that compiled code may use as a global."""

    item_hint: Any


def constant(values: Iterable[Any], item: Any = I64) -> Any:
    """Freeze `values` as a table of `item`, a scalar alias or a record class."""
    frozen = np.array(list(values), dtype_of(item)).view(Constant)
    frozen.item_hint = item
    frozen.flags.writeable = False
    return frozen
