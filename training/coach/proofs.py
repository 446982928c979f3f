"""Finds every right answer to a puzzle, by a full search on the plain rules."""

from functools import lru_cache

from pondside._coach.checkers.skirmish import attack, begin, must_jump, taken
from pondside._coach.chinese_checkers.rows import gain, longest, turn_of
from pondside._coach.puzzles import Answers
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.chinese_checkers.board import is_filled
from pondside._rules.chinese_checkers.position import StarPosition, holes_of
from pondside._rules.move import Move

SHOT_OFFERS = 3


def shot_answers(position: CheckersPosition, pieces: int, offers: int = SHOT_OFFERS) -> Answers:
    """The moves that force a gain of `pieces`, each against the best defence."""
    answers: Answers = {}
    offers -= not must_jump(position)
    for move in position.moves if offers >= 0 else ():
        fight = begin(position, move, offers)
        if fight.gain < pieces:
            continue
        if len(fight.line) == 1:
            answers[move] = None
            continue
        reply = fight.line[1]
        onward, owed = position.after(move).after(reply), pieces - taken(move) + taken(reply)
        is_done = not attack(onward, offers).line
        answers[move] = None if is_done else (reply, shot_answers(onward, owed, offers))
    return answers


def ending_answers(position: CheckersPosition, moves: int) -> Answers:
    """The moves that win within `moves`, each against the defence that lasts longest."""
    answers: Answers = {}
    for move in position.moves:
        after = position.after(move)
        if not after.moves:
            answers[move] = None
        elif _loses_within(after, moves - 1):
            reply = max(after.moves, key=lambda each: moves_to_win(after.after(each), moves) or 0)
            answers[move] = (reply, ending_answers(after.after(reply), moves - 1))
    return answers


def moves_to_win(position: CheckersPosition, most: int) -> int | None:
    return next((moves for moves in range(1, most + 1) if _wins_within(position, moves)), None)


@lru_cache(maxsize=50_000)
def _wins_within(position: CheckersPosition, moves: int) -> bool:
    return moves > 0 and any(_loses_within(position.after(m), moves - 1) for m in position.moves)


def _loses_within(position: CheckersPosition, moves: int) -> bool:
    return all(moves and _wins_within(position.after(reply), moves) for reply in position.moves)


def jump_answers(position: StarPosition, rows: int) -> Answers:
    return {move: None for move in position.moves if gain(position, move) >= rows}


def home_answers(position: StarPosition, moves: int) -> Answers:
    """The moves that fill the target within `moves`, for a seat whose rival is out of the way."""
    answers: Answers = {}
    for move in _moves_in_time(position, moves):
        after = position.after(move)
        if is_filled(after.marbles, position.seat):
            answers[move] = None
        elif gets_home(turn_of(after, position.seat), moves - 1):
            reply = longest(after)
            answers[move] = (reply, home_answers(after.after(reply), moves - 1))
    return answers


@lru_cache(maxsize=20_000)
def gets_home(position: StarPosition, moves: int) -> bool:
    """Whether the seat to move can fill its target in `moves`, if the others stand still."""
    seat = position.seat
    return is_filled(position.marbles, seat) or any(
        gets_home(turn_of(position.after(move), seat), moves - 1)
        for move in _moves_in_time(position, moves)
    )


def _moves_in_time(position: StarPosition, moves: int) -> list[Move]:
    """A move fills at most one hole, so with none to spare it must fill one."""
    target = position.lane(position.seat).target
    spare = moves - len(target.difference(*position.marbles))
    if spare < 0:
        return []
    paths = ((move, holes_of(move)) for move in position.moves)
    return [m for m, path in paths if spare or (path[0] not in target and path[-1] in target)]
