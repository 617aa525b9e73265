"""The few machine operations that rules need and Python cannot spell."""

from typing import Any

from numba.core import cgutils, types
from numba.extending import intrinsic

from c3gym.data.records import I32, U8
from c3gym.sim.jit.layout import RecordType, TableType, item_address, make_table


@intrinsic
def lowest_bit(_: Any, word: types.Integer) -> Any:
    """The position of the lowest set bit of a non-zero word."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return types.int64(types.int64), emit


@intrinsic
def zero(_: Any, record: RecordType) -> Any:
    """Set every field of a record to 0."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        cgutils.memset(builder, arguments[0], cgutils.intp_t(record.layout.dtype.itemsize), 0)
        return context.get_dummy_value()

    return types.none(record), emit


@intrinsic
def raw_bytes(_: Any, record: RecordType) -> Any:
    """A record's memory as a table of bytes."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return make_table(builder, arguments[0], cgutils.intp_t(record.layout.dtype.itemsize))

    return TableType(U8)(record), emit


@intrinsic
def raw_ints(_: Any, record: RecordType) -> Any:
    """A record that holds nothing but I32s, as a table of them."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return make_table(builder, arguments[0], cgutils.intp_t(record.layout.dtype.itemsize // 4))

    return TableType(I32)(record), emit


@intrinsic
def copy_items(_: Any, target: TableType, to: Any, source: TableType, start: Any, count: Any) -> Any:
    """Copy `count` items from `source[start]` on to `target[to]` on. The two must not overlap."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        with builder.if_then(builder.icmp_signed(">", arguments[4], cgutils.intp_t(0))):
            ends = []
            for table, first in (arguments[:2], arguments[2:4]):
                ends.append(item_address(context, builder, target, table, first))
                last = builder.add(first, builder.sub(arguments[4], cgutils.intp_t(1)))
                item_address(context, builder, target, table, last)  # for its bounds check
            cgutils.raw_memcpy(builder, *ends, arguments[4], target.stored.itemsize)
        return context.get_dummy_value()

    return types.none(target, types.int64, target, types.int64, types.int64), emit


@intrinsic
def multiply_add(_: Any, x: types.Integer, factor: types.Integer, term: types.Integer) -> Any:
    """x * factor + term, modulo 2**64. The plain operators must never overflow."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.add(builder.mul(arguments[0], arguments[1]), arguments[2])

    return types.int64(types.int64, types.int64, types.int64), emit
