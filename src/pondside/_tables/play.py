"""Moves, resignation, and who may ask for a hint."""

from dataclasses import replace

from pondside._bots.difficulty import Difficulty
from pondside._rules.position import Outcome
from pondside._tables.refusal import RefusedError
from pondside._tables.table import Player, Table

_TAKES_OVER: Difficulty = "medium"


def move(table: Table, player: Player, text: str, now: float) -> Table:
    check_turn(table, player.id)
    seat = table.seat_to_move
    if seat.missed:
        table = table.with_seat(table.game.seat, replace(seat, missed=0))
    return played(table, text, now)


def played(table: Table, text: str, now: float) -> Table:
    return replace(table, game=table.game.play(text), turn=table.turn + 1, offers=(), since=now)


def check_turn(table: Table, player: str) -> None:
    table.check_seated(player)
    table.check_status("playing")
    if table.seat_to_move.person != player:
        raise RefusedError("not-your-turn", "It is not your turn.")


def resign(table: Table, player: Player, now: float) -> Table:
    """Give up one seat: of a household's, the next to move."""
    table.check_seated(player.id)
    table.check_status("playing")
    players = table.game.players
    number = min(table.seats_of(player.id), key=lambda seat: (seat - table.game.seat) % players)
    others = [seat for seat in range(1, players + 1) if seat != number]
    if players > 2 and any(table.seats[seat - 1].person for seat in others):
        since = now if number == table.game.seat else table.since
        return replace(table.with_bot(number, _TAKES_OVER), offers=(), since=since)
    places = table.game.referee.places(None)
    winner = min(others, key=lambda seat: (table.seats[seat - 1].resigned, places[seat - 1]))
    return table.ended(Outcome(winner, "resigned"), now)


def may_have_hints(table: Table, player: str | None) -> bool:
    people = table.people
    return player in people and not table.quick and (len(people) == 1 or table.hints_allowed)


def check_hint(table: Table, player: str) -> None:
    table.check_seated(player)
    if not may_have_hints(table, player):
        why = "in a quick match" if table.quick else "at this table, unless the host allows it"
        raise RefusedError("forbidden", f"Teach me is off {why}.")
    check_turn(table, player)
