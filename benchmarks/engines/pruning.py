"""Is it safe to leave out backward moves? `python -m benchmarks.engines.pruning`

On the star, the search for two plays its twin that considers every move: at equal depth, which
shows what the pruning can miss, and at equal nodes, which shows whether it pays.
"""

from random import Random

from benchmarks.engines.match import play, random_openings
from benchmarks.engines.players import Metered
from pondside._engines.chinese_checkers.bots import moves_to_search
from pondside._engines.chinese_checkers.homing import gain_of
from pondside._engines.chinese_checkers.loading import referee_of
from pondside._engines.chinese_checkers.network import learned
from pondside._engines.chinese_checkers.search import Search
from pondside._engines.chinese_checkers.state import MOST_PLIES
from pondside._rules.chinese_checkers.board import ROW_LENGTHS
from pondside._rules.game import Game

_GAMES = 600
_DEPTH = 4
_NODES = 10_000


class Searcher(Metered):
    def __init__(self, prunes: bool, depth: int, nodes: int) -> None:
        super().__init__("pruned" if prunes else "unpruned")
        self._prunes, self._depth, self._nodes = prunes, depth, nodes
        self.backward_moves = 0

    def decide(self, game: Game, random: Random) -> str:
        referee = referee_of(game)
        search = Search(referee, learned(2), _NODES, random, moves_to_search(game))
        if not self._prunes:
            search.state.least_gain = -len(ROW_LENGTHS)
        search.run(self._depth, self._nodes)
        move = search.line[0]
        self.backward_moves += gain_of(referee.now, move) < 0
        return move


def main() -> None:
    for title, depth, nodes in (
        (f"At depth {_DEPTH}", _DEPTH, 1000 * _NODES),
        (f"At {_NODES:,} nodes", MOST_PLIES, _NODES),
    ):
        pruned, unpruned = Searcher(True, depth, nodes), Searcher(False, depth, nodes)
        openings = random_openings("chinese-checkers", 2, Random(1))
        print(title, play(pruned, unpruned, openings, _GAMES, seed=1), sep="\n")
        share = unpruned.backward_moves / len(unpruned.cpu_seconds)
        print(f"{share:.1%} of the unpruned search's moves went backward", flush=True)


if __name__ == "__main__":
    main()
