"""Looks at a position of a bots' game, and makes a puzzle of it if it is a good one."""

from collections.abc import Callable
from itertools import pairwise
from typing import cast

from pondside._coach.checkers.skirmish import attack, must_jump, taken
from pondside._coach.chinese_checkers.rows import gain, longest, rows_of, turn_of
from pondside._coach.hints import analyse
from pondside._coach.puzzles import Answers, Puzzle
from pondside._coach.thought import finish
from pondside._engines.checkers.scores import MAN, SURE, moves_to_end
from pondside._engines.chinese_checkers.engine import shortest_finish
from pondside._engines.engine import Budget
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.chinese_checkers.board import MARBLES
from pondside._rules.chinese_checkers.position import StarPosition, holes_of
from pondside._rules.game import Game
from pondside._rules.move import Move
from training.coach import proofs

Finder = Callable[[Game], Puzzle | None]

_GLANCE, _CHECK = Budget(nodes=10_000), Budget(nodes=300_000)
_CLEARLY_WORSE = MAN // 4  # about ten points of winning chances
_MOST_FIRST_ANSWERS = 2
_MOST_ANSWERS = 40  # in the whole tree
_FEWEST_CHOICES = 4
_ENDING_PIECES = 7
_CLEAR_ROWS = 3  # between the armies, so that neither can use the other


def shot(game: Game) -> Puzzle | None:
    position = cast("CheckersPosition", game.position)
    if must_jump(position) or len(position.moves) < _FEWEST_CHOICES:
        return None
    fight = attack(position, proofs.SHOT_OFFERS)
    own, rival = position.scores[game.seat - 1], position.scores[2 - game.seat]
    if fight.gain <= 0 or abs(own - rival) > 1:
        return None
    answers = proofs.shot_answers(position, fight.gain)
    fresh = Game.begin(position)
    if not _is_tidy(answers) or not _master_agrees(fresh, answers):
        return None
    if finish(analyse(fresh, _CHECK)).score < _CLEARLY_WORSE * min(own - rival + fight.gain, 1):
        return None  # the pieces do not stay won
    offers = sum(not taken(move) for move in fight.line[::2])
    stars = 3 if offers > 1 else 2 if len(fight.line) > 3 or len(position.moves) > 8 else 1
    return Puzzle("shot", stars, str(position), fight.gain, answers)


def _master_agrees(game: Game, answers: Answers) -> bool:
    """Whether every move that is not accepted is clearly worse than every one that is."""
    if others := [move for move in game.legal_moves if move not in answers]:
        least = min(finish(analyse(game, _CHECK, [Move(move)])).score for move in answers)
        rival = finish(analyse(game, _CHECK, others)).score
        if rival > min(least, SURE) - _CLEARLY_WORSE:
            return False
    return all(
        _master_agrees(game.play(move).play(onward[0]), onward[1])
        for move, onward in answers.items()
        if onward
    )


def ending(game: Game) -> Puzzle | None:
    position = cast("CheckersPosition", game.position)
    own, rival = position.scores[game.seat - 1], position.scores[2 - game.seat]
    if own + rival > _ENDING_PIECES or own > rival + 2 or len(position.moves) < _FEWEST_CHOICES:
        return None
    score = finish(analyse(Game.begin(position), _GLANCE)).score
    turns = moves_to_end(score)
    if score < 0 or turns is None or not 3 <= turns <= 7 or must_jump(position):
        return None
    moves = proofs.moves_to_win(position, (turns + 1) // 2)
    if not moves or moves < 2 or not _is_tidy(answers := proofs.ending_answers(position, moves)):
        return None
    return Puzzle("ending", moves - 1, str(position), moves, answers)


def jump(game: Game) -> Puzzle | None:
    position = cast("StarPosition", game.position)
    rows = gain(position, longest(position))
    answers = proofs.jump_answers(position, rows)
    if rows < 6 or not _is_tidy(answers):
        return None
    path = min((holes_of(Move(move)) for move in answers), key=len)
    row_of = rows_of(position.lane(game.seat))
    detours = sum(row_of[there] <= row_of[here] for here, there in pairwise(path))
    stars = 1 if not detours else 2 if detours == 1 else 3
    return Puzzle("jump", stars, str(position), rows, answers)


def home(game: Game) -> Puzzle | None:
    position = cast("StarPosition", game.position)
    outside = MARBLES - position.scores[game.seat - 1]
    if game.players > 2 or not 1 <= outside <= 3 or not _armies_are_apart(position):
        return None
    way = shortest_finish(position, game.seat, 200_000)
    moves = len(way or ())
    # With a move to spare there is something to prepare; with more, the proof is too long.
    if not 2 <= moves <= 4 or not 1 <= moves - outside <= 2 or outside == 1 < moves - 1:
        return None
    rival = 3 - game.seat
    if MARBLES - position.scores[rival - 1] < moves and proofs.gets_home(
        turn_of(position, rival), moves - 1
    ):
        return None
    if proofs.gets_home(position, moves - 1):
        return None
    answers = proofs.home_answers(position, moves)
    return (
        Puzzle("home", moves - 1, str(position), moves, answers) if _is_tidy(answers, 3) else None
    )


def _armies_are_apart(position: StarPosition) -> bool:
    rows = rows_of(position.lane(1))
    first, second = ([rows[hole] for hole in own] for own in position.marbles)
    return min(first) - max(second) > _CLEAR_ROWS


def _is_tidy(answers: Answers, most_first: int = _MOST_FIRST_ANSWERS) -> bool:
    return 0 < len(answers) <= most_first and _size(answers) <= _MOST_ANSWERS


def _size(answers: Answers) -> int:
    return sum(1 + (_size(onward[1]) if onward else 0) for onward in answers.values())


FINDERS: dict[str, dict[str, Finder]] = {
    "checkers": {"shot": shot, "ending": ending},
    "chinese-checkers": {"jump": jump, "home": home},
}
