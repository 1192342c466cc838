"""C-like structs for the kernels, laid out by a numpy dtype.

numba's own records would do, but each use of an array in one builds an array object and checks for a negative
index. These compile several times faster and run faster. Every number is read as a plain 64-bit integer.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global
from numba.extending import (
    NativeValue,
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    unbox,
)


class Struct(types.Type):
    """The numba type of a C struct of numbers and tables. Python passes a record from `new`.

    Its members are numbers, tables of one or two dimensions, and pointers.
    """

    def __init__(self, name: str, members: list[tuple[Any, ...]]) -> None:
        self.dtype = np.dtype(members, align=True)
        super().__init__(name)

    def new(self) -> Any:
        return np.zeros(self.dtype.itemsize, np.uint8).view(self.dtype)[0]


class Table(types.Type):
    """The address of some numbers. The compiler is told that no other table or member overlaps them."""

    def __init__(self, owner: str, item: np.dtype[Any], columns: int) -> None:
        self.item = item
        self.columns = columns
        super().__init__(owner)


def pointer(item: str, columns: int = 1) -> np.dtype[Any]:
    """A member that holds the address of a contiguous array, which its Python owner must keep alive."""
    return np.dtype(np.uintp, metadata={"item": item, "columns": columns})


@intrinsic
def flat(_typing: Any, array: Any) -> Any:
    """A contiguous array as a table of one dimension, whose items are quicker to reach."""
    item = np.dtype(str(array.dtype))

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.bitcast(
            context.make_array(array)(context, builder, arguments[0]).data, cgutils.voidptr_t
        )

    return Table(f"{item}[]", item, 1)(array), generate


register_model(Struct)(models.OpaqueModel)
register_model(Table)(models.OpaqueModel)


@unbox(Struct)
def _unbox(_struct: Struct, record: Any, c: Any) -> Any:
    buffer = c.pyapi.alloca_buffer()
    address = c.pyapi.extract_record_data(record, buffer)
    failed = cgutils.is_null(c.builder, address)
    return NativeValue(address, is_error=failed, cleanup=lambda: c.pyapi.release_buffer(buffer))


def _member(struct: Struct, name: str) -> tuple[np.dtype[Any], int, Table | None]:
    dtype, offset = struct.dtype.fields[name][:2]  # type: ignore[index]
    label = f"{struct.name}.{name}[]"
    if dtype.metadata:
        return dtype, offset, Table(label, np.dtype(dtype.metadata["item"]), dtype.metadata["columns"])
    return dtype, offset, Table(label, dtype.base, (*dtype.shape, 1)[1]) if dtype.shape else None


def _typed(builder: Any, address: Any, item: np.dtype[Any], index: Any) -> Any:
    items = builder.bitcast(address, ir.IntType(8 * item.itemsize).as_pointer())
    return builder.gep(items, [index], inbounds=True)


def _tag(builder: Any, instruction: Any, label: str) -> Any:
    """Type-based alias analysis, with each member as a type of its own."""
    add, zero = builder.module.add_metadata, cgutils.intp_t(0)
    kind = add([label, add(["structs"]), zero])
    instruction.set_metadata("tbaa", add([kind, kind, zero]))
    return instruction


def _load(builder: Any, address: Any, item: np.dtype[Any], label: str) -> Any:
    number = _tag(builder, builder.load(address), label)
    return (builder.sext if item.kind == "i" else builder.zext)(number, ir.IntType(64))


def _store(builder: Any, address: Any, item: np.dtype[Any], label: str, number: Any) -> None:
    _tag(builder, builder.store(builder.trunc(number, ir.IntType(8 * item.itemsize)), address), label)


def _member_address(builder: Any, struct: Any, offset: int, item: np.dtype[Any]) -> Any:
    return _typed(
        builder, builder.gep(struct, [cgutils.intp_t(offset)], inbounds=True), item, cgutils.intp_t(0)
    )


@infer_getattr
class _Members(AttributeTemplate):
    """The typing of a struct's members."""

    key = Struct

    def generic_resolve(self, struct: Struct, name: str) -> Any:
        return (_member(struct, name)[2] or types.int64) if name in (struct.dtype.names or ()) else None


@lower_getattr_generic(Struct)
def _get_member(_context: Any, builder: Any, struct: Struct, value: Any, name: str) -> Any:
    dtype, offset, table = _member(struct, name)
    address = _member_address(builder, value, offset, dtype.base)
    if dtype.shape:
        return builder.bitcast(address, cgutils.voidptr_t)
    number = _load(builder, address, dtype, f"{struct.name}.{name}")
    return builder.inttoptr(number, cgutils.voidptr_t) if table else number


@lower_setattr_generic(Struct)
def _set_member(_context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    struct = signature.args[0]
    dtype, offset, _ = _member(struct, name)
    _store(
        builder,
        _member_address(builder, arguments[0], offset, dtype),
        dtype,
        f"{struct.name}.{name}",
        arguments[1],
    )


def _index_type(table: Table) -> Any:
    return types.int64 if table.columns == 1 else types.UniTuple(types.int64, 2)


def _item_address(builder: Any, table: Table, address: Any, index: Any) -> Any:
    if table.columns > 1:
        row, column = cgutils.unpack_tuple(builder, index)
        index = builder.add(builder.mul(row, row.type(table.columns)), column)
    return _typed(builder, address, table.item, index)


@infer_global(operator.getitem)
class _GetItem(AbstractTemplate):
    """The typing of a read from a table."""

    def generic(self, arguments: Any, _keywords: Any) -> Any:
        table = arguments[0]
        return types.int64(table, _index_type(table)) if isinstance(table, Table) else None


@infer_global(operator.setitem)
class _SetItem(AbstractTemplate):
    """The typing of a write to a table."""

    def generic(self, arguments: Any, _keywords: Any) -> Any:
        table = arguments[0]
        return types.void(table, _index_type(table), types.int64) if isinstance(table, Table) else None


@lower_builtin(operator.getitem, Table, types.Any)
def _get_item(_context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = signature.args[0]
    return _load(builder, _item_address(builder, table, *arguments), table.item, table.name)


@lower_builtin(operator.setitem, Table, types.Any, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = signature.args[0]
    _store(builder, _item_address(builder, table, *arguments[:2]), table.item, table.name, arguments[2])
    return context.get_dummy_value()
