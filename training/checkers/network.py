"""Train the network from nothing, by self-play: `python -m training.checkers.network`."""

from collections import deque
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from pondside._engines.checkers.network import FILE, Network
from training.checkers.learner import Learner
from training.checkers.self_play import EXAMPLE, Examples, play

_MEMORY = 8  # generations that the playing network learns from
_REPEATS = 6  # times that it sees each position, on average
_FINAL_REPEATS = 8


def _generation(network: Network, number: int, size: int, seed: int, keep: Path | None) -> Examples:
    kept = keep / f"{seed}-{size}-{number}.npy" if keep else None
    if kept and kept.exists():
        examples: Examples = np.load(kept).view(EXAMPLE)
        return examples
    nodes = min(30 + 12 * number, 400)
    examples = play(network, size, nodes, seed * 1000 + number)
    if kept:
        np.save(kept, examples)
    return examples


def train(seed: int, generations: int, size: int, keep: Path | None = None) -> Network:
    """Each generation plays with what the earlier ones taught. The later ones teach the result."""
    learner = Learner(np.random.default_rng(seed))
    played: deque[Examples] = deque(maxlen=max(generations * 3 // 4, _MEMORY))
    for number in range(generations):
        played.append(_generation(learner.network(), number, size, seed, keep))
        error = learner.error(played[-1][: size // 8])
        print(f"Generation {number + 1} of {generations}: error {error:.4f}", flush=True)
        recent = list(played)[-min(1 + number // 2, _MEMORY) :]
        learner.learn(np.concatenate(recent, dtype=EXAMPLE), _REPEATS * size, rate=0.004)
    examples = np.concatenate(played, dtype=EXAMPLE)
    learner.learn(examples, _FINAL_REPEATS * len(examples), rate=0.004)
    return learner.network()


def main(
    seed: int = 1,
    generations: int = 60,
    size: Annotated[int, typer.Option(help="Positions in a generation.")] = 400_000,
    keep: Annotated[
        Path | None,
        typer.Option(help="A folder for the games, to resume from.", exists=True, file_okay=False),
    ] = None,
    out: Path = FILE,
) -> None:
    np.save(out, train(seed, generations, size, keep))


if __name__ == "__main__":
    typer.run(main)
