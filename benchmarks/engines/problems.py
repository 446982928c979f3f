"""Who wins more of checkers' stated wins: `python -m benchmarks.engines.problems PEER FILE...`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import typer

from benchmarks.engines.players import Master, Peer
from pondside._bots.match.match import Match
from pondside._cli.files import read_text
from pondside._cli.terminal import progress
from pondside._rules.checkers.board import BLACK, RED
from pondside._rules.game import Game
from pondside._rules.pdn.reader import read_pdn

_WINNERS = {"1-0": BLACK, "0-1": RED}


def _stated_wins(files: list[Path]) -> Iterator[tuple[Game, int]]:
    for file in files:
        for record in read_pdn(read_text(file)):
            if record.start and (winner := _WINNERS.get(record.tags.get("Result", ""))):
                yield Game.begin(record.start), winner


def main(
    peer: str, files: list[Path], ms: int = 100, sample: int | None = None, seed: int = 1
) -> None:
    """Master and the peer each play the winning side of every problem against the other."""
    random, problems = Random(seed), list(_stated_wins(files))
    chosen = random.sample(problems, min(sample or len(problems), len(problems)))
    players = Master(ms), Peer(peer, ms)
    match = Match(*players)
    results = match.play((game for game, _ in chosen), 2 * len(chosen), random)
    tally: Counter[str] = Counter()
    try:
        with progress("Problems", len(chosen)) as advance:
            for _, winner in chosen:
                points = {
                    each.seat == winner: each.points for each in (next(results), next(results))
                }
                ours, theirs = points[True] == 1, points[False] == 0
                tally.update(played=1, master=ours, peer=theirs, both=ours and theirs)
                advance(f"{tally['master']} to {tally['peer']}")
    finally:
        results.close()
        print(
            f"Of {tally['played']} problems ({len(problems)} are stated wins), Master won"
            f" {tally['master']} and the peer {tally['peer']}; both won {tally['both']}.",
            *(f"Game {number} forfeited: {why}" for number, why in match.forfeits.items()),
            *(player.usage() for player in players),
            sep="\n",
        )


if __name__ == "__main__":
    typer.run(main)
