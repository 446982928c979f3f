"""Time and memory of the Chinese Checkers bots: `python -m benchmarks.chinese_checkers.limits`."""

import time
import tracemalloc
from collections import deque
from itertools import pairwise
from random import Random
from statistics import fmean

from benchmarks.chinese_checkers.players import Quick
from pondside._bots.difficulty import MASTER_SECONDS
from pondside._engines.chinese_checkers import engine
from pondside._engines.engine import Budget
from pondside._rules.chinese_checkers.board import LANES
from pondside._rules.chinese_checkers.position import StarPosition
from pondside._rules.game import Game

_GAMES = 3
_SHORT_SECONDS = 0.05
_SHORT_SEARCHES, _LONG_SEARCHES = 40, 3


def hard_games(players: int, hard: Quick) -> list[Game]:
    """Every position of a few games between Hard bots."""
    games = []
    for seed in range(_GAMES):
        game = Game.begin(StarPosition.opening(players))
        while not game.outcome:
            games.append(game)
            game = game.play(hard.choose(game, seed))
    return games


def time_master(games: list[Game], seconds: float) -> str:
    """On the CPU clock, so that other work on the machine does not count."""
    longest = longest_slice = spent = nodes = 0.0
    for game in games:
        times = [time.process_time()]
        for analysis in engine.search(game, Budget(seconds=seconds), clock=time.process_time):
            times.append(time.process_time())
            searched = analysis.nodes
        longest = max(longest, times[-1] - times[0])
        longest_slice = max(longest_slice, *(end - start for start, end in pairwise(times)))
        spent, nodes = spent + times[-1] - times[0], nodes + searched
    return (
        f"Master, {len(games)} searches of {1000 * seconds:.0f} ms: worst overshoot"
        f" {longest / seconds - 1:.1%}, longest slice {1000 * longest_slice:.0f} ms,"
        f" {nodes / spent / 1e6:.1f} million nodes a second"
    )


def peak_megabytes(game: Game) -> float:
    """The kernels allocate nothing, so this sees all that a search holds."""
    tracemalloc.start()
    deque(engine.search(game, Budget(seconds=MASTER_SECONDS), clock=time.process_time), maxlen=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main() -> None:
    for players in LANES:
        hard = Quick("hard")
        games = hard_games(players, hard)
        print(f"{players} players")
        print(
            f"  Hard, {len(games)} moves: {1000 * fmean(hard.cpu_seconds):.1f} ms of CPU a move,"
            f" longest {1000 * max(hard.cpu_seconds):.1f} ms"
        )
        random = Random(1)
        print(f"  {time_master(random.sample(games, _SHORT_SEARCHES), _SHORT_SECONDS)}")
        print(f"  {time_master(random.sample(games, _LONG_SEARCHES), MASTER_SECONDS)}")
        opening, race = games[0], games[-8 * players]
        print(f"  A search holds at most {max(map(peak_megabytes, (opening, race))):.1f} MB")


if __name__ == "__main__":
    main()
