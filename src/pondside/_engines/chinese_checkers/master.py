"""Master: which search suits a position, and when to report and to stop."""

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from random import Random

from pondside._engines.chinese_checkers.board import PASS
from pondside._engines.chinese_checkers.bots import safe_homing_move
from pondside._engines.chinese_checkers.evaluation import ONE_MOVE, TURN, need_after
from pondside._engines.chinese_checkers.finish import FILLED, shortest_way
from pondside._engines.chinese_checkers.loading import load, read_solo, referee_of, write_move
from pondside._engines.chinese_checkers.network import Network, learned
from pondside._engines.chinese_checkers.race import armies_have_passed, beam
from pondside._engines.chinese_checkers.scores import PROVEN
from pondside._engines.chinese_checkers.search import Search
from pondside._engines.chinese_checkers.state import State
from pondside._engines.engine import SLICE_SECONDS, Analysis, Budget
from pondside._rules.game import Game
from pondside._rules.move import Move

NODES_A_SECOND = 15_000_000

_STEP_NODES = 150_000  # between looks at the clock
_FEWEST_STEP_NODES = 5_000
_ENDLESS = 1 << 50

_RACE_CHECK_SHARE = 8  # of a race's nodes, one part in this many looks for a proven end
_BEAM_WIDTHS = (8, 32, 128, 512, 2048, 4096)
_NODES_A_BEAM_LINE = 60
_LONGEST_RACE = 40


class _Master:
    """One search. `think` improves `opinion`, and yields every few milliseconds."""

    def __init__(
        self,
        game: Game,
        budget: Budget,
        random: Random | None,
        among: Sequence[Move],
        clock: Callable[[], float],
        network: Network,
    ) -> None:
        self._game, self._among, self._clock, self._network = game, among, clock, network
        self._most_nodes = _ENDLESS if budget.nodes is None else budget.nodes
        self._deadline = None if budget.seconds is None else clock() + budget.seconds
        self._nodes_elsewhere = 0
        self._race: Analysis | None = None
        self._homing: Move | None = None
        self._search = Search(referee_of(game), network, self._nodes_for_time(), random, among)

    def _nodes_for_time(self) -> int:
        if self._deadline is None:
            return self._most_nodes
        return min(self._most_nodes, int((self._deadline - self._clock()) * NODES_A_SECOND))

    @property
    def nodes(self) -> int:
        return int(self._search.state.nodes) + self._nodes_elsewhere

    @property
    def nodes_left(self) -> int:
        return min(self._most_nodes - self.nodes, self._nodes_for_time())

    @property
    def opinion(self) -> Analysis:
        search = self._search
        if self._race:
            return replace(self._race, nodes=self.nodes)
        line = search.line
        if self._homing and self._homing != line[0] and not search.is_winning:
            line = (self._homing,)
        return Analysis(line, search.score, search.depth, self.nodes)

    def think(self) -> Iterator[None]:
        search = self._search
        if not self._among:
            self._homing = safe_homing_move(self._game)
        if armies_have_passed(referee_of(self._game).now):
            yield from self._deepen(min(self.nodes_left // _RACE_CHECK_SHARE, _STEP_NODES))
            if search.score <= PROVEN:
                yield from self._run_race()
        if not self._race:
            yield from self._deepen(_ENDLESS)

    def _deepen(self, nodes: int) -> Iterator[None]:
        while not self._search.is_done and self.nodes < nodes:
            step = min(self.nodes_left // 2, nodes - self.nodes, _STEP_NODES)
            self._search.step(max(step, _FEWEST_STEP_NODES))
            yield

    def _run_race(self) -> Iterator[None]:
        """Look for ever shorter finishes, with ever wider beams."""
        referee = referee_of(self._game)
        state = load(referee, self._network)
        rival_need = yield from self._least_rival_need(state)
        first_moves, longest = sorted(set(map(write_move, self._among))), _LONGEST_RACE
        for width in _BEAM_WIDTHS:
            if self._race and width * longest * _NODES_A_BEAM_LINE > self.nodes_left:
                return
            if finish := (yield from self._count(state, beam(state, width, longest, first_moves))):
                longest = len(finish) - 1
                score = rival_need - len(finish) * ONE_MOVE + TURN
                score = self._search.score if self._search.score < -PROVEN else score
                self._race = Analysis(read_solo(referee.now, finish[:1]), score, len(finish), 0)
                nodes = min(self.nodes_left // _RACE_CHECK_SHARE, _STEP_NODES)
                if shortest_way(state, FILLED, nodes, longest) == []:
                    return
            elif not self._race:
                return

    def _least_rival_need(self, state: State) -> Generator[None, None, int]:
        me = int(state.seat)
        rivals = [seat for seat in range(state.players) if seat != me]
        need, rival = min((need_after(state, seat, PASS, False), seat) for seat in rivals)
        if state.players == 2:
            state.seat = rival
            finish = yield from self._count(state, beam(state, _BEAM_WIDTHS[1], _LONGEST_RACE))
            need, state.seat = len(finish) * ONE_MOVE or need, me
        return need

    def _count(
        self, state: State, steps: Generator[None, None, list[int]]
    ) -> Generator[None, None, list[int]]:
        """Run a beam, keeping count of its nodes."""
        while True:
            try:
                next(steps)
            except StopIteration as stop:
                return list(stop.value)
            finally:
                self._nodes_elsewhere = int(state.nodes)
            yield


def search(
    game: Game,
    budget: Budget,
    random: Random | None = None,
    among: Sequence[Move] = (),
    clock: Callable[[], float] = time.perf_counter,
    network: Network | None = None,
) -> Iterator[Analysis]:
    """`clock` and `network` are for matches: CPU time, and weights that are on trial."""
    slice_start = clock()
    master = _Master(game, budget, random, among, clock, network or learned(game.players))
    for _ in master.think():
        if master.nodes_left <= 0:
            break
        if clock() - slice_start > SLICE_SECONDS * 0.8:
            yield master.opinion
            slice_start = clock()
    yield master.opinion
