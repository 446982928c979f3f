"""Long work is a generator that pauses every 50 ms or so, and returns its result."""

from collections.abc import Generator, Iterator
from typing import TypeAlias, TypeVar

_T = TypeVar("_T")

Thought: TypeAlias = Generator[None, None, _T]


def finish(thought: Thought[_T]) -> _T:
    """Its result, with no pauses."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: _T = done.value
            return result


def in_slices(thought: Thought[_T]) -> Iterator[_T | None]:
    """None for each pause, and its result last: the form that the server's threads take."""
    yield (yield from thought)
