"""The decorator that compiles a function with Numba, and keeps the result on disk."""

import hashlib
import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
from platformdirs import user_cache_path

_Function = TypeVar("_Function", bound=Callable[..., Any])

_NUMBA_TYPES = {int: numba.int64, bool: numba.boolean, float: numba.float64, type(None): numba.void}


def kernel(function: _Function) -> _Function:
    """Compile `function` now, to run without the GIL.

    The signature comes from its annotations: `int`, `bool`, `float`, `None`, tuples of these,
    or `Annotated[python_type, numba_type]`. It must be explicit, because a lazily typed
    recursive function crashes when it is loaded from the cache.
    """
    return _compile(function)


def lean_kernel(function: _Function) -> _Function:
    """A kernel that makes no arrays, and so need not count references to those it is given."""
    return _compile(function, _nrt=False)


def inline_kernel(function: _Function) -> _Function:
    """A lean kernel that is copied into each kernel that calls it. Python cannot call it."""
    return _compile(function, _nrt=False, forceinline=True, no_cpython_wrapper=True)


def float_kernel(function: _Function) -> _Function:
    """A lean kernel that may add up floats in any order, so that its sums can be vectorised."""
    return _compile(function, _nrt=False, fastmath=True)


def _compile(function: _Function, **options: bool) -> _Function:
    hints = get_type_hints(function, include_extras=True)
    returns = _numba_type(hints.pop("return"))
    signature = returns(*map(_numba_type, hints.values()))
    folder = _cache_folder(*_source_folders(function))
    numba.config.CACHE_DIR = str(folder or "")
    options |= {"nogil": True, "cache": folder is not None, "no_cfunc_wrapper": True}
    compile_ = numba.njit(signature, error_model="numpy", **options)
    return cast("_Function", compile_(function))


def _numba_type(annotation: Any) -> Any:
    if get_origin(annotation) is Annotated:
        return get_args(annotation)[1]
    if get_origin(annotation) is tuple:
        return numba.types.Tuple([_numba_type(part) for part in get_args(annotation)])
    return _NUMBA_TYPES[annotation]


def _source_folders(function: Callable[..., Any]) -> list[Path]:
    """The function's own folder, then any other from which its module imports kernels."""
    known = [value for value in function.__globals__.values() if numba.extending.is_jitted(value)]
    own, *others = (Path(each.__code__.co_filename).parent for each in (function, *known))
    return [own, *sorted(set(others) - {own})]


@cache
def _cache_folder(engine: Path, *others: Path) -> Path | None:
    """A folder named after all of an engine's source, or None if there is nowhere to write.

    Numba's own check misses a change to a function that a kernel calls in another file.
    """
    digest = hashlib.sha256(f"{sys.version}{numba.__version__}{numba.config.BOUNDSCHECK}".encode())
    sources = [source for each in (engine, *others) for source in sorted(each.glob("*.py"))]
    for source in (Path(__file__), *sources):
        digest.update(source.read_bytes())
    folder = user_cache_path("pondside") / f"{engine.name}-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None
