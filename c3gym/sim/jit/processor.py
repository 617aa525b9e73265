"""Operations for sharing a batch among a processor's cores and caches. No rule of the game needs them."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from c3gym.sim.jit.layout import POINTER, TableType

CACHE_LINE = 64
FOR_READING, INTO_SECOND_LEVEL, AS_DATA = 0, 2, 1  # the arguments of llvm.prefetch


@intrinsic
def prefetch(_: Any, memory: TableType, byte: types.Integer) -> Any:
    """Have the cache start to fetch a byte of a table, and do not wait for it. Any index is safe."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        hints = [cgutils.int32_t(hint) for hint in (FOR_READING, INTO_SECOND_LEVEL, AS_DATA)]
        declared = ir.FunctionType(ir.VoidType(), [POINTER, *(hint.type for hint in hints)])
        function = cgutils.get_or_insert_function(builder.module, declared, "llvm.prefetch.p0")
        builder.call(function, [builder.gep(builder.extract_value(arguments[0], 0), [arguments[1]]), *hints])
        return context.get_dummy_value()

    return types.none(memory, types.int64), emit


@intrinsic
def take_ticket(_: Any, counters: TableType) -> Any:
    """Add 1 to a table's first I64, and return what it was. No two threads get the same number."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        counter = builder.bitcast(builder.extract_value(arguments[0], 0), ir.IntType(64).as_pointer())
        return builder.atomic_rmw("add", counter, ir.IntType(64)(1), "monotonic")

    return types.int64(counters), emit
