"""The four difficulties, and the move that each one plays."""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import Literal, get_args

from pondside._engines.engine import Budget, engine_for
from pondside._rules.errors import one_of, quoted
from pondside._rules.game import Game
from pondside._rules.move import Move

Difficulty = Literal["easy", "medium", "hard", "master"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

MASTER_SECONDS = 1.0


def read_difficulty(text: str) -> Difficulty:
    for difficulty in DIFFICULTIES:
        if text == difficulty:
            return difficulty
    raise ValueError(f"There is no difficulty {quoted(text)}. Choose {one_of(DIFFICULTIES)}.")


def think(
    game: Game, difficulty: Difficulty, seed: int | None = None, seconds: float | None = None
) -> Iterator[Move]:
    """The bot's choice so far, after each slice of thought. The last one is its move.

    Only Master heeds `seconds`. Without them it counts nodes, so that a seed repeats its move.
    """
    game.check_in_play()
    if len(game.legal_moves) == 1:
        yield game.legal_moves[0]
        return
    engine = engine_for(game.name)
    # One seed serves a whole game, without the same dice falling at every turn.
    random = Random(None if seed is None else f"{seed} {len(game.moves)} {game.position}")
    if difficulty == "master":
        nodes = None if seconds else int(engine.NODES_A_SECOND * MASTER_SECONDS)
        for analysis in engine.search(game, Budget(nodes, seconds), random):
            yield analysis.move
    else:
        quick = {"easy": engine.easy, "medium": engine.medium, "hard": engine.hard}
        yield quick[difficulty](game, random)


def choose_move(
    game: Game, difficulty: Difficulty, seed: int | None = None, seconds: float | None = None
) -> Move:
    return deque(think(game, difficulty, seed, seconds), maxlen=1)[0]
