"""A game that someone brings, as it stood at each of its moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from pondside._coach.thought import Thought
from pondside._rules.errors import RulesError
from pondside._rules.game import Game
from pondside._rules.move import Move
from pondside._rules.position import Position

MAX_MOVES = 2000
_MOVES_A_SLICE = 25


@dataclass(frozen=True)
class Course:
    games: list[Game]  # before each move, and after the last
    moves: list[Move]

    def number_of(self, index: int) -> int:
        """As a list of the moves numbers them: one number for each round."""
        start = self.games[0].position
        return (start.seat - 1 + index) // start.players + 1


def follow(start: Position, moves: Sequence[str]) -> Thought[Course]:
    """Replays the moves, with a pause now and then.

    Games played elsewhere go on past draws that nobody claimed. The counts begin afresh there.
    """
    if len(moves) > MAX_MOVES:
        raise RulesError(f"The coach follows games of up to {MAX_MOVES:,} moves.")
    games, played = [Game.begin(start)], []
    for number, move in enumerate(moves, 1):
        if games[-1].outcome:
            games[-1] = Game.begin(games[-1].position)
        games.append(games[-1].play(move))
        played.append(games[-1].moves[-1])
        if number % _MOVES_A_SLICE == 0:
            yield
    return Course(games, played)
