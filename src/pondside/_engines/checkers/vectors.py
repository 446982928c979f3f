"""The network's arithmetic as LLVM vectors, which become whatever the processor has.

Numba's own loops keep their sums in memory, and make the evaluation half as slow again.
"""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.extending import intrinsic, models, register_model

from pondside._engines.checkers.network import (
    GROUP,
    HALF,
    HIDDEN,
    PRODUCT_SHIFT,
    UNIT_SHIFT,
    VIEW,
    VIEW_ONE,
)

_SHORT, _INT = ir.IntType(16), ir.IntType(32)


class _ViewType(numba.types.Type):  # type: ignore[misc]
    """A view, held in registers."""


_VIEW = _ViewType("view")
register_model(_ViewType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, ir.VectorType(_SHORT, VIEW))
)


def _operation(returns: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Let kernels call a function that writes LLVM. Arrays reach it as pointers to their data."""

    def decorate(emit: Callable[..., Any]) -> Callable[..., Any]:
        def generate(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            arguments = []
            for place, kind in enumerate(signature.args[0]):
                value = builder.extract_value(packed[0], place)
                is_array = isinstance(kind, numba.types.Array)
                arguments.append(
                    context.make_array(kind)(context, builder, value).data if is_array else value
                )
            return emit(builder, *arguments)

        def typed(_context: Any, *kinds: Any) -> Any:
            return returns(numba.types.StarArgTuple.from_types(kinds)), generate

        operation: Callable[..., Any] = intrinsic(typed)
        return operation

    return decorate


def _load(builder: Any, data: Any, element: Any, count: int, nth: int = 0) -> Any:
    vectors = builder.bitcast(data, ir.VectorType(element, count).as_pointer())
    return builder.load(builder.gep(vectors, [_INT(nth)]), align=2)


def _store(builder: Any, data: Any, vector: Any) -> None:
    builder.store(vector, builder.bitcast(data, vector.type.as_pointer()), align=2)


def _pick(builder: Any, vector: Any, places: range | list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INT, len(places))(list(places)))


def _clip(builder: Any, vector: Any, beyond: str, limit: int) -> Any:
    limits = vector.type([limit] * vector.type.count)
    return builder.select(builder.icmp_signed(beyond, vector, limits), limits, vector)


@_operation(_VIEW)
def load_view(builder: Any, row: Any) -> Any:
    return _load(builder, row, _SHORT, VIEW)


@_operation(numba.void)
def store_view(builder: Any, row: Any, view: Any) -> None:
    _store(builder, row, view)


@_operation(_VIEW)
def add_row(builder: Any, view: Any, row: Any, sign: Any) -> Any:
    """`view + row * sign`."""
    one_sign = builder.bitcast(builder.trunc(sign, _SHORT), ir.VectorType(_SHORT, 1))
    signs = _pick(builder, one_sign, [0] * VIEW)
    return builder.add(view, builder.mul(_load(builder, row, _SHORT, VIEW), signs))


@_operation(numba.void)
def multiply_halves(builder: Any, products: Any, view: Any) -> None:
    """`products[:] = clip(view[:HALF]) * clip(view[HALF:]) >> PRODUCT_SHIFT`."""
    view = _clip(builder, _clip(builder, view, "<", 0), ">", VIEW_ONE)
    whole = builder.mul(_pick(builder, view, range(HALF)), _pick(builder, view, range(HALF, VIEW)))
    _store(builder, products, builder.lshr(whole, whole.type([PRODUCT_SHIFT] * HALF)))


def _add_neighbours(builder: Any, vector: Any) -> Any:
    even, odd = (_pick(builder, vector, range(first, vector.type.count, 2)) for first in (0, 1))
    return builder.add(even, odd)


@_operation(numba.int64)
def weigh(builder: Any, products: Any, weights: Any, biases: Any, output: Any) -> Any:
    """The hidden layer and the output: `max(weights @ products + biases, 0) @ output`."""
    wide = ir.VectorType(_INT, HIDDEN * GROUP)
    running = ir.VectorType(_INT, HIDDEN * GROUP // 2)(None)
    for nth in range(VIEW // GROUP):
        group = _load(builder, products, _SHORT, GROUP, nth)
        inputs = builder.sext(_pick(builder, group, [*range(GROUP)] * HIDDEN), wide)
        row = builder.sext(_load(builder, weights, _SHORT, wide.count, nth), wide)
        running = builder.add(running, _add_neighbours(builder, builder.mul(inputs, row)))
    while running.type.count > HIDDEN:
        running = _add_neighbours(builder, running)
    units = _clip(builder, builder.add(running, _load(builder, biases, _INT, HIDDEN)), "<", 0)
    units = builder.ashr(units, units.type([UNIT_SHIFT] * HIDDEN))
    total = builder.mul(units, _load(builder, output, _INT, HIDDEN))
    while half := total.type.count // 2:
        low, high = (_pick(builder, total, range(first, first + half)) for first in (0, half))
        total = builder.add(low, high)
    return builder.sext(builder.extract_element(total, _INT(0)), ir.IntType(64))
