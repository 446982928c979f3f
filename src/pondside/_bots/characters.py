"""The pond's characters, who sit in the bots' seats."""

from collections.abc import Container

CHARACTERS = ("Hops", "Pip", "Shelly", "Finn", "Lily")


def next_character(seated: Container[str]) -> str:
    """Hops first, then his friends. Five are enough, since a person is at every table."""
    return next(name for name in CHARACTERS if name not in seated)
