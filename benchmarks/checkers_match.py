"""A checkers match at equal CPU time: `python -m benchmarks.checkers_match master "PEER"`."""

from itertools import cycle
from pathlib import Path
from random import Random

import typer

from benchmarks.rig.checkers_players import Metered
from pondside._bots.match.match import Match
from pondside._bots.match.openings import read_openings, varied_openings
from pondside._bots.match.report import report, tally
from pondside._cli.terminal import progress
from pondside._rules.checkers.position import CheckersPosition


def main(
    a: str, b: str, games: int = 312, ms: int = 50, openings: Path | None = None, seed: int = 1
) -> None:
    """A and B are each a difficulty, `random`, or a command that speaks the engine's lines."""
    random, players = Random(seed), (Metered(a, ms), Metered(b, ms))
    starts = varied_openings(CheckersPosition.opening(), Random(seed))
    if openings:
        listed = read_openings(openings.read_text(), CheckersPosition.game)
        starts = cycle(random.sample(listed, len(listed)))
    match = Match(*players)
    try:
        with progress("Games", games) as advance:
            for _ in match.play(starts, games, random):
                advance(tally(match.score))
    finally:
        if match.score.games:
            print(report(match), *(player.usage for player in players), sep="\n")


if __name__ == "__main__":
    typer.run(main)
