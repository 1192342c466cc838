"""Machine instructions that numba has no word for."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


@intrinsic
def prefetch(_typing: Any, array: Any, index: Any) -> Any:
    """Start loading an item of a contiguous array, counted as if the array were flat."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), cgutils.voidptr_t)
        word = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        function = builder.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], kind)
        builder.call(function, [address, word(0), word(3), word(1)])

    return types.void(array, types.int64), generate


@intrinsic
def lowest_bit(_typing: Any, _word: Any) -> Any:
    """The index of the lowest bit that is set."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return types.int64(types.int64), generate


@intrinsic
def bit_count(_typing: Any, _word: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


@intrinsic
def mix(_typing: Any, _word: Any) -> Any:
    """Scramble a word. Its multiplications wrap, which numba's signed ones need not."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        word = arguments[0]
        for factor in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9):
            word = builder.mul(word, word.type(factor))
            word = builder.xor(word, builder.lshr(word, word.type(32)))
        return word

    return types.int64(types.int64), generate


@intrinsic
def scatter(_typing: Any, _word: Any, _bits: Any) -> Any:
    """A number of so many bits that depends on the whole word. It is quicker than `mix`, and less even."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        word, bits = arguments
        return builder.lshr(
            builder.mul(word, word.type(0x9E3779B97F4A7C15)), builder.sub(word.type(64), bits)
        )

    return types.int64(types.int64, types.int64), generate


@intrinsic
def choose(_typing: Any, _condition: Any, _chosen: Any, _otherwise: Any) -> Any:
    """A conditional expression that stays free of branches, for a condition that cannot be predicted."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        selected = builder.select(*arguments)
        selected.set_metadata("unpredictable", builder.module.add_metadata([]))
        return selected

    return types.int64(types.boolean, types.int64, types.int64), generate
