"""`pondside pdn`."""

import json
import sys
from typing import Annotated

import typer

from pondside._cli.files import PdnFile, WantedGame, games_in
from pondside._rules.pdn.record import Record
from pondside._rules.pdn.writer import write_pdn


def pdn(
    file: PdnFile,
    as_json: Annotated[
        bool, typer.Option("--json", help="A line for each game: its moves, position and error.")
    ] = False,
    wanted: WantedGame = "",
) -> None:
    """Print a file of games as clean PDN 3.0.

    Tags, comments and variations are kept. A bad game is named on standard error, the others
    are still read, and the exit status is 1.

    \b
    Examples:
      pondside pdn club.pdn > clean.pdn
      pondside pdn club.pdn --json
      pondside pdn club.pdn --game "Hellman 1955"
    """
    gap = ""
    for record in games_in(file, wanted):
        if as_json:
            print(_summary(record))
        elif record.start:
            # PDN 3.0 is UTF-8, whatever the terminal's own encoding.
            sys.stdout.buffer.write(f"{gap}{write_pdn(record)}".encode())
            gap = "\n"


def _summary(record: Record) -> str:
    position = str(record.position) if record.position else None
    return json.dumps({"moves": record.moves, "position": position, "error": record.error})
