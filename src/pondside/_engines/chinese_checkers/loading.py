"""From the rules' positions to the kernels' state, and from the kernels' moves back."""

from collections.abc import Iterable
from functools import cache

from pondside._engines.chinese_checkers import board
from pondside._engines.chinese_checkers.grids import CELL_OF, CELLS, HOLE_OF, bitboards
from pondside._engines.chinese_checkers.network import Network
from pondside._engines.chinese_checkers.state import NOBODY, State, new_state
from pondside._engines.chinese_checkers.turns import put
from pondside._rules.chinese_checkers.board import HOLES, LANES, MARBLES, NAMES, PLACES, Lane
from pondside._rules.chinese_checkers.position import StarPosition, holes_of
from pondside._rules.chinese_checkers.referee import StarReferee
from pondside._rules.game import Game
from pondside._rules.move import PASS, Move

_LEAST_GAIN = 0  # sideways moves are searched


def referee_of(game: Game) -> StarReferee:
    assert isinstance(game.referee, StarReferee)
    return game.referee


@cache
def view_from(lane: Lane) -> tuple[int, ...]:
    """Where each hole lies once the board is turned to put this lane's home at the bottom."""
    middle = PLACES[len(HOLES) // 2][0]
    places = list(PLACES)
    while places[lane.home_tip] != PLACES[-1]:  # a sixth of a turn
        places = [(middle + (x + y - middle) // 2, (x - 3 * (y - middle)) // 2) for y, x in places]
    return tuple(map(PLACES.index, places))


@cache
def _empty_board(players: int) -> State:
    state = new_state()
    state.players, state.least_gain = players, _LEAST_GAIN
    state.empty = bitboards(HOLES)
    state.aimed_at_by = NOBODY
    for seat, lane in enumerate(LANES[players]):
        state.steps[seat, CELL_OF] = lane.steps
        state.seen_as[seat, CELL_OF] = view_from(lane)
        state.aimed_at_by[[CELL_OF[hole] for hole in lane.target]] = seat
        state.targets[seat] = bitboards(lane.target)
        state.distance[seat] = lane.distance(())
        state.vacant[seat] = MARBLES
    return state


def load(referee: StarReferee, network: Network) -> State:
    position = referee.now
    state = new_state(like=_empty_board(position.players))
    for name, part in network._asdict().items():
        state[name] = part
    state.sums = network.biases
    for seat, own in enumerate(position.marbles):
        for hole in own:
            put(state, seat, CELL_OF[hole])
    state.seat = position.seat - 1
    state.lowest[: position.players] = referee.lowest
    state.turns, state.idle_turns = referee.turns, referee.idle_turns
    return state


def write_move(move: Move) -> int:
    holes = holes_of(move)
    return CELL_OF[holes[0]] << board.CELL_BITS | CELL_OF[holes[-1]] if holes else board.PASS


def name_ends(move: int) -> str:
    """A move other than a pass, as its two ends."""
    return "-".join(NAMES[HOLE_OF[cell]] for cell in divmod(move, CELLS))


def read_move(position: StarPosition, move: int) -> Move:
    if move == board.PASS:
        return PASS
    start, end = divmod(int(move), CELLS)
    return position.landings(HOLE_OF[start])[HOLE_OF[end]]


def read_line(position: StarPosition, line: Iterable[int]) -> tuple[Move, ...]:
    """Moves of each seat in turn."""
    moves = []
    for move in line:
        moves.append(read_move(position, move))
        position = position.after(moves[-1])
    return tuple(moves)


def read_solo(position: StarPosition, line: Iterable[int]) -> tuple[Move, ...]:
    """Moves of the seat to move alone."""
    moves = []
    for move in line:
        moves.append(read_move(position, move))
        position = StarPosition(position.after(moves[-1]).marbles, position.seat)
    return tuple(moves)
