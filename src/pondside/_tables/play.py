"""Moves, resignation, and who may ask for a hint."""

from dataclasses import replace

from pondside._bots.difficulty import Difficulty
from pondside._rules.position import Outcome
from pondside._tables.refusal import RefusedError
from pondside._tables.seats import Player
from pondside._tables.table import Table

_TAKES_OVER: Difficulty = "medium"


def move(table: Table, player: Player, text: str, now: float) -> Table:
    check_turn(table, player.id)
    seat = table.seat_to_move
    if seat.missed:
        table = table.with_seat(table.game.seat, replace(seat, missed=0))
    return played(table, text, now)


def played(table: Table, text: str, now: float) -> Table:
    return table._replace(game=table.game.play(text), turn=table.turn + 1, offers=(), since=now)


def check_turn(table: Table, player: str) -> None:
    table.check_seated(player)
    table.check_status("playing")
    if table.seat_to_move.person != player:
        raise RefusedError("not-your-turn", "It is not your turn.")


def resign(table: Table, player: Player, number: int | None, now: float) -> Table:
    """Give up one seat, or else all of the player's."""
    table.check_seated(player.id)
    table.check_status("playing")
    own, players = table.seats.played_by(player.id), table.game.players
    if number is not None and number not in own:
        raise RefusedError("forbidden", f"Seat {number} is not yours to resign.")
    leaving = [number] if number else own
    if players > 2 and (len(leaving) < len(own) or len(table.seats.people) > 1):
        for seat in leaving:
            table = table.with_bot(seat, _TAKES_OVER)
        return table._replace(offers=(), since=now if table.game.seat in leaving else table.since)
    if len(leaving) == players:  # friends on one device: it is whoever is to move who gives up
        leaving = [table.game.seat]
    places = table.game.referee.places(None)
    others = [seat for seat in range(1, players + 1) if seat not in leaving]
    winner = min(others, key=lambda seat: (table.seats[seat - 1].resigned, places[seat - 1]))
    return table.ended(Outcome(winner, "resigned"), now)


def may_have_hints(table: Table, player: str | None) -> bool:
    people = table.seats.people
    return player in people and not table.quick and (len(people) == 1 or table.hints_allowed)


def check_hint(table: Table, player: str) -> None:
    table.check_seated(player)
    if not may_have_hints(table, player):
        why = "in a quick match" if table.quick else "at this table, unless the host allows it"
        raise RefusedError("forbidden", f"Teach me is off {why}.")
    check_turn(table, player)
