"""Easy, Medium and Hard."""

from random import Random

from pondside._engines.chinese_checkers.board import PASS, ends, filled_by
from pondside._engines.chinese_checkers.evaluation import ONE_MOVE, need_after
from pondside._engines.chinese_checkers.homing import careful_moves, homing_move, recent_low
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
_EASY_SETTLES = 0.4  # how often it takes a step, whatever else there is
_MEDIUM_NOISE = ONE_MOVE // 10
_HARD_DEPTH = 2
_HARD_NODES = 100_000


def easy(game: Game, random: Random) -> Move:
    """Sees only short jumps, and often settles for a step. It tends to move from the back."""
    position = referee_of(game).now
    steps = position.lane(game.seat).steps
    needed = position.distance(game.seat) - recent_low(game)[0] + 1
    gains = {
        move: steps[holes[0]] - steps[holes[-1]] if holes else 0
        for move in careful_moves(position)
        if len(holes := holes_of(move)) <= _EASY_JUMPS + 1
    }
    forward = [move for move in gains if gains[move] >= needed]
    if not forward:
        return medium(game, random, patience=0)
    settle_for = min if random.random() < _EASY_SETTLES else max
    chosen = settle_for(gains[move] for move in forward)
    choices = [move for move in forward if gains[move] == chosen]
    return random.choices(choices, [2 ** steps[holes_of(move)[0]] for move in choices])[0]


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
    moves = careful_moves(referee_of(game).now)
    if (homing := homing_move(game, patience)) and homing in moves:
        return homing
    return min(
        moves,
        key=lambda move: _need_after_two(state, write_move(move)) + random.randrange(_MEDIUM_NOISE),
    )


def hard(game: Game, random: Random) -> Move:
    """Weighs the best reply, by the learned evaluation."""
    search = Search(referee_of(game), learned(game.players), _HARD_NODES, random)
    search.run(_HARD_DEPTH, _HARD_NODES)
    return (not search.is_winning and safe_homing_move(game)) or search.line[0]


def safe_homing_move(game: Game) -> Move | None:
    """The homing move of a bot that searches, unless a rival could answer it with a win."""
    if move := homing_move(game, _SEARCH_PATIENCE):
        search = Search(referee_of(game), plain(), 0, among=[move])
        search.run(2, _HARD_NODES)
        return None if search.is_losing else move
    return None
