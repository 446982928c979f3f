"""What makes every bot finish, whatever its evaluation thinks of an odd position."""

from pondside._engines.chinese_checkers.finish import FILLED, shortest_way
from pondside._engines.chinese_checkers.loading import load, read_move, referee_of
from pondside._engines.chinese_checkers.network import plain
from pondside._rules.chinese_checkers.board import is_filled
from pondside._rules.chinese_checkers.position import StarPosition, holes_of
from pondside._rules.game import Game
from pondside._rules.move import Move

_RECENT_TURNS = 12
_NODES = 250_000
_FAR_AHEAD = 25  # steps
_NEAR_THE_END = 5  # marbles in the target


def gain_of(position: StarPosition, move: Move) -> int:
    """How much lower a move of the seat to move makes its distance."""
    steps, holes = position.lane(position.seat).steps, holes_of(move)
    return steps[holes[0]] - steps[holes[-1]] if holes else 0


def recent_low(game: Game) -> tuple[int, int]:
    """The mover's lowest distance lately, and how many turns it has had since it got there."""
    position = referee_of(game).now
    distances = [position.distance(game.seat)]
    for move in game.moves[-game.players :: -game.players][:_RECENT_TURNS]:
        distances.append(distances[-1] + gain_of(position, move))
    low = min(distances)
    return low, max(turn for turn, distance in enumerate(distances) if distance == low)


def is_coasting(position: StarPosition) -> bool:
    """Whether the seat to move is near the end and far ahead, with nothing to do but go home."""
    distances = [position.distance(seat) for seat in range(1, position.players + 1)]
    distance = distances.pop(position.seat - 1)
    return _is_near_the_end(position) and min(distances) >= distance + _FAR_AHEAD


def _is_near_the_end(position: StarPosition) -> bool:
    return position.scores[position.seat - 1] >= _NEAR_THE_END


def homing_moves(game: Game, patience: int) -> tuple[Move, ...]:
    """The moves that a bot must choose among, or none if it is free.

    After `patience` turns in a row without getting nearer it must get nearer, by the shortest way.
    Near the end, one such turn puts it on the shortest finish, if that can be found.
    """
    referee = referee_of(game)
    position = referee.now
    low, idle_turns = recent_low(game)
    if (
        idle_turns >= min(patience, 1)
        and _is_near_the_end(position)
        and (way := shortest_way(load(referee, plain()), FILLED, _NODES))
    ):
        return (read_move(position, way[0]),)
    if idle_turns < patience or low == 0:
        return ()
    lead = position.distance(game.seat) - low
    if nearer := tuple(move for move in position.moves if gain_of(position, move) > lead):
        return nearer
    way = shortest_way(load(referee, plain()), low - 1, _NODES)
    return (read_move(position, way[0]),) if way else ()


def careful_moves(position: StarPosition) -> tuple[Move, ...]:
    """The moves that hand no rival a win, or all of them if there are none."""
    moves = position.moves
    for rival in range(1, position.players + 1):
        target = position.lane(rival).target
        if rival != position.seat and len(target.difference(*position.marbles)) <= 2:
            moves = tuple(move for move in moves if not _hands_over(position, move, rival))
    return moves or position.moves


def _hands_over(position: StarPosition, move: Move, rival: int) -> bool:
    """Whether a move fills a rival's target, or lets it be filled round the mover's marbles."""
    after = position.after(move)
    if is_filled(after.marbles, position.seat):
        return False
    target = after.lane(rival).target
    empty = target.difference(*after.marbles)
    if len(empty) != 1 or target.isdisjoint(after.marbles[position.seat - 1]):
        return is_filled(after.marbles, rival)
    outside = set(after.marbles[rival - 1]) - target
    return any(empty <= after.landings(hole).keys() for hole in outside)
