"""The Chinese Checkers matches: `python -m benchmarks.chinese_checkers.strength [ROW ...]`."""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean

from benchmarks.chinese_checkers.players import Greedy, Master, Metered, Peer, Quick
from pondside._bots.difficulty import read_difficulty
from pondside._bots.match.match import Match
from pondside._bots.match.openings import varied_openings
from pondside._cli.terminal import progress
from pondside._engines.chinese_checkers.loading import referee_of
from pondside._rules.chinese_checkers.board import LANES
from pondside._rules.chinese_checkers.position import StarPosition
from pondside._rules.game import Game

# A's name, B's name, the table's size and the number of games.
ROWS = {
    "peer": ("master", "peer", 2, 300),
    "greedy-2": ("master", "greedy", 2, 100),
    "greedy-3": ("master", "greedy", 3, 48),
    "greedy-4": ("master", "greedy", 4, 48),
    "greedy-6": ("master", "greedy", 6, 48),
    "master": ("master", "hard", 2, 60),
    "hard": ("hard", "medium", 2, 200),
    "medium": ("medium", "easy", 2, 200),
    "easy": ("easy", "greedy", 2, 400),
    "easy-home": ("easy", "waiting greedy", 2, 400),
}


def openings(players: int, random: Random) -> Iterator[Game]:
    """For two, no marble starts in a side point: some programs do not know those holes."""
    sides = {hole for lane in LANES[6] if lane not in LANES[2] for hole in lane.home}
    for game in varied_openings(StarPosition.opening(players), random):
        if players > 2 or all(map(sides.isdisjoint, referee_of(game).now.marbles)):
            yield game


def play(a: Metered, b: Metered, players: int, games: int, seed: int) -> str:
    match, random = Match(a, b), Random(seed)
    endings: Counter[str] = Counter()
    rounds = []
    with progress("games", games) as advance:
        for result in match.play(openings(players, Random(seed)), games, random):
            endings[result.game.outcome.reason if result.game.outcome else "forfeit"] += 1
            rounds.append(len(result.game.moves) / players)
            advance(f"{match.score.share:.1%}")
    low, high = match.score.interval
    cpu = " and ".join(f"{1000 * fmean(side.cpu_seconds):.1f}" for side in (a, b))
    return (
        f"{a.name} against {b.name}, {players} players: {match.score.count(1)} of {games},"
        f" {match.score.share:.1%} (95% interval {low:.1%} to {high:.1%});"
        f" {cpu} ms of CPU a move; {fmean(rounds):.0f} rounds a game, {max(rounds):.0f} at most;"
        f" endings {dict(endings)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; or all")
    parser.add_argument("--peer", help="a command that speaks the lines of `pondside engine`")
    parser.add_argument("--ms", type=int, default=50, help="CPU time a move, for Master and a peer")
    parser.add_argument("--games", type=int, help="instead of each row's own number")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rows = options.rows or [row for row in ROWS if row != "peer" or options.peer]
    if unknown := set(rows) - ROWS.keys():
        parser.error(f"There is no row {min(unknown)}.")
    if "peer" in rows and not options.peer:
        parser.error("The row 'peer' needs --peer.")

    def player(name: str) -> Metered:
        if name in ("easy", "medium", "hard"):
            return Quick(read_difficulty(name))
        if name == "peer":
            return Peer(options.peer, options.ms)
        return Master(options.ms) if name == "master" else Greedy(waits=name != "greedy")

    for row in rows:
        a, b, players, games = ROWS[row]
        print(play(player(a), player(b), players, options.games or games, options.seed), flush=True)


if __name__ == "__main__":
    main()
