"""Easy, Medium and Hard."""

from random import Random

from pondside._engines.chinese_checkers.board import PASS, ends, filled_by
from pondside._engines.chinese_checkers.evaluation import ONE_MOVE, need_after
from pondside._engines.chinese_checkers.homing import (
    careful_moves,
    gain_of,
    homing_moves,
    is_coasting,
    recent_low,
)
from pondside._engines.chinese_checkers.loading import load, referee_of, write_move
from pondside._engines.chinese_checkers.moves import generate
from pondside._engines.chinese_checkers.network import learned, plain
from pondside._engines.chinese_checkers.scores import WIN
from pondside._engines.chinese_checkers.search import Search
from pondside._engines.chinese_checkers.state import NOBODY, State
from pondside._engines.chinese_checkers.turns import shift
from pondside._engines.kernel import lean_kernel
from pondside._rules.chinese_checkers.position import holes_of
from pondside._rules.game import Game
from pondside._rules.move import Move

# How many turns in a row a bot may spend without getting nearer, before it is sent home.
_MEDIUM_PATIENCE = 1
_SEARCH_PATIENCE = 3

_EASY_JUMPS = 2
_EASY_SETTLES = 0.55  # how often it takes a step, whatever else there is
_MEDIUM_NOISE = ONE_MOVE // 10
_HARD_WHIM = ONE_MOVE // 2
_HARD_DEPTH = 2
_HARD_NODES = 100_000
_GLANCE_DEPTH = 3
_GLANCE_NODES = 20_000


def easy(game: Game, random: Random) -> Move:
    """Sees only short jumps, and often settles for a step. It tends to move from the back."""
    position = referee_of(game).now
    lead = position.distance(game.seat) - recent_low(game)[0]
    gains = {
        move: gain
        for move in careful_moves(position)
        if (gain := gain_of(position, move)) > lead and len(move.path) <= _EASY_JUMPS + 1
    }
    if not gains:
        return medium(game, random, patience=0)
    chosen = (min if random.random() < _EASY_SETTLES else max)(gains.values())
    moves = [move for move in gains if gains[move] == chosen]
    steps = position.lane(game.seat).steps
    return random.choices(moves, [2 ** steps[holes_of(move)[0]] for move in moves])[0]


@lean_kernel
def _need_after_two(state: State, first: int) -> int:
    """What the seat to move would need after this move and its best next one, if nobody replied."""
    seat, winner = state.seat, filled_by(state, first)
    if winner != NOBODY:
        return -WIN if winner == seat else WIN
    start, end = ends(first)
    shift(state, start, end)
    least = now = need_after(state, seat, PASS, False)
    for index in range(generate(state, 0)):
        least = min(least, need_after(state, seat, state.moves[0, index], False))
    shift(state, end, start)
    return (3 * least + now) // 4  # a gain now is surer than one next turn


def medium(game: Game, random: Random, patience: int = _MEDIUM_PATIENCE) -> Move:
    """Plans a move ahead, by the plain evaluation, and so sets up ladders for itself."""
    state = load(referee_of(game), plain())
    careful = careful_moves(referee_of(game).now)
    moves = [move for move in homing_moves(game, patience) if move in careful] or careful
    return min(
        moves,
        key=lambda move: _need_after_two(state, write_move(move)) + random.randrange(_MEDIUM_NOISE),
    )


def hard(game: Game, random: Random) -> Move:
    """Weighs the best reply, by the learned evaluation."""
    network, among = learned(game.players), moves_to_search(game)
    search = Search(referee_of(game), network, 0, random, among, _HARD_WHIM)
    search.run(_HARD_DEPTH, _HARD_NODES)
    return search.line[0]


def moves_to_search(game: Game, is_racing: bool = False) -> tuple[Move, ...]:
    """The homing moves, unless they miss a win or allow a loss. None of them means all moves.

    A bot that `is_racing` has its own way to find a short finish.
    """
    is_in_a_hurry = not is_racing and is_coasting(referee_of(game).now)
    if not (moves := homing_moves(game, 0 if is_in_a_hurry else _SEARCH_PATIENCE)):
        return ()
    free, bound = (Search(referee_of(game), plain(), 0, among=among) for among in ((), moves))
    for search in (free, bound):
        search.run(_GLANCE_DEPTH, _GLANCE_NODES)
    if free.is_winning and free.score > bound.score:
        return free.line[:1]
    return () if bound.is_losing else moves
