"""Master: which search suits a position, and when to report and to stop."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from random import Random

from pondside._engines.chinese_checkers.board import PASS
from pondside._engines.chinese_checkers.bots import moves_to_search
from pondside._engines.chinese_checkers.evaluation import ONE_MOVE, TURN, need_after
from pondside._engines.chinese_checkers.finish import FILLED, shortest_way
from pondside._engines.chinese_checkers.habits import greedy_rivals
from pondside._engines.chinese_checkers.loading import load, name_ends, referee_of, write_move
from pondside._engines.chinese_checkers.network import learned
from pondside._engines.chinese_checkers.race import armies_have_passed, beam
from pondside._engines.chinese_checkers.scores import PROVEN
from pondside._engines.chinese_checkers.search import Search
from pondside._engines.chinese_checkers.state import State
from pondside._engines.engine import SLICE_SECONDS, Analysis, Budget
from pondside._rules.errors import RulesError
from pondside._rules.game import Game
from pondside._rules.move import Move

NODES_A_SECOND = 12_000_000

_STEP_NODES = 150_000  # between looks at the clock
_REPORT_SECONDS = SLICE_SECONDS - _STEP_NODES / NODES_A_SECOND
_FEWEST_STEP_NODES = 5_000
_SLOWEST = 4  # late in a game, one step's nodes can take this many times as long as the last's
_ENDLESS = 1 << 50

_RACE_CHECK_SHARE = 8  # of a race's nodes, one part in this many looks for a proven end
_BEAM_WIDTHS = (8, 32, 128, 512, 2048, 4096)
_RIVALS_BEAM_WIDTH = 32
_NODES_A_BEAM_LINE = 60
_LONGEST_RACE = 40


class _Master:
    """One search. `think` improves `opinion`, and yields every few milliseconds."""

    def __init__(
        self, game: Game, budget: Budget, random: Random | None, among: Sequence[Move]
    ) -> None:
        self._game, self._clock = game, budget.clock
        self._most_nodes = _ENDLESS if budget.nodes is None else budget.nodes
        self._began, self._seconds = budget.clock(), budget.seconds
        referee, network = referee_of(game), learned(game.players)
        self._race = load(referee, network) if armies_have_passed(referee.now) else None
        self._among = among or moves_to_search(game, is_racing=self._race is not None)
        nodes = min(self._most_nodes, int((self._seconds or _ENDLESS) * NODES_A_SECOND))
        self._search = Search(referee, network, nodes, random, self._among)
        if game.players > 2:
            self._search.state.is_greedy[greedy_rivals(game)] = 1
        self._race_opinion: Analysis | None = None

    @property
    def nodes(self) -> int:
        return int(self._search.state.nodes + (0 if self._race is None else self._race.nodes))

    @property
    def nodes_left(self) -> int:
        nodes = self.nodes
        if self._seconds is None:
            return self._most_nodes - nodes
        # The pace so far, which starts from the usual one: this machine may be slow, or busy.
        spent = self._clock() - self._began
        pace = (nodes + _STEP_NODES) / (spent + _STEP_NODES / NODES_A_SECOND)
        return min(self._most_nodes - nodes, int((self._seconds - spent) * pace))

    @property
    def opinion(self) -> Analysis:
        if self._race_opinion:
            return replace(self._race_opinion, nodes=self.nodes)
        return Analysis(self._search.line, self._search.score, self._search.depth, self.nodes)

    def think(self) -> Iterator[None]:
        if self._race is not None:
            yield from self._deepen(self._nodes_for_a_check())
            if self._search.score <= PROVEN:
                yield from self._run_race(self._race)
        if not self._race_opinion:
            yield from self._deepen(_ENDLESS)

    def _nodes_for_a_check(self) -> int:
        return min(self.nodes_left // _RACE_CHECK_SHARE, _STEP_NODES)

    def _deepen(self, nodes: int) -> Iterator[None]:
        parts = 2 if self._seconds is None else _SLOWEST
        while not self._search.is_done and self.nodes < nodes:
            step = min(self.nodes_left // parts, nodes - self.nodes, _STEP_NODES)
            self._search.step(max(step, _FEWEST_STEP_NODES))
            yield

    def _run_race(self, state: State) -> Iterator[None]:
        """Look for ever shorter finishes with ever wider beams, until one is proven shortest."""
        rival_need, replies = yield from _rivals(state)
        first_moves, longest = sorted(set(map(write_move, self._among))), _LONGEST_RACE
        for width in _BEAM_WIDTHS:
            if self._race_opinion and width * longest * _NODES_A_BEAM_LINE > self.nodes_left:
                return
            finish = yield from beam(state, width, longest, first_moves)
            if not finish and not self._race_opinion:
                return
            if finish:
                shorter = shortest_way(state, FILLED, self._nodes_for_a_check(), len(finish) - 1)
                finish = shorter if shorter and not first_moves else finish
                lead = rival_need - len(finish) * ONE_MOVE + TURN
                score = self._search.score if self._search.score < -PROVEN else lead
                line = _take_turns(self._game, finish, replies)
                self._race_opinion, longest = Analysis(line, score, len(finish), 0), len(finish) - 1
                if finish is shorter or shorter == []:
                    return


def _rivals(state: State) -> Generator[None, None, tuple[int, list[int]]]:
    """What the average rival needs, and its way home if there is only one."""
    me, finish = int(state.seat), []
    needs = [need_after(state, seat, PASS, False) for seat in range(state.players) if seat != me]
    if state.players == 2:
        state.seat = 1 - me
        finish = yield from beam(state, _RIVALS_BEAM_WIDTH, _LONGEST_RACE)
        state.seat = me
    return len(finish) * ONE_MOVE or sum(needs) // len(needs), finish


def _take_turns(game: Game, finish: list[int], replies: list[int]) -> tuple[Move, ...]:
    """Two ways home as one line, for as long as neither gets in the other's way."""
    played = len(game.moves)
    for move in [*chain.from_iterable(zip(finish, replies, strict=False))] or finish[:1]:
        try:
            game = game.play(name_ends(move))
        except RulesError:
            break
    return game.moves[played:]


def search(
    game: Game, budget: Budget, random: Random | None = None, among: Sequence[Move] = ()
) -> Iterator[Analysis]:
    slice_start = budget.clock()
    master = _Master(game, budget, random, among)
    for _ in master.think():
        if master.nodes_left <= 0:
            break
        if budget.clock() - slice_start > _REPORT_SECONDS:
            yield master.opinion
            slice_start = budget.clock()
    yield master.opinion
