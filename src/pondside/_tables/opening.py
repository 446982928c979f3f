"""A new table, and the code and game id that name it."""

import secrets
from collections.abc import Sequence
from typing import Literal

from pondside._bots.difficulty import Difficulty
from pondside._rules.game import Game
from pondside._rules.games import starting_position
from pondside._tables.names import share_name
from pondside._tables.refusal import RefusedError
from pondside._tables.seats import Player, Seat, Seats
from pondside._tables.table import Table

SeatChoice = Literal["me", "open", Difficulty]

ONLINE_TURN_SECONDS = 30
CODE_LENGTH = 6
# Nothing that is misread (0 and O, 1 and I and L), and no vowel, so that no code spells a word.
CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str | None:
    """A code as people type it, in any case and with spaces or dashes; None if it is not one."""
    code = "".join(text.replace("-", " ").split()).upper()
    return code if len(code) == CODE_LENGTH and all(c in CODE_LETTERS for c in code) else None


def new_game_id() -> str:
    return secrets.token_hex(12)


def open_table(
    host: Player,
    now: float,
    game: str,
    seats: Sequence[SeatChoice],
    position: str | None = None,
    turn_seconds: int | None = None,
    hints_allowed: bool = False,
) -> Table:
    begun = Game.begin(starting_position(game, len(seats), position))
    if "me" not in seats and "open" not in seats:
        raise RefusedError("bad-request", "Not all seats may be bots: make one 'me' or 'open'.")
    taken = Seats(Seat(host) if choice == "me" else Seat() for choice in seats)
    table = Table(
        code=new_code(),
        game_id=new_game_id(),
        game=begun,
        seats=share_name(taken, host),
        since=now,
        host=host.id,
        online="open" in seats,
        turn_seconds=turn_seconds,
        hints_allowed=hints_allowed,
    )
    for number, choice in enumerate(seats, 1):
        if choice != "me" and choice != "open":
            table = table.with_bot(number, choice)
    return table


def open_quick_table(player: Player, now: float, game: str) -> Table:
    return Table(
        code=new_code(),
        game_id=new_game_id(),
        game=Game.begin(starting_position(game, 2)),
        seats=Seats((Seat(player), Seat())),
        since=now,
        online=True,
        quick=True,
        turn_seconds=ONLINE_TURN_SECONDS,
    )
