"""The evaluation's weights, and their files."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pondside._engines.chinese_checkers.evaluation import COST_SCALE
from pondside._engines.chinese_checkers.state import INPUTS, NEURONS
from pondside._rules.chinese_checkers.board import HOLES, LANES, PLACES

# The plain evaluation, in moves.
_A_STEP = 0.15
_A_STEP_SQUARED = 0.006  # the further back a marble is, the more it matters
_OFF_CENTRE_SQUARED = 0.004


class Network(NamedTuple):
    """Each part is the field of the same name in the search's state."""

    weights: NDArray[np.int16]
    biases: NDArray[np.int16]
    outputs: NDArray[np.int16]
    costs: NDArray[np.int64]
    base_costs: NDArray[np.int64]

    @classmethod
    def read(cls, file: Path) -> "Network":
        with np.load(file) as parts:
            return cls(**parts)

    def write(self, file: Path) -> None:
        np.savez_compressed(file, **self._asdict())


def file_for(players: int) -> Path:
    return Path(__file__).with_name("networks") / f"{players}-players.npz"


@cache
def learned(players: int) -> Network:
    return Network.read(file_for(players))


@cache
def plain() -> Network:
    """A network without neurons, which only asks how far back and how far aside a marble is."""
    lane = LANES[2][0]
    steps, aside = np.array(lane.steps), np.array(PLACES)[:, 1]
    moves = _A_STEP * steps + _A_STEP_SQUARED * steps**2 + _OFF_CENTRE_SQUARED * aside**2
    costs = np.zeros(INPUTS, np.int64)
    costs[: len(HOLES)] = np.round(moves * COST_SCALE)
    return Network(
        weights=np.zeros((INPUTS, NEURONS), np.int16),
        biases=np.zeros(NEURONS, np.int16),
        outputs=np.zeros((2, NEURONS), np.int16),
        costs=costs,
        base_costs=np.full(2, -costs[sorted(lane.target)].sum()),
    )
