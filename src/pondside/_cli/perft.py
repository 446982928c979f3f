"""`pondside perft`."""

from typing import Annotated

import typer

from pondside._cli.terminal import GameName, Players
from pondside._engines.engine import engine_for
from pondside._rules.games import starting_position

MAX_DEPTH = 30


def perft(
    game: GameName,
    depth: Annotated[
        int, typer.Argument(metavar="DEPTH", min=0, max=MAX_DEPTH, help="Moves in each sequence.")
    ],
    players: Players = None,
    position: Annotated[str | None, typer.Option(help="Count from here, not the start.")] = None,
) -> None:
    """Count move sequences with the engine's move generator.

    \b
    Examples:
      pondside perft checkers 10
      pondside perft chinese-checkers 4 --players 6
    """
    start = starting_position(game, players, position)
    print(engine_for(start.game).perft(start, depth) if depth else 1)
