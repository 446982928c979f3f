"""Which rule an illegal checkers move breaks, in words that teach it."""

from itertools import pairwise

from pondside._rules.checkers.board import (
    COLOURS,
    CROWNING_ROW,
    EMPTY,
    JUMPED,
    KING,
    OWNER,
    SQUARES,
    WAYS,
)
from pondside._rules.errors import one_of

Path = tuple[int, ...]


def explain_mistake(squares: str, seat: int, legal: list[Path], path: Path) -> str:
    if not all(square in SQUARES for square in path):
        return "That is off the board: the squares are 1 to 32."
    piece = squares[path[0] - 1]
    if piece == EMPTY:
        return f"There is no piece on {path[0]}."
    if OWNER[piece] != seat:
        return f"It is {COLOURS[seat]}'s turn, and {path[0]} is {COLOURS[OWNER[piece]]}'s piece."
    captures = [move for move in legal if (move[0], move[1]) in JUMPED]
    if captures and (path[0], path[1]) not in JUMPED:
        firsts = dict.fromkeys(
            f"{move[0]} can take {JUMPED[move[0], move[1]]}" for move in captures
        )
        return f"You must jump: {one_of(list(firsts))}."
    return _broken_hop(squares, piece, path) or _unfinished(captures, path)


def _broken_hop(squares: str, piece: str, path: Path) -> str | None:
    seat = OWNER[piece]
    taken: list[int] = []
    for here, there in pairwise(path):
        jumped = JUMPED.get((here, there))
        if piece.islower() and here in CROWNING_ROW[seat]:
            return f"A man is crowned on {here}, and its move ends there."
        if not any(there in way for way in WAYS[KING[seat]][here]):
            return f"A piece moves one square diagonally, or jumps one: {there} is out of reach."
        if not any(there in way for way in WAYS[piece][here]):
            return "Only a king can go backwards."
        if squares[there - 1] != EMPTY and there != path[0]:
            return f"Square {there} is taken: a piece must land on an empty square."
        if jumped is None:
            if len(path) > 2:
                return "A move is one step, or jumps: never two steps, or a step and a jump."
        elif squares[jumped - 1] == EMPTY:
            return f"There is nothing on {jumped} to jump, and a step is only one square."
        elif OWNER[squares[jumped - 1]] == seat:
            return f"You cannot jump your own piece on {jumped}."
        elif jumped in taken:
            return f"No piece is jumped twice, and you have already jumped {jumped}."
        else:
            taken.append(jumped)
    return None


def _unfinished(captures: list[Path], path: Path) -> str:
    """Every hop was sound, so the capture stopped too soon."""
    onward = {JUMPED[path[-1], move[len(path)]] for move in captures if move[: len(path)] == path}
    return f"You must keep jumping: from {path[-1]} you can take {one_of(sorted(onward))}."
