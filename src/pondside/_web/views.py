"""A table and a player as the API shows them. No token or player id is in any of it."""

import time

from typing_extensions import TypedDict

from pondside._bots.difficulty import Difficulty
from pondside._rules.games import GAMES
from pondside._rules.position import Caution, Outcome
from pondside._service.players import Profile
from pondside._store.format import StoredGame
from pondside._store.tables import Sitting
from pondside._tables.clock import Pace, next_due
from pondside._tables.names import seat_names
from pondside._tables.offers import moves_kept_by_undo
from pondside._tables.play import may_have_hints
from pondside._tables.results import Record, counts_for
from pondside._tables.seating import may_start, watcher_id
from pondside._tables.table import OfferType, SeatKind, Status, Table


class SeatView(TypedDict):
    kind: SeatKind
    name: str
    mine: bool
    away: bool
    difficulty: Difficulty | None
    character: str | None
    resigned: bool
    was_mine: bool
    score: int
    place: int | None


class OfferView(TypedDict):
    type: OfferType
    seats: list[int]


class WatcherView(TypedDict):
    id: str
    name: str
    mine: bool


class _SameForAll(TypedDict):
    code: str
    version: int
    turn: int
    status: Status
    game: str
    game_id: str
    start: str
    moves: tuple[str, ...]
    position: str
    seat: int
    legal_moves: tuple[str, ...]
    outcome: Outcome | None
    offers: list[OfferView]
    timed_out: tuple[int, ...]
    cautions: tuple[Caution, ...]
    turn_seconds: int | None
    online: bool
    quick: bool
    resting: bool
    hints_allowed: bool


class TableView(_SameForAll):
    seats: list[SeatView]
    watchers: list[WatcherView]
    seconds_left: float | None
    clock_starts_in: float
    host: bool
    hints: bool
    can_start: bool
    can_undo: bool
    counts: bool


class RecordView(TypedDict):
    wins: int
    losses: int
    draws: int
    level: int
    points: int
    points_needed: int


class SittingView(TypedDict):
    code: str
    game: str
    status: Status
    online: bool
    players: int
    your_turn: bool
    opponents: list[str]
    moves: int


class MeView(TypedDict):
    name: str
    records: dict[str, RecordView]
    tables: list[SittingView]


_TABLES_REMEMBERED = 200
_lately_seen: dict[int, tuple[Table, _SameForAll, list[SeatView]]] = {}


def table_view(table: Table, viewer: str | None, pace: Pace) -> TableView:
    same_for_all, seats = _seen_by_anyone(table)
    seats = seats.copy()
    for number in table.seats_held(viewer):
        seat = seats[number - 1]
        seats[number - 1] = {**seat, "mine": not seat["resigned"], "was_mine": seat["resigned"]}
    seconds_left, clock_starts_in = _clock(table, pace)
    return {
        **same_for_all,
        "seats": seats,
        "watchers": [
            {"id": watcher_id(watcher), "name": watcher.name, "mine": watcher.id == viewer}
            for watcher in table.watchers
        ],
        "seconds_left": seconds_left,
        "clock_starts_in": clock_starts_in,
        "host": viewer is not None and viewer == table.acting_host,
        "hints": may_have_hints(table, viewer),
        "can_start": may_start(table, viewer),
        "can_undo": moves_kept_by_undo(table, viewer) is not None,
        "counts": counts_for(table, viewer),
    }


def _seen_by_anyone(table: Table) -> tuple[_SameForAll, list[SeatView]]:
    """Worked out once for all who watch a table, since they are told one straight after another."""
    if (seen := _lately_seen.get(id(table))) is None:
        if len(_lately_seen) >= _TABLES_REMEMBERED:
            _lately_seen.clear()
        # Holding the table keeps its id from being used again.
        seen = _lately_seen[id(table)] = (table, _same_for_all(table), _seat_views(table))
    return seen[1:]


def _same_for_all(table: Table) -> _SameForAll:
    game, status = table.game, table.status
    return {
        "code": table.code,
        "version": table.version,
        "turn": table.turn,
        "status": status,
        "game": game.name,
        "game_id": table.game_id,
        "start": str(game.start),
        "moves": game.moves,
        "position": str(game.position),
        "seat": game.seat,
        "legal_moves": game.legal_moves if status == "playing" else (),
        "outcome": game.outcome,
        "offers": [
            {
                "type": offer.type,
                "seats": sorted(n for p in offer.players for n in table.seats_held(p)),
            }
            for offer in table.offers
        ],
        "timed_out": table.timed_out,
        "cautions": game.referee.cautions(),
        "turn_seconds": table.turn_seconds,
        "online": table.online,
        "quick": table.quick,
        "resting": status == "playing" and not table.present,
        "hints_allowed": table.hints_allowed,
    }


def _seat_views(table: Table) -> list[SeatView]:
    game = table.game
    places = game.referee.places(game.outcome.winner) if game.outcome else None
    names, scores = seat_names(table.seats), game.position.scores
    return [
        {
            "kind": seat.kind,
            "name": names[index],
            "mine": False,
            "away": seat.away,
            "difficulty": seat.difficulty,
            "character": seat.character and seat.character.lower(),
            "resigned": seat.resigned,
            "was_mine": False,
            "score": scores[index],
            "place": places[index] if places else None,
        }
        for index, seat in enumerate(table.seats)
    ]


def _clock(table: Table, pace: Pace) -> tuple[float | None, float]:
    """The seconds left, and how long they stand still while a bot's move is shown."""
    due = next_due(table, pace)
    if due is None or due.what != "clock" or table.turn_seconds is None:
        return None, 0
    left = max(0, due.at - time.time())
    return round(min(left, table.turn_seconds), 2), round(max(0, left - table.turn_seconds), 2)


def me_view(profile: Profile) -> MeView:
    return {
        "name": profile.name,
        "records": {game: _record_view(profile.records.get(game, Record())) for game in GAMES},
        "tables": [_sitting_view(sitting, profile.player) for sitting in profile.sittings],
    }


def _record_view(record: Record) -> RecordView:
    return {
        "wins": record.wins,
        "losses": record.losses,
        "draws": record.draws,
        "level": record.level,
        "points": record.points_in_level,
        "points_needed": record.level,
    }


def _sitting_view(sitting: Sitting, player: str) -> SittingView:
    game = sitting.game
    is_waiting = any(seat.kind == "open" for seat in game.seats)
    to_move = game.seats[(game.start.seat - 1 + len(game.moves)) % len(game.seats)]
    return {
        "code": sitting.code,
        "game": game.start.game,
        "status": "waiting" if is_waiting else "playing",
        "online": sitting.online,
        "players": len(game.seats),
        "your_turn": not is_waiting and to_move.person == player,
        "opponents": opponents_of(game, player),
        "moves": len(game.moves),
    }


def opponents_of(game: StoredGame, player: str) -> list[str]:
    named = zip(game.seats, seat_names(game.seats), strict=True)
    return [name for seat, name in named if name and not seat.is_held_by(player)]
