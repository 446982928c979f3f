"""What makes every bot finish, whatever its evaluation thinks of an odd position."""

from pondside._engines.chinese_checkers.finish import FILLED, shortest_way
from pondside._engines.chinese_checkers.loading import load, read_move, referee_of
from pondside._engines.chinese_checkers.network import plain
from pondside._rules.chinese_checkers.board import is_filled
from pondside._rules.chinese_checkers.position import StarPosition, holes_of
from pondside._rules.game import Game
from pondside._rules.move import Move

_RECENT_TURNS = 12
_NODES = 150_000
_NEAR_THE_END = 4  # empty holes in the target


def recent_low(game: Game) -> tuple[int, int]:
    """The mover's lowest distance lately, and how many turns it has had since it got there."""
    position = referee_of(game).now
    steps = position.lane(game.seat).steps
    distances = [position.distance(game.seat)]
    for move in game.moves[-game.players :: -game.players][:_RECENT_TURNS]:
        holes = holes_of(move)
        distances.append(distances[-1] + (steps[holes[0]] - steps[holes[-1]] if holes else 0))
    low = min(distances)
    return low, max(turn for turn, distance in enumerate(distances) if distance == low)


def homing_move(game: Game, patience: int) -> Move | None:
    """The move to play instead of the bot's own, if any.

    That is the start of the shortest finish, when one is in sight. Otherwise, after `patience`
    turns without getting nearer, it is the start of the shortest way to get nearer.
    """
    position = referee_of(game).now
    low, idle_turns = recent_low(game)
    goals = [low - 1] if idle_turns >= patience and low > 0 else []
    if len(position.lane(game.seat).target.difference(*position.marbles)) <= _NEAR_THE_END:
        goals.insert(0, FILLED)
    for goal in goals:
        if way := shortest_way(load(referee_of(game), plain()), goal, _NODES):
            return read_move(position, way[0])
    return None


def careful_moves(position: StarPosition) -> tuple[Move, ...]:
    """The moves that hand no rival a win, or all of them if there are none."""
    own = position.marbles[position.seat - 1]
    moves = position.moves
    for rival in range(1, position.players + 1):
        target = position.lane(rival).target
        if rival != position.seat and len(target.difference(*position.marbles)) <= 2:
            is_helping = not target.isdisjoint(own)
            moves = tuple(m for m in moves if not _hands_over(position, m, rival, is_helping))
    return moves or position.moves


def _hands_over(position: StarPosition, move: Move, rival: int, is_helping: bool) -> bool:
    """Whether a move fills a rival's target, or lets it be filled round the mover's marbles."""
    after = position.after(move)
    if is_filled(after.marbles, position.seat):
        return False
    empty = after.lane(rival).target.difference(*after.marbles)
    if len(empty) != 1 or not is_helping:
        return is_filled(after.marbles, rival)
    outside = set(after.marbles[rival - 1]) - after.lane(rival).target
    return any(empty <= after.landings(hole).keys() for hole in outside)
