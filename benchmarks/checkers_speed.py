"""The checkers engine's speed, punctuality and memory: `python -m benchmarks.checkers_speed`."""

import shlex
import subprocess
import time
import tracemalloc
from collections import deque
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Annotated

import psutil
import typer

from pondside._engines.checkers import engine
from pondside._engines.engine import Budget
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.game import Game

_START = CheckersPosition.opening()
_PEER_SECONDS = 3.0  # a peer's perft goes deeper until its start-up is lost in this much
_PEER_HELP = "A command that prints perft from the start, to the depth put after it."


def _our_perft() -> float:
    began = time.process_time()
    return engine.perft(_START, 12) / (time.process_time() - began)


def _peer_perft(command: str) -> float:
    depth, leaves, seconds = 6, 0, 0.0
    while seconds < _PEER_SECONDS:
        depth += 1
        before = sum(psutil.Process().cpu_times()[2:4])
        leaves = int(subprocess.check_output([*shlex.split(command), str(depth)]))
        seconds = sum(psutil.Process().cpu_times()[2:4]) - before
    if leaves != (ours := engine.perft(_START, depth)):
        print(f"{command} counts {leaves:,} leaves at depth {depth}, not {ours:,}")
    return leaves / seconds


def _hard_games(count: int) -> list[Game]:
    """Time Hard against itself and against Medium, and return the turns that had a choice."""
    random, turns, seconds = Random(1), [], []
    for number in range(count):
        game = Game.begin(_START)
        while not game.outcome:
            bot = engine.medium if number % 2 and game.seat == 2 else engine.hard
            began = time.process_time()
            move = bot(game, random)
            if bot is engine.hard and len(game.legal_moves) > 1:
                seconds.append(time.process_time() - began)
                turns.append(game)
            game = game.play(move)
    print(
        f"Hard: {1000 * fmean(seconds):.1f} ms of CPU a move, and at most"
        f" {1000 * max(seconds):.1f} ({len(seconds)} moves)"
    )
    return turns


def _master(turns: list[Game], seconds: float) -> None:
    nodes, longest, longest_slice, cpu_before = 0, 0.0, 0.0, time.process_time()
    for game in turns:
        times = [time.perf_counter()]
        for analysis in engine.search(game, Budget(seconds=seconds)):
            times.append(time.perf_counter())
            searched = analysis.nodes
        nodes += searched
        longest = max(longest, time.perf_counter() - times[0])
        longest_slice = max(longest_slice, *(end - start for start, end in pairwise(times)))
    print(
        f"Master at {1000 * seconds:.0f} ms, {len(turns)} positions:"
        f" {nodes / (time.process_time() - cpu_before) / 1e6:.1f} million nodes a second,"
        f" worst overshoot {longest / seconds - 1:.1%}, longest slice {1000 * longest_slice:.0f} ms"
    )


def _search_megabytes() -> float:
    tracemalloc.start()
    deque(engine.search(Game.begin(_START), Budget(seconds=1)), maxlen=0)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def main(peer: Annotated[list[str] | None, typer.Option(help=_PEER_HELP)] = None) -> None:
    for command in peer or ():
        theirs, ours = _peer_perft(command), _our_perft()
        print(
            f"{command}: {theirs / 1e6:.1f} million leaves a second; ours is {ours / theirs:.1f}x"
        )
    print(f"Perft: {_our_perft() / 1e6:.0f} million leaves a second")
    turns = _hard_games(20)
    _master(Random(1).sample(turns, 100), 0.05)
    _master(Random(2).sample(turns, 10), 1.0)
    print(f"A second's search allocates {_search_megabytes():.1f} MB")


if __name__ == "__main__":
    typer.run(main)
