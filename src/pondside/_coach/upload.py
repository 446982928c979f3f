"""The games of an uploaded file, as JSON for the page. As a program: from input to output."""

import os
import sys
from itertools import islice

import orjson

from pondside._coach.course import MAX_MOVES
from pondside._rules.errors import RulesError
from pondside._rules.pdn.encoding import decode
from pondside._rules.pdn.reader import read_pdn
from pondside._rules.pdn.record import Record

MAX_GAMES = 25_000


def list_games(data: bytes) -> bytes:
    games = list(map(_summary, islice(read_pdn(decode(data)), MAX_GAMES + 1)))
    if len(games) > MAX_GAMES:
        raise RulesError(f"A file may hold up to {MAX_GAMES:,} games. Split it into parts.")
    return orjson.dumps({"games": games})


def _summary(record: Record) -> dict[str, object]:
    moves, error = record.moves, record.error
    if len(moves) > MAX_MOVES:
        error = record.fault(record.line, f"Only its first {MAX_MOVES:,} moves can be shown.")
    return {
        "number": record.number,
        "title": record.title,
        "tags": record.tags,
        "game": record.start and record.start.game,
        "start": record.start and str(record.start),
        "moves": moves[:MAX_MOVES],
        "comments": {str(played): text for played, text in record.comments.items()},
        "error": error,
    }


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    try:
        sys.stdout.buffer.write(list_games(sys.stdin.buffer.read()))
    except RulesError as refusal:
        sys.stderr.buffer.write(str(refusal).encode())
