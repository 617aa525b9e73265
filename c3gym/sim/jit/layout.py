"""Teaches Numba our records, tables and enums.

Numba's own record support would do, but here a record is a bare pointer, every integer field reads
as int64 and an index is never wrapped. So no function compiles twice for mixed widths, unsigned
arithmetic cannot turn into floats, and both the compile and the code are faster.
"""

import operator
from typing import Annotated, Any, get_args, get_origin

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, config, types
from numba.core.imputils import lower_constant, lower_getattr_generic, lower_setattr_generic
from numba.core.types.containers import Tuple
from numba.core.types.misc import Module, unliteral
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global
from numba.extending import NativeValue, lower_builtin, models, register_model, typeof_impl, unbox

from c3gym.data.records import Code, CodeType, Constant, Record, Table, dtype_of

POINTER = ir.IntType(8).as_pointer()
SCALAR_DATA_OFFSET = object.__basicsize__ + np.intp().itemsize  # `obval` in NumPy's PyVoidScalarObject
FIELD_ALIGNMENT = 1  # NumPy starts a nested record at any byte
PLAIN_TYPES = {int: types.int64, bool: types.boolean, float: types.float64, None: types.none}


class RecordType(types.Type):
    """A pointer to one record."""

    def __init__(self, layout: type[Record]) -> None:
        self.layout = layout
        super().__init__(f"{layout.__module__}.{layout.__name__}")


class TableType(types.Type):
    """A pointer to items, and their number."""

    def __init__(self, item_hint: Any) -> None:
        self.item_hint = item_hint
        self.item = numba_type(item_hint)
        self.stored = dtype_of(item_hint)
        super().__init__(f"Table[{self.item if self.stored.names else self.stored}]")


def numba_type(hint: Any) -> types.Type:
    """The compiled type of an annotation."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return PLAIN_TYPES[arguments[0]]
    if origin is Table:
        return TableType(arguments[0])
    if origin is tuple:
        return Tuple([numba_type(part) for part in arguments])
    return PLAIN_TYPES[hint] if hint in PLAIN_TYPES else RecordType(hint)


@register_model(RecordType)
class RecordModel(models.PrimitiveModel):
    def __init__(self, manager: Any, record: RecordType) -> None:
        super().__init__(manager, record, POINTER)


@register_model(TableType)
class TableModel(models.StructModel):
    def __init__(self, manager: Any, table: TableType) -> None:
        super().__init__(manager, table, [("start", types.voidptr), ("length", types.int64)])


def make_table(builder: Any, start: Any, length: Any) -> Any:
    """A table value."""
    return cgutils.make_anonymous_struct(builder, [start, length])


def _load(context: Any, builder: Any, hint: Any, address: Any) -> Any:
    dtype = dtype_of(hint)
    if dtype.names:
        return address
    stored = numba.from_dtype(dtype)
    pointer = builder.bitcast(address, context.get_data_type(stored).as_pointer())
    value = context.unpack_value(builder, stored, pointer, align=FIELD_ALIGNMENT)
    return context.cast(builder, value, stored, numba_type(hint))


def _store(context: Any, builder: Any, hint: Any, address: Any, value: Any, given: types.Type) -> None:
    if isinstance(given, types.Float) and dtype_of(hint).kind != "f":
        raise TypeError("a float cannot be stored in an integer field")
    stored = numba.from_dtype(dtype_of(hint))
    pointer = builder.bitcast(address, context.get_data_type(stored).as_pointer())
    context.pack_value(
        builder, stored, context.cast(builder, value, given, stored), pointer, align=FIELD_ALIGNMENT
    )


def _field_address(builder: Any, record: RecordType, start: Any, name: str) -> Any:
    offset = record.layout.dtype.fields[name][1]  # type: ignore[index]
    return builder.gep(start, [cgutils.intp_t(offset)], inbounds=True)


def item_address(context: Any, builder: Any, table: TableType, value: Any, index: Any) -> Any:
    """Where an item lies. NUMBA_BOUNDSCHECK=1 checks the index, negative ones too."""
    if config.BOUNDSCHECK:
        with cgutils.if_unlikely(
            builder, builder.icmp_unsigned(">=", index, builder.extract_value(value, 1))
        ):
            context.call_conv.return_user_exc(builder, IndexError, (f"{table} in {builder.module.name}",))
    offset = builder.mul(index, cgutils.intp_t(table.stored.itemsize), flags=["nsw"])
    return builder.gep(builder.extract_value(value, 0), [offset], inbounds=True)


@infer_getattr
class Fields(AttributeTemplate):
    key = RecordType

    def generic_resolve(self, record: RecordType, name: str) -> types.Type | None:
        return numba_type(record.layout.hints[name]) if name in record.layout.hints else None


@lower_getattr_generic(RecordType)
def _get_field(context: Any, builder: Any, record: RecordType, start: Any, name: str) -> Any:
    hint, address = record.layout.hints[name], _field_address(builder, record, start, name)
    if get_origin(hint) is Table:
        return make_table(builder, address, cgutils.intp_t(getattr(record.layout, name).capacity))
    return _load(context, builder, hint, address)


@lower_setattr_generic(RecordType)
def _set_field(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    record, given = signature.args
    address = _field_address(builder, record, arguments[0], name)
    _store(context, builder, record.layout.hints[name], address, arguments[1], given)


@infer_global(operator.getitem)
class GetItem(AbstractTemplate):
    def generic(self, arguments: Any, _: Any) -> Any:
        table, index = arguments
        if isinstance(table, TableType) and isinstance(index, types.Integer):
            return table.item(table, types.int64)
        return None


@infer_global(operator.setitem)
class SetItem(AbstractTemplate):
    def generic(self, arguments: Any, _: Any) -> Any:
        table, index, value = arguments
        if isinstance(table, TableType) and isinstance(index, types.Integer):
            return types.none(table, types.int64, unliteral(value))
        return None


@infer_global(len)
class Length(AbstractTemplate):
    def generic(self, arguments: Any, _: Any) -> Any:
        return types.int64(*arguments) if isinstance(arguments[0], TableType) else None


@lower_builtin(operator.getitem, TableType, types.int64)
def _get_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = signature.args[0]
    return _load(context, builder, table.item_hint, item_address(context, builder, table, *arguments))


@lower_builtin(operator.setitem, TableType, types.int64, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table, _, given = signature.args
    address = item_address(context, builder, table, *arguments[:2])
    _store(context, builder, table.item_hint, address, arguments[2], given)
    return context.get_dummy_value()


@lower_builtin(len, TableType)
def _length(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.extract_value(arguments[0], 1)


@lower_constant(TableType)
def _embed(context: Any, builder: Any, table: TableType, values: np.ndarray) -> Any:
    content = cgutils.make_bytearray(values.tobytes())
    embedded = cgutils.global_constant(builder, "table", content)
    embedded.align, embedded.unnamed_addr = table.stored.alignment, True
    return make_table(builder, builder.bitcast(embedded, POINTER), cgutils.intp_t(len(values)))


@unbox(RecordType)
def _unbox_record(record: RecordType, value: Any, c: Any) -> NativeValue:
    """Read the scalar's data pointer. The buffer protocol would first describe every field in text."""
    field = c.builder.gep(c.builder.bitcast(value, POINTER), [cgutils.intp_t(SCALAR_DATA_OFFSET)])
    return NativeValue(c.builder.load(c.builder.bitcast(field, POINTER.as_pointer())))


@unbox(TableType)
def _unbox_table(table: TableType, value: Any, c: Any) -> NativeValue:
    item = types.Record([], table.stored.itemsize, True)
    array_type = types.Array(item, 1, "C")
    native = c.unbox(array_type, value)
    array = c.context.make_array(array_type)(c.context, c.builder, native.value)
    return NativeValue(
        make_table(c.builder, c.builder.bitcast(array.data, POINTER), array.nitems), native.is_error
    )


typeof_impl.register(Constant)(lambda values, _: TableType(values.item_hint))
typeof_impl.register(Code)(lambda member, _: types.int64)
typeof_impl.register(CodeType)(lambda enum, _: Module(enum))
