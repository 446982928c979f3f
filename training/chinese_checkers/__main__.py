"""Learn the network for one table size: `python -m training.chinese_checkers PLAYERS`."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer

from pondside._cli.terminal import progress
from pondside._engines.chinese_checkers.network import Network, file_for
from pondside._rules.chinese_checkers.board import LANES
from pondside._rules.errors import one_of
from training.chinese_checkers.learner import Learner
from training.chinese_checkers.self_play import Lessons, play_games

_TURNS_A_GENERATION = 40_000


class Stage(NamedTuple):
    generations: int  # each plays games with the newest network, then learns from them
    depth: int
    first_rate: float
    last_rate: float
    memory: int = 1  # how many generations' games it learns from, where games are dear


_FOR_TWO = (
    Stage(25, 0, 0.004, 0.003),
    Stage(175, 1, 0.003, 0.001),
    Stage(140, 2, 0.0012, 0.00003, memory=3),
)
_FOR_MORE = (Stage(170, 0, 0.004, 0.00005),)


def train(players: int, stages: Sequence[Stage], seed: int, turns: int) -> Network:
    dice = np.random.default_rng(seed)
    learner = Learner(dice)
    with progress("generations", sum(stage.generations for stage in stages)) as advance:
        for stage in stages:
            recent: deque[Lessons] = deque(maxlen=stage.memory)
            for rate in np.linspace(stage.first_rate, stage.last_rate, stage.generations):
                recent.append(play_games(learner.network(), players, stage.depth, turns, dice))
                lessons = Lessons(*map(np.concatenate, zip(*recent, strict=True)))
                advance(f"error {learner.study(lessons, rate):.3f} moves")
    return learner.network()


def main(
    players: int,
    seed: int = 1,
    out: Annotated[Path | None, typer.Option(help="By default, the package's own file.")] = None,
) -> None:
    if players not in LANES:
        raise typer.BadParameter(f"A table is for {one_of(list(LANES))} players.")
    stages = _FOR_TWO if players == 2 else _FOR_MORE
    train(players, stages, seed, _TURNS_A_GENERATION).write(out or file_for(players))


if __name__ == "__main__":
    typer.run(main)
