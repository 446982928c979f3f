"""Both games as immutable values in plain Python: no I/O and no Numba."""
