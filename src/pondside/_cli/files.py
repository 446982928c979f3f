"""Reading a file that a command is given."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pondside._rules.pdn.encoding import decode

MAX_FILE_BYTES = 20 * 2**20

PdnFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A PDN file, or `-` for standard input.")
]


def read_text(path: Path) -> str:
    """A file's text, in whichever encoding it was saved. `-` is standard input."""
    if str(path) == "-":
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    else:
        try:
            with path.open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise OSError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"{path} is over {MAX_FILE_BYTES // 2**20} MB. Split it into parts.")
    return decode(data)
