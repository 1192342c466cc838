"""Short rows of numbers that the processor works on all at once: four words, or eight 16-bit numbers."""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, models, register_model

# A sorting network for eight values. Each round gives the place that each is compared with.
_ROUNDS = "23016745", "45670123", "10325476", "01452367", "04261537", "02143657"


class Vector(types.Type):
    """The numba type of such a row. It has the operators `&`, `|` and `^`."""

    def __init__(self, bits: int) -> None:
        self.machine_type = ir.VectorType(ir.IntType(bits), {16: 8, 64: 4}[bits])
        super().__init__(f"Vector{bits}")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    """A vector's place in compiled code, which is a register."""

    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.machine_type)


def _address(builder: Any, table: Any, index: Any, kind: Any) -> Any:
    first = builder.gep(builder.bitcast(table, kind.element.as_pointer()), [index])
    return builder.bitcast(first, kind.as_pointer())


def _load(builder: Any, table: Any, index: Any, kind: Any) -> Any:
    return builder.load(_address(builder, table, index, kind), align=kind.element.width // 8)


@intrinsic
def read_vector(_typing: Any, table: Any, _index: Any) -> Any:
    """The items of a struct's table from this one on, counted as if the table were flat."""
    vector = Vector(8 * table.item.itemsize)

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return _load(builder, arguments[0], arguments[1], vector.machine_type)

    return vector(table, types.int64), generate


@intrinsic
def write_vector(_typing: Any, table: Any, _index: Any, vector: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        address = _address(builder, arguments[0], arguments[1], vector.machine_type)
        builder.store(arguments[2], address, align=table.item.itemsize)

    return types.void(table, types.int64, vector), generate


class _Bitwise(AbstractTemplate):
    """The typing of an operator between two like vectors."""

    def generic(self, arguments: Any, _keywords: Any) -> Any:
        first, second = arguments
        return first(first, second) if isinstance(first, Vector) and first == second else None


def _define(operations: tuple[Any, ...], instruction: str) -> None:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(*arguments)

    for operation in operations:
        infer_global(operation)(_Bitwise)
        lower_builtin(operation, Vector, Vector)(generate)


_define((operator.and_, operator.iand), "and_")
_define((operator.or_, operator.ior), "or_")
_define((operator.xor, operator.ixor), "xor")


@intrinsic
def masked(_typing: Any, vector: Any, _mask: Any) -> Any:
    """Each item with only the bits of one number."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        kind = vector.machine_type
        mask = builder.trunc(arguments[1], kind.element)
        first = builder.insert_element(kind(None), mask, cgutils.int32_t(0))
        everywhere = ir.VectorType(cgutils.int32_t, kind.count)(None)
        return builder.and_(arguments[0], builder.shuffle_vector(first, first, everywhere))

    return vector(vector, types.int64), generate


@intrinsic
def where_equal(_typing: Any, first: Any, second: Any) -> Any:
    """All bits set in the items that are equal, and none in the others."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.sext(builder.icmp_unsigned("==", *arguments), first.machine_type)

    return first(first, second), generate


@intrinsic
def any_bit(_typing: Any, vector: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        kind = vector.machine_type
        whole = builder.bitcast(arguments[0], ir.IntType(kind.count * kind.element.width))
        return builder.icmp_unsigned("!=", whole, whole.type(0))

    return types.boolean(vector), generate


@intrinsic
def in_order(_typing: Any, eight: Any) -> Any:
    """Eight numbers sorted, without a branch."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        items, places = arguments[0], ir.VectorType(cgutils.int32_t, 8)
        for each in _ROUNDS:
            partners = list(map(int, each))
            others = builder.shuffle_vector(items, items, places(partners))
            less = builder.icmp_unsigned("<", items, others)
            low, high = builder.select(less, items, others), builder.select(less, others, items)
            chosen = [place + 8 * (partner < place) for place, partner in enumerate(partners)]
            items = builder.shuffle_vector(low, high, places(chosen))
        return items

    return eight(eight), generate


@intrinsic
def packed(_typing: Any, eight: Any, shifts: Any) -> Any:
    """Eight numbers in one word, each shifted by its item of a table of words."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        kind = ir.VectorType(ir.IntType(64), 8)
        words = builder.shl(
            builder.zext(arguments[0], kind), _load(builder, arguments[1], cgutils.intp_t(0), kind)
        )
        unite = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(kind.element, [kind]), "llvm.vector.reduce.or.v8i64"
        )
        return builder.call(unite, [words])

    return types.int64(eight, shifts), generate
