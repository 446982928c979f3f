"""Train the network from nothing, by self-play: `python -m training.checkers.network`."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from pondside._engines.checkers.network import (
    FILE,
    NETWORK,
    STAGE_OF_PIECES,
    STAGES,
    Network,
    aligned_record,
)
from training.checkers.learner import Learner
from training.checkers.self_play import EXAMPLE, Examples, play

_MEMORY = 8  # batches that the playing network learns from
_REPEATS = 6  # times that it sees each position, on average
_FINAL_REPEATS, _FINAL_DECAY = 10, 0.1
_RATE, _DECAY = 0.004, 0.02


@dataclass(frozen=True)
class Plan:
    seed: int
    generations: int
    last_batches: int
    size: int
    keep: Path | None = None

    def batch(self, network: Network, number: int) -> Examples:
        """Each generation searches a little further than the one before."""
        kept = self.keep / f"{self.seed}-{self.size}-{number}.npy" if self.keep else None
        if kept and kept.exists():
            examples: Examples = np.load(kept).view(EXAMPLE)
            return examples
        nodes = 30 + 12 * min(number, self.generations)
        examples = play(network, self.size, nodes, self.seed * 1000 + number)
        if kept:
            np.save(kept, examples)
        return examples


def _evolve(plan: Plan) -> tuple[Network, list[Examples]]:
    """Each generation plays a batch with what the earlier ones taught."""
    learner, batches = Learner(np.random.default_rng(plan.seed)), []
    for number in range(plan.generations):
        batches.append(plan.batch(learner.network(), number))
        error = learner.error(batches[-1][: plan.size // 8])
        print(f"Generation {number + 1} of {plan.generations}: error {error:.4f}", flush=True)
        recent = np.concatenate(batches[-min(1 + number // 2, _MEMORY) :], dtype=EXAMPLE)
        learner.learn(recent, _REPEATS * plan.size, _RATE, _DECAY)
    return learner.network(), batches


def _last_batches(plan: Plan, network: Network) -> list[Examples]:
    numbers = range(plan.generations, plan.generations + plan.last_batches)
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return list(threads.map(partial(plan.batch, network), numbers))


def _final_stage(plan: Plan, batches: list[Examples], stage: int) -> Network:
    """Its neighbours' nearest positions teach it too, so that the stages agree where they meet."""
    (pieces,) = np.equal(STAGE_OF_PIECES, stage).nonzero()
    chosen = []
    for batch in batches:
        counts = np.bitwise_count(batch["board"][:, 0] | batch["board"][:, 1])
        chosen.append(batch[(counts >= pieces[0] - 1) & (counts <= pieces[-1] + 1)])
    examples = np.concatenate(chosen, dtype=EXAMPLE)
    learner = Learner(np.random.default_rng([plan.seed, stage]), stage)
    learner.learn(examples, _FINAL_REPEATS * len(examples), _RATE, _FINAL_DECAY)
    print(f"Stage {stage + 1} of {STAGES} has learned {len(examples):,} positions", flush=True)
    return learner.network()


def _final_network(plan: Plan, batches: list[Examples]) -> Network:
    """A new network, taught by all but the weakest generations."""
    network = aligned_record(NETWORK)
    teach = partial(_final_stage, plan, batches[plan.generations // 4 :])
    with ThreadPoolExecutor(STAGES) as threads:
        for stage, taught in enumerate(threads.map(teach, range(STAGES))):
            for layer in NETWORK.names or ():
                network[layer][stage] = taught[layer][stage]
    return network


def train(plan: Plan) -> Network:
    network, batches = _evolve(plan)
    return _final_network(plan, batches + _last_batches(plan, network))


def main(
    seed: int = 1,
    generations: int = 20,
    last_batches: Annotated[int, typer.Option(help="Played by the last generation.")] = 7,
    size: Annotated[int, typer.Option(help="Positions in a batch.")] = 400_000,
    keep: Annotated[
        Path | None,
        typer.Option(help="A folder for the games, to resume from.", exists=True, file_okay=False),
    ] = None,
    out: Path = FILE,
) -> None:
    np.save(out, train(Plan(seed, generations, last_batches, size, keep)))


if __name__ == "__main__":
    typer.run(main)
