"""The line that asks an engine for a move: `{"position": "…", "moves": ["…"], "ms": 100}`."""

import json

from pondside._rules.errors import RulesError
from pondside._rules.game import Game
from pondside._rules.games import starting_position

MAX_LINE_BYTES = 1_000_000
MAX_MS = 3_600_000

_EXAMPLE = '{"position": "…", "moves": ["…"], "ms": 100}'


def write_request(game: Game, ms: int) -> str:
    return json.dumps({"position": str(game.start), "moves": game.moves, "ms": ms})


def read_request(name: str, line: bytes) -> tuple[Game, float | None]:
    """The game that a line asks about, and the seconds to think. Any field may be left out."""
    if len(line) > MAX_LINE_BYTES:
        raise ValueError(f"A line is at most {MAX_LINE_BYTES:,} bytes long.")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise ValueError(f"A line must be one JSON object, like {_EXAMPLE}.")
    position, moves, ms = request.get("position"), request.get("moves", []), request.get("ms")
    if not isinstance(position, str | None):
        raise ValueError('"position" must be a string.')
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise ValueError('"moves" must be a list of strings.')
    if ms is not None and (type(ms) not in (int, float) or not 0 < ms <= MAX_MS):
        raise ValueError(f'"ms" must be a number above 0, and at most {MAX_MS:,}.')
    game = Game.begin(starting_position(name, text=position))
    for number, move in enumerate(moves, 1):
        try:
            game = game.play(move)
        except RulesError as error:
            raise ValueError(f'Move {number} of "moves": {error}') from None
    return game, None if ms is None else ms / 1000
