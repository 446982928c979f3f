"""Reasons that are about where the pieces stand: kings, the centre, cover and the back row."""

from pondside._coach.checkers.skirmish import attack, begin, must_jump, taken_by_each
from pondside._coach.checkers.study import Study, keys, pieces_on
from pondside._coach.reason import QUIET, Reason, count
from pondside._engines.checkers.scores import MAN as MAN_SCORE
from pondside._rules.checkers.board import (
    CROWNING_ROW,
    EMPTY,
    KING,
    MAN,
    OWNER,
    WAYS,
    other,
    row_and_column,
)
from pondside._rules.checkers.position import squares_of

_HEART = frozenset((14, 15, 18, 19))
_CENTRE = _HEART | {10, 11, 22, 23}
_DOUBLE_CORNERS = ((1, 5), (28, 32))
_FEW_PIECES = 12
_LONGEST_RUN = 4
_BACK_ROW_WORTH = MAN_SCORE // 20  # leaving it must cost this much, for that to be the reason


def crowning(study: Study) -> Reason | None:
    if study.is_king or study.end not in CROWNING_ROW[study.seat]:
        return None
    text = "This makes your piece a king! A king can move and jump backwards too."
    return Reason("crown", text, cells=keys(study.end))


def run_for_a_king(study: Study) -> Reason | None:
    """A path to the far row that no rival stands on, or could jump as the board stands."""
    if study.is_king or not study.is_safe or must_jump(study.after):
        return None
    path = _open_path(study, study.end, _LONGEST_RUN)
    if not path:
        return None
    text = (
        f"Run for a king! After this, your piece is {count(len(path), 'step')} from the far row,"
        " and the way is open."
    )
    return Reason("run", text, cells=keys(*path))


def _open_path(study: Study, square: int, steps: int) -> tuple[int, ...] | None:
    if square in CROWNING_ROW[study.seat]:
        return ()
    for near, _ in WAYS[MAN[study.seat]][square] if steps else ():
        if study.after.at(near) == EMPTY and not _is_watched(study, near):
            rest = _open_path(study, near, steps - 1)
            if rest is not None:
                return (near, *rest)
    return None


def _is_watched(study: Study, square: int) -> bool:
    return any(
        near == square and far is not None
        for rival in study.rivals
        for near, far in WAYS[study.after.at(rival)][rival]
    )


def centre(study: Study) -> Reason | None:
    if not study.is_safe or must_jump(study.after) or _depth(study.end) <= _depth(study.start):
        return None
    piece = "king" if study.is_king else "piece"
    if study.end in _HEART:
        text = f"This takes the centre with your {piece} on {study.end}."
    elif _is_back_row(study, study.start) and not study.is_king:
        return None
    else:
        text = f"This brings your {piece} towards the centre."
    text += " Pieces in the middle can help on both sides."
    return Reason("centre", text, cells=keys(*sorted(_HEART)))


def _depth(square: int) -> int:
    return (square in _CENTRE) + (square in _HEART)


def _is_back_row(study: Study, square: int) -> bool:
    return square in CROWNING_ROW[other(study.seat)]


def cover(study: Study) -> Reason | None:
    """The piece stands where a rival that is one step from attacking would have to land."""
    after = study.after
    if not study.is_safe or must_jump(after):
        return None
    for reply in after.moves:
        start, attacker = squares_of(reply)
        for near, far in WAYS[after.at(start)][attacker]:
            if far == study.end and OWNER.get(after.at(near)) == study.seat:
                text = (
                    f"This backs up your piece on {near}. If {study.rival} comes to {attacker},"
                    " there is nowhere to land behind it."
                )
                return Reason("cover", text, cells=keys(near, attacker))
    return None


def chase(study: Study) -> Reason | None:
    if not study.is_king or not study.is_safe or study.lead < 0:
        return None
    prey = min(study.rivals, key=lambda square: _steps_between(study.start, square))
    if _steps_between(study.end, prey) >= _steps_between(study.start, prey):
        return None
    name = "king" if study.after.at(prey) == KING[other(study.seat)] else "piece"
    text = f"Kings are for hunting. This brings yours closer to the {name} on {prey}."
    return Reason("chase", text, cells=keys(prey))


def _steps_between(one: int, another: int) -> int:
    places = zip(row_and_column(one), row_and_column(another), strict=True)
    return max(abs(here - there) for here, there in places)


def refuge(study: Study) -> Reason | None:
    if not study.is_king or not study.is_safe or study.lead >= 0:
        return None
    corner = min(_DOUBLE_CORNERS, key=lambda squares: _steps_to(study.end, squares))
    steps = _steps_to(study.end, corner)
    if steps and steps >= _steps_to(study.start, corner):
        return None
    text = (
        f"You have fewer pieces, so {'head for' if steps else 'hide in'} the double corner,"
        f" squares {corner[0]} and {corner[1]}. A king is hard to trap there."
    )
    return Reason("refuge", text, cells=keys(*corner))


def _steps_to(square: int, squares: tuple[int, ...]) -> int:
    return min(_steps_between(square, each) for each in squares)


def march(study: Study) -> Reason | None:
    """Late in the game, when Master goes on to move the same man again."""
    if study.is_king or not study.is_safe or must_jump(study.after):
        return None
    goes_on = any(squares_of(move)[0] == study.end for move in study.analysis.line[2::2])
    if not goes_on or sum(study.before.scores) > _FEW_PIECES:
        return None
    steps = abs(row_and_column(study.end)[0] - row_and_column(CROWNING_ROW[study.seat][0])[0])
    text = (
        "With few pieces left, kings matter most. This marches your piece on, and it has"
        f" {count(steps, 'step')} to go."
    )
    return Reason("march", text)


def back_row(study: Study) -> Reason | None:
    """Only when Master finds every move off the back row to be worse."""
    after = study.after
    guards = [s for s in CROWNING_ROW[other(study.seat)] if after.at(s) == MAN[study.seat]]
    leaving = [move for move in study.others if squares_of(move)[0] in guards]
    if _is_back_row(study, study.start) or MAN[other(study.seat)] not in after.squares:
        return None
    if len(guards) < 2 or not leaving or not study.is_safe:
        return None
    if study.best_among(leaving).score > study.analysis.score - _BACK_ROW_WORTH:
        return None
    text = (
        f"This move is safe, and it leaves your {pieces_on(guards)} at home."
        f" A guarded back row makes it hard for {study.rival} to get a king."
    )
    return Reason("back-row", text, cells=keys(*guards))


def nothing_sharp(study: Study) -> Reason:
    text = "There is no special trick here. "
    fight = begin(study.before, study.move, offers=0)
    won, given = taken_by_each(fight.line)
    if not study.is_safe and any(attack(study.before.after(m)).gain <= 0 for m in study.others):
        text = f"This lets {study.rival} win a piece, but Hops thinks that is worth it here."
    elif not study.is_safe:
        text = f"This is a hard spot: {study.rival} can win a piece whatever you do."
        text += " Hops likes this move best."
    elif won and won == given:
        text += f"Hops likes this fair trade: {study.rival} must jump, and you jump back."
        return study.showing(QUIET, text, fight.line)
    else:
        text += "This move is safe, and Hops likes it best."
    return Reason(QUIET, text)
