"""How long hints and reviews take, and how often a hint has no sharp reason.

    python -m benchmarks.coach GAME [--players N] [--games N]

Hints are asked for at every fifth position of games between Mediums.
"""

import time
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

import typer

from pondside._bots.difficulty import Difficulty
from pondside._bots.match.score import Score
from pondside._coach.course import follow
from pondside._coach.hints import find_hint, think_hint
from pondside._coach.reason import QUIET
from pondside._coach.review import think_review
from pondside._coach.thought import finish
from pondside._rules.game import Game
from training.coach.games import bot_games

_T = TypeVar("_T")

_EVERY = 5  # shares no factor with a table's size, so every seat is asked
_REVIEWED_GAMES = 3
_REVIEWED_MOVES = (60, 120)


class Timing(NamedTuple):
    seconds: float
    cpu: float
    longest_slice: float  # of CPU


def timed(thought: Iterator[_T]) -> tuple[_T, Timing]:
    began, marks = time.perf_counter(), [time.thread_time()]
    items: deque[_T] = deque(maxlen=1)
    for item in thought:
        items.append(item)
        marks.append(time.thread_time())
    longest = max(later - earlier for earlier, later in pairwise(marks))
    return items[0], Timing(time.perf_counter() - began, marks[-1] - marks[0], longest)


def describe(timings: list[Timing]) -> str:
    seconds, cpu, slices = zip(*timings, strict=True)
    return (
        f"{fmean(seconds):.2f} s on average, {max(seconds):.2f} s at most"
        f" ({fmean(cpu):.2f} and {max(cpu):.2f} s of CPU);"
        f" longest slice {1000 * max(slices):.0f} ms"
    )


def measure_hints(courses: list[list[Game]]) -> None:
    timings = []
    kinds: Counter[str] = Counter()
    for course in courses:
        for game in course[:-1:_EVERY]:
            hint, timing = timed(think_hint(game))
            assert hint
            timings.append(timing)
            kinds[hint.kind] += 1
    quiet = Score(1, [[float(kind == QUIET)] for kind in kinds.elements()])
    low, high = quiet.interval
    print(f"{len(timings)} hints: {describe(timings)}")
    print(f"No sharp reason: {quiet.share:.1%} (95% interval {low:.1%} to {high:.1%})")
    print("Reasons:", ", ".join(f"{kind} {times}" for kind, times in kinds.most_common()))


def measure_reviews(courses: list[list[Game]]) -> None:
    ends = sorted((course[-1] for course in courses), key=lambda game: -len(game.moves))
    for length in _REVIEWED_MOVES:
        followed = [finish(follow(g.start, g.moves[:length])) for g in ends[:_REVIEWED_GAMES]]
        timings = [timed(think_review(course))[1] for course in followed]
        print(f"Reviews of {len(followed[-1].moves)} to {length} moves: {describe(timings)}")


def main(game: str, players: int = 2, games: int = 20, seed: int = 1) -> None:
    seats: list[Difficulty] = ["medium"] * players
    courses = list(islice(bot_games(game, [seats], Random(seed)), games))
    find_hint(courses[0][0])  # loads the engine and its tables
    measure_hints(courses)
    measure_reviews(courses)


if __name__ == "__main__":
    typer.run(main)
