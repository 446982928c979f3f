"""Checkers, as the coach teaches it."""

from collections.abc import Callable, Iterator
from typing import cast

from pondside._coach.checkers import endings, plans, tactics
from pondside._coach.checkers.skirmish import attack, pieces_won, taken, taken_by_each
from pondside._coach.checkers.study import Study, pieces_on
from pondside._coach.reason import Reason, count, said
from pondside._coach.subject import PuzzleKind
from pondside._engines.engine import Analysis
from pondside._rules.checkers.board import COLOURS
from pondside._rules.checkers.fen import MAX_PIECES
from pondside._rules.checkers.position import CheckersPosition, captured_by
from pondside._rules.game import Game
from pondside._rules.position import Position

# The sharpest first.
_IDEAS: tuple[Callable[[Study], Reason | None], ...] = (
    endings.last_move,
    tactics.no_choice,
    tactics.best_jump,
    endings.near_win,
    tactics.shot,
    tactics.fork,
    endings.proven_win,
    endings.known_draw,
    endings.known_loss,
    tactics.threat_met,
    tactics.trade,
    plans.crowning,
    tactics.long_win_of_a_piece,
    tactics.threat_made,
    plans.run_for_a_king,
    tactics.care,
    tactics.trouble_avoided,
    plans.refuge,
    plans.centre,
    plans.cover,
    plans.chase,
    plans.march,
    plans.back_row,
    plans.nothing_sharp,
)


BIGGEST_LEAD = 120

PUZZLE_KINDS = {
    "shot": PuzzleKind(
        "Find the shot",
        lambda pieces: f"Let your rival jump, then jump back to win {count(pieces, 'piece')}.",
        "Not that one. Look for a move that makes your rival jump.",
        "You took more than you gave. Well done!",
    ),
    "ending": PuzzleKind(
        "Finish the game",
        lambda moves: f"Win the game in {count(moves, 'move')}.",
        "That does not win in time. Try another move.",
        "Your rival has no move left. You win!",
    ),
}


def lateness(position: Position) -> float:
    return 1 - sum(position.scores) / (2 * MAX_PIECES)


def seat_name(seat: int) -> str:
    return COLOURS[seat]


def reasons(game: Game, analysis: Analysis) -> Iterator[Reason | None]:
    study = Study(game, analysis)
    return (idea(study) for idea in _IDEAS)


def harm(game: Game, played: Analysis, best: Analysis) -> str | None:
    before = cast("CheckersPosition", game.position)
    after = before.after(played.move)
    fight, rival = attack(after), COLOURS[after.seat]
    unavoidable = max(attack(before.after(best.move)).gain - taken(best.move), 0)
    if fight.gain - taken(played.move) > unavoidable and fight.line:
        first = fight.line[0]
        won, given = taken_by_each(fight.line)
        if taken(first):
            return f"It lets {rival} jump your {pieces_on(captured_by(first))}."
        return (
            f"It lets {rival} move {said(first)}, and give {count(given, 'piece')} to take {won}."
        )
    if pieces_won(before, played.line) < min(pieces_won(before, best.line), 0):
        reply = said(played.line[1])
        return f"Hops sees {rival} winning a piece a little later, starting with {reply}."
    return None
