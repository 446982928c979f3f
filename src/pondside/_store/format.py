"""Tables and finished games as the JSON that is stored.

Every later release must read what this one wrote, so give a new key a default.
"""

from dataclasses import dataclass
from typing import Any

import orjson

from pondside._rules.game import Game
from pondside._rules.games import rules_of
from pondside._rules.position import Outcome, Position
from pondside._tables.table import Offer, Player, Seat, Table


@dataclass(frozen=True)
class StoredGame:
    """A game and its seats as they were stored. Listing one costs no replay."""

    start: Position
    moves: tuple[str, ...]
    outcome: Outcome | None
    seats: tuple[Seat, ...]

    def replay(self, known: Game | None = None) -> Game:
        """The game itself, going on from `known` if that is an earlier state of it."""
        game = Game.begin(self.start)
        if known and not known.outcome and known.start == self.start:
            game = known if known.moves == self.moves[: len(known.moves)] else game
        for move in self.moves[len(game.moves) :]:
            game = game.play(move)
        return game.ended(self.outcome) if self.outcome else game


def write_game(table: Table) -> str:
    return orjson.dumps(_game_fields(table)).decode()


def read_game(state: str) -> StoredGame:
    """From a finished game's state, or a table's."""
    return _stored_game(orjson.loads(state))


def write_table(table: Table) -> str:
    fields = _game_fields(table) | {
        "game_id": table.game_id,
        "since": table.since,
        "host": table.host,
        "online": table.online,
        "quick": table.quick,
        "turn_seconds": table.turn_seconds,
        "hints_allowed": table.hints_allowed,
        "turn": table.turn,
        "offers": table.offers,
        "timed_out": table.timed_out,
        "watchers": table.watchers,
        "anyone_starts": table.anyone_starts,
    }
    return orjson.dumps(fields).decode()


def read_table(code: str, version: int, state: str, known: Game | None = None) -> Table:
    fields = orjson.loads(state)
    stored = _stored_game(fields)
    return Table(
        code=code,
        version=version,
        game=stored.replay(known),
        seats=stored.seats,
        game_id=fields["game_id"],
        since=fields["since"],
        host=fields["host"],
        online=fields["online"],
        quick=fields["quick"],
        turn_seconds=fields["turn_seconds"],
        hints_allowed=fields["hints_allowed"],
        turn=fields["turn"],
        offers=tuple(Offer(offer["type"], tuple(offer["players"])) for offer in fields["offers"]),
        timed_out=tuple(fields["timed_out"]),
        watchers=tuple(Player(**watcher) for watcher in fields["watchers"]),
        anyone_starts=fields["anyone_starts"],
    )


def is_online(state: str) -> bool:
    return bool(orjson.loads(state)["online"])


def _game_fields(table: Table) -> dict[str, object]:
    game = table.game
    return {
        "game": game.name,
        "start": str(game.start),
        "moves": game.moves,
        "outcome": game.outcome,
        "seats": table.seats,
    }


def _stored_game(fields: dict[str, Any]) -> StoredGame:
    return StoredGame(
        start=rules_of(fields["game"]).read(fields["start"]),
        moves=tuple(fields["moves"]),
        outcome=fields["outcome"] and Outcome(**fields["outcome"]),
        seats=tuple(
            Seat(**seat | {"player": seat["player"] and Player(**seat["player"])})
            for seat in fields["seats"]
        ),
    )
