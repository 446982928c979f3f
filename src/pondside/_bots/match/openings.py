"""Where a match's games begin."""

import re
from collections.abc import Iterator
from random import Random

from pondside._rules.errors import RulesError
from pondside._rules.game import Game
from pondside._rules.games import starting_position
from pondside._rules.position import Position

_RANDOM_ROUNDS = 2
_MISSES_BEFORE_GOING_DEEPER = 50
_MOVE_NUMBER = re.compile(r"\b[0-9]+\.+")


def varied_openings(start: Position, random: Random) -> Iterator[Game]:
    """Endless short random openings, no two alike, in which nobody is yet about to score."""
    seen: set[Position] = set()
    length, misses = _RANDOM_ROUNDS * start.players, 0
    while True:
        game = Game.begin(start)
        while len(game.moves) < length and not game.outcome:
            game = game.play(random.choice(game.legal_moves))
        if game.position not in seen and _is_level(game):
            seen.add(game.position)
            misses = 0
            yield game
        elif (misses := misses + 1) == _MISSES_BEFORE_GOING_DEEPER:
            length, misses = length + 1, 0


def _is_level(game: Game) -> bool:
    now = game.position
    scores = {score for move in game.legal_moves for score in now.after(move).scores}
    return not game.outcome and len(scores.union(now.scores)) == 1


def read_openings(text: str, name: str, players: int | None = None) -> list[Game]:
    """One opening a line: a position, or moves from the start. `#` begins a comment."""
    openings = []
    for number, line in enumerate(text.splitlines(), 1):
        if opening := line.partition("#")[0].strip():
            try:
                openings.append(_read_opening(opening, name, players))
            except RulesError as error:
                raise ValueError(f"Line {number} of the openings: {error}") from None
    if not openings:
        raise ValueError("The file of openings holds none.")
    if len({opening.players for opening in openings}) > 1:
        raise ValueError("The openings are not all for the same number of players.")
    return openings


def _read_opening(line: str, name: str, players: int | None) -> Game:
    if ":" in line:
        game = Game.begin(starting_position(name, players, line))
    else:
        moves = _MOVE_NUMBER.sub(" ", line).replace(",", " ").split()
        game = Game.begin(starting_position(name, players), moves)
    game.check_in_play()
    return game
