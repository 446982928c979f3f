"""Processor instructions that Numba has no name for."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import int64
from numba.extending import intrinsic


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, bits: Any) -> Any:
        return int64(int64), lambda _context, builder, _signature, args: emit(builder, args[0])

    function: Callable[[int], int] = intrinsic(typed)
    return function


count_bits = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest_bit = _instruction(lambda builder, bits: builder.cttz(bits, ir.Constant(ir.IntType(1), 0)))
reverse_bits = _instruction(lambda builder, bits: builder.bitreverse(bits))
