"""Learn the network for one table size: `python -m training.chinese_checkers PLAYERS`."""

import argparse
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pondside._cli.terminal import progress
from pondside._engines.chinese_checkers.network import Network, file_for
from pondside._rules.chinese_checkers.board import LANES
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=LANES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, help="by default, the package's own file")
    options = parser.parse_args()
    stages = _FOR_TWO if options.players == 2 else _FOR_MORE
    network = train(options.players, stages, options.seed, _TURNS_A_GENERATION)
    network.write(file := options.output or file_for(options.players))
    print(file)


if __name__ == "__main__":
    main()
