"""A checkers match at equal CPU time: `python -m benchmarks.checkers_match master "PEER"`."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import cycle, islice, takewhile
from pathlib import Path
from random import Random
from threading import Event
from typing import Annotated, cast

import typer

from benchmarks.rig.checkers_players import Metered, on_cpu_clock, usage
from pondside._bots.match.match import Match
from pondside._bots.match.openings import read_openings, varied_openings
from pondside._bots.match.report import report, tally
from pondside._cli.terminal import progress
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.checkers.referee import CheckersReferee
from pondside._rules.game import Game
from pondside._rules.move import Move
from pondside._rules.position import Outcome

_STANDSTILL = 30  # quiet moves in a row


class _Adjudicator(CheckersReferee):
    """Calls a draw when the sides have as many pieces, and only kings have moved for a while."""

    def after(self, move: Move) -> "_Adjudicator":
        onward = super().after(move)
        return _Adjudicator(onward.now, onward.quiet)

    def outcome(self) -> Outcome | None:
        is_stuck = len(self.quiet) >= _STANDSTILL and len(set(self.now.scores)) == 1
        return super().outcome() or (Outcome(None, "agreed") if is_stuck else None)


def _adjudicated(game: Game) -> Game:
    referee = cast("CheckersReferee", game.referee)
    return replace(game, referee=_Adjudicator(referee.now, referee.quiet))


def _openings(file: Path | None, count: int, random: Random) -> list[Game]:
    if not file:
        return list(islice(varied_openings(CheckersPosition.opening(), random), count))
    listed = read_openings(file.read_text(), CheckersPosition.game)
    return list(islice(cycle(random.sample(listed, len(listed))), count))


def main(
    a: str,
    b: str,
    games: int = 312,
    ms: int = 50,
    openings: Path | None = None,
    adjudicate: Annotated[bool, typer.Option(help=_Adjudicator.__doc__)] = False,
    jobs: Annotated[int, typer.Option(help="Games at a time.")] = 1,
    seed: int = 1,
) -> None:
    """A and B are each a difficulty, `random`, or a command that speaks the engine's lines."""
    starts = _openings(openings, games // 2, Random(seed))
    pairs = [(Metered(a, ms), Metered(b, ms)) for _ in range(jobs)]
    waiting = iter([*map(_adjudicated, starts)] if adjudicate else starts)
    whole, stop = Match(*pairs[0]), Event()

    def play(pair: tuple[Metered, Metered]) -> None:
        match = Match(*pair)
        match.a.seconds, match.b.seconds = whole.a.seconds, whole.b.seconds
        mine = takewhile(lambda _: not stop.is_set(), waiting)
        for result in match.play(mine, games, Random(f"{seed} {pairs.index(pair)}")):
            if result.forfeit:
                whole.forfeits[whole.score.games + result.seat] = result.forfeit
            if match.score.is_balanced:
                whole.score.by_opening.append(match.score.by_opening[-1])
                advance(tally(whole.score))

    with (
        on_cpu_clock,
        progress("Openings", len(starts)) as advance,
        ThreadPoolExecutor(jobs) as threads,
    ):
        try:
            list(threads.map(play, pairs))
        except KeyboardInterrupt:  # finish the openings in hand, and report
            stop.set()
    print(report(whole), *(usage(*copies) for copies in zip(*pairs, strict=True)), sep="\n")


if __name__ == "__main__":
    typer.run(main)
