"""A search of one position, taken a step at a time."""

from collections.abc import Sequence
from random import Random

from pondside._engines.chinese_checkers import root
from pondside._engines.chinese_checkers.crowd import LIKELY_WIN
from pondside._engines.chinese_checkers.loading import load, read_line, write_move
from pondside._engines.chinese_checkers.moves import generate
from pondside._engines.chinese_checkers.network import Network
from pondside._engines.chinese_checkers.scores import PROVEN, WIN
from pondside._engines.chinese_checkers.state import MOST_PLIES
from pondside._engines.chinese_checkers.table import new_table
from pondside._rules.chinese_checkers.referee import StarReferee
from pondside._rules.move import Move

_WHIM_BITS = 16
_AS_GOOD, _AS_GOOD_IN_THE_OPENING = 3, 20
_OPENING_ROUNDS = 3


class Search:
    """It starts at depth 1. A depth is a ply for two players, and a round for more."""

    def __init__(
        self,
        referee: StarReferee,
        network: Network,
        nodes: int,
        random: Random | None = None,
        among: Sequence[Move] = (),
        most_whim: int = _AS_GOOD,
    ) -> None:
        """`nodes` is about how many it will search, to size its table.

        With `random`, it may pick a move that scores up to `most_whim` less than the best.
        """
        self._position = referee.now
        self._is_duel = self._position.players == 2
        self._table = new_table(nodes if self._is_duel else 0)
        self.state = load(referee, network)
        self.state.whim = random.getrandbits(_WHIM_BITS) if random else 0
        is_opening = referee.turns < _OPENING_ROUNDS * self._position.players
        self.state.most_whim = max(most_whim, _AS_GOOD_IN_THE_OPENING if is_opening else 0)
        count = generate(self.state, 0)
        if moves := sorted(set(map(write_move, among))):
            count = len(moves)
            self.state.moves[0, :count] = moves
        root.begin(self.state, self._table, count)

    @property
    def depth(self) -> int:
        return int(self.state.depth)

    @property
    def score(self) -> int:
        return int(self.state.score)

    @property
    def line(self) -> tuple[Move, ...]:
        return read_line(self._position, self.state.lines[0, : self.state.line_ends[0]])

    @property
    def is_winning(self) -> bool:
        """Whether it sees the game's end, in its favour."""
        return self.score > (PROVEN if self._is_duel else LIKELY_WIN // 2)

    @property
    def is_losing(self) -> bool:
        return self.score < -(PROVEN if self._is_duel else LIKELY_WIN // 2)

    @property
    def is_done(self) -> bool:
        """Whether searching deeper is impossible, or could tell no more."""
        plies = self.depth * (1 if self._is_duel else self._position.players)
        return plies >= MOST_PLIES - 2 or WIN - abs(self.score) <= self.depth

    def step(self, nodes: int) -> None:
        """Search until the next depth is done, or for about this many nodes."""
        self.state.node_limit = self.state.nodes + nodes
        root.deepen(self.state, self._table)

    def run(self, depth: int, nodes: int) -> None:
        """Search to a depth, unless the nodes run out first."""
        while self.depth < depth and self.state.nodes < nodes and not self.is_done:
            self.step(nodes - self.state.nodes)
