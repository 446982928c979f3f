"""Why a request was refused."""

from typing import Literal

Code = Literal[
    "no-token",
    "forbidden",
    "not-your-turn",
    "no-table",
    "no-game",
    "stale-turn",
    "table-full",
    "not-in-play",
    "too-large",
    "bad-request",
    "too-fast",
]


class RefusedError(Exception):
    """A request that changed nothing. Programs read the code, and players the message."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
