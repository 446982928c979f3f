"""Who wins more of checkers' stated wins: `python -m benchmarks.engines.problems PEER FILE...`."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from benchmarks.engines.players import Master, Peer
from pondside._bots.match.match import Match, Result
from pondside._cli.files import read_text
from pondside._rules.checkers.board import BLACK, RED
from pondside._rules.game import Game
from pondside._rules.pdn.reader import read_pdn

_WINNERS = {"1-0": BLACK, "0-1": RED}


def _stated_wins(files: list[Path]) -> Iterator[tuple[Game, int]]:
    for file in files:
        for record in read_pdn(read_text(file)):
            if record.start and (winner := _WINNERS.get(record.tags.get("Result", ""))):
                yield Game.begin(record.start), winner


def _ending(result: Result, won: bool) -> str:
    return f"{'won' if won else 'failed'} in {len(result.game.moves)}"


def main(
    peer: str,
    files: list[Path],
    ms: int = 100,
    first: Annotated[int, typer.Option(help="Of the shuffled problems, to run a part.")] = 1,
    last: int | None = None,
    seed: int = 1,
) -> None:
    """Master and the peer each play the winning side of every problem against the other."""
    random, problems = Random(seed), list(_stated_wins(files))
    chosen = random.sample(problems, len(problems))[first - 1 : last]
    players = Master(ms), Peer(peer, ms)
    match = Match(*players)
    tally: Counter[str] = Counter()
    games = match.play((game for game, _ in chosen), 2 * len(chosen), random)
    with suppress(KeyboardInterrupt), closing(games):
        for number, (game, winner) in enumerate(chosen, first):
            attack, defence = sorted((next(games), next(games)), key=lambda r: r.seat != winner)
            ours, theirs = attack.points == 1, defence.points == 0
            tally.update(played=1, master=ours, peer=theirs, both=ours and theirs)
            endings = f"Master {_ending(attack, ours)}, the peer {_ending(defence, theirs)}"
            print(f"{number}. {game.position}: {endings}", flush=True)
    print(
        f"Of {tally['played']} problems ({len(problems)} are stated wins), Master won"
        f" {tally['master']} and the peer {tally['peer']}; both won {tally['both']}.",
        *(f"Game {number} forfeited: {why}" for number, why in match.forfeits.items()),
        *(player.usage() for player in players),
        sep="\n",
    )


if __name__ == "__main__":
    typer.run(main)
