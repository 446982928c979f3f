"""A table: a game with its seats and its clock."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from pondside._bots.characters import next_character
from pondside._bots.difficulty import Difficulty
from pondside._rules.game import Game
from pondside._rules.position import Outcome
from pondside._tables.refusal import RefusedError

Status = Literal["waiting", "playing", "over"]
SeatKind = Literal["person", "bot", "open"]
OfferType = Literal["undo", "draw", "rematch"]

MISSED_TURNS_UNTIL_AWAY = 3
ABANDONED = Outcome(None, "abandoned")


@dataclass(frozen=True, slots=True)
class Player:
    """A browser or a program, under the name that it shows at one table."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Seat:
    """Open, a person's or a bot's. With both a player and a difficulty, the player resigned."""

    player: Player | None = None
    difficulty: Difficulty | None = None
    character: str | None = None
    missed: int = 0  # turns in a row that the clock ran out

    @property
    def kind(self) -> SeatKind:
        return "bot" if self.difficulty else "person" if self.player else "open"

    @property
    def person(self) -> str | None:
        """The id of the player who plays this seat."""
        return self.player.id if self.player and not self.difficulty else None

    @property
    def away(self) -> bool:
        return self.missed >= MISSED_TURNS_UNTIL_AWAY

    @property
    def resigned(self) -> bool:
        return bool(self.player and self.difficulty)

    def is_held_by(self, player: str | None) -> bool:
        """Whether the seat is this player's, or was until they resigned."""
        return self.player is not None and self.player.id == player


@dataclass(frozen=True, slots=True)
class Offer:
    type: OfferType
    players: tuple[str, ...]  # who has agreed; the first made the offer


@dataclass(frozen=True)
class Table:
    code: str
    game_id: str
    game: Game
    seats: tuple[Seat, ...]
    since: float  # when the wait, the turn or the rest after the game began
    host: str | None = None
    online: bool = False
    quick: bool = False
    turn_seconds: int | None = None
    hints_allowed: bool = False
    version: int = 1
    turn: int = 0
    offers: tuple[Offer, ...] = ()
    timed_out: tuple[int, ...] = ()  # indexes of the moves played for an absent person
    watchers: tuple[Player, ...] = ()  # only those who asked for a seat
    anyone_starts: bool = False  # the host has kept the guests waiting

    @cached_property
    def status(self) -> Status:
        if self.game.outcome:
            return "over"
        return (
            "playing" if all(seat.player or seat.difficulty for seat in self.seats) else "waiting"
        )

    @property
    def seat_to_move(self) -> Seat:
        return self.seats[self.game.seat - 1]

    @cached_property
    def people(self) -> set[str]:
        return {person for seat in self.seats if (person := seat.person)}

    @cached_property
    def present(self) -> list[str]:
        """The seated players who are not away, in seat order."""
        return [person for seat in self.seats if (person := seat.person) and not seat.away]

    @property
    def acting_host(self) -> str | None:
        """The host, or while the host is gone or away, the first player who is here."""
        if self.quick:
            return None
        if self.host and (self.host in self.present or not self.seats_held(self.host)):
            return self.host
        return next(iter(self.present), None)

    def seats_of(self, player: str | None) -> list[int]:
        return [
            number for number, seat in enumerate(self.seats, 1) if player and seat.person == player
        ]

    def seats_held(self, player: str | None) -> list[int]:
        """`seats_of`, and those that the player resigned."""
        return [number for number, seat in enumerate(self.seats, 1) if seat.is_held_by(player)]

    def name_of(self, player: str) -> str:
        seated = (seat.player for seat in self.seats if seat.player)
        return next((other.name for other in seated if other.id == player), "")

    def open_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats, 1) if seat.kind == "open"]

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[: number - 1], seat, *self.seats[number:]))

    def with_bot(self, number: int, difficulty: Difficulty) -> "Table":
        character = next_character([seat.character or "" for seat in self.seats])
        return self.with_seat(number, Seat(self.seats[number - 1].player, difficulty, character))

    def woken(self, number: int, seat: Seat, now: float) -> "Table":
        """With a person in place of a stand-in. A turn that was theirs, or resting, starts anew."""
        restarts = number == self.game.seat or not self.present
        return replace(self.with_seat(number, seat), since=now if restarts else self.since)

    def ended(self, outcome: Outcome, now: float) -> "Table":
        return replace(self, game=self.game.ended(outcome), offers=(), since=now)

    def check_seated(self, player: str) -> None:
        if player not in self.people:
            raise RefusedError("forbidden", "You have no seat at this table.")

    def check_host(self, player: str) -> None:
        if player != self.acting_host:
            raise RefusedError("forbidden", "Only the table's host can do that.")

    def check_status(self, wanted: Status) -> None:
        if (status := self.status) != wanted:
            raise RefusedError("not-in-play", _NOT_NOW[status])


_NOT_NOW = {
    "waiting": "The game has not started yet.",
    "playing": "The game is under way.",
    "over": "The game is over.",
}
