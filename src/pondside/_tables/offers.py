"""Undo, draw and rematch: offers that take effect once everyone who is here agrees."""

from dataclasses import replace

from pondside._bots.difficulty import Difficulty
from pondside._rules.game import Game
from pondside._rules.position import Outcome
from pondside._tables.opening import new_game_id
from pondside._tables.refusal import RefusedError
from pondside._tables.seats import Player, Seat, Seats
from pondside._tables.table import ABANDONED, Offer, OfferType, Table


def propose(table: Table, player: Player, kind: OfferType, now: float) -> Table:
    standing = _standing(table, kind)
    _check_offer(table, player, standing)
    if kind == "draw" and any(seat.kind == "bot" for seat in table.seats):
        return table
    offer = Offer(kind, tuple(dict.fromkeys((*standing.players, player.id))))
    if not table.seats.people.intersection(offer.players) or set(table.seats.present) - set(
        offer.players
    ):
        others = tuple(other for other in table.offers if other.type != kind)
        return table if offer == standing else table._replace(offers=(*others, offer))
    if kind == "draw":
        return table.ended(Outcome(None, "agreed"), now)
    return _moved_on(_undo(table, offer) if kind == "undo" else _rematch(table, offer), now)


def may_rematch_without_the_rest(table: Table, player: str | None) -> bool:
    """Once most of those who are here have agreed, any of them may stop waiting."""
    agreed, here = _standing(table, "rematch").players, set(table.seats.present)
    return player in agreed and 2 * len(here.intersection(agreed)) > len(here)


def rematch_without_the_rest(table: Table, difficulty: Difficulty, now: float) -> Table:
    """Bots take the seats of those who have not agreed, who are then no part of the game."""
    offer = _standing(table, "rematch")
    for number, seat in enumerate(table.seats, 1):
        if seat.person and seat.person not in offer.players:
            table = table.with_bot(number, difficulty)
    return _moved_on(_rematch(table, offer), now)


def decline(table: Table, player: Player, _now: float) -> Table:
    """Turn down the offers that stand, or take back one's own."""
    table.check_seated(player.id)
    return table._replace(offers=())


def moves_kept_by_undo(table: Table, player: str | None) -> int | None:
    """How many moves are left once `player` is back at their last turn; None if there is none."""
    game = table.game
    if player not in table.seats.people or game.outcome == ABANDONED:
        return None
    if game.outcome and not game.referee.outcome():
        return len(game.moves)  # it ended off the board, and only that is taken back
    for index in reversed(range(len(game.moves))):
        if table.seats[game.start.seat_after(index) - 1].person == player:
            return index
    return None


def _standing(table: Table, kind: OfferType) -> Offer:
    return next((offer for offer in table.offers if offer.type == kind), Offer(kind, ()))


def _moved_on(table: Table, now: float) -> Table:
    return table._replace(turn=table.turn + 1, offers=(), since=now)


def _check_offer(table: Table, player: Player, standing: Offer) -> None:
    if not (standing.type == "rematch" and table.seats.held_by(player.id)):
        table.check_seated(player.id)
    if standing.type == "draw":
        if not table.game.start.has_draws:
            raise RefusedError("bad-request", f"{table.game.start.title} has no draws.")
        table.check_status("playing")
    elif standing.type == "rematch":
        table.check_status("over")
        if table.seats.open or table.game.rewind(0).outcome:
            raise RefusedError("not-in-play", "This game never started.")
    elif moves_kept_by_undo(table, (*standing.players, player.id)[0]) is None:
        raise RefusedError("not-in-play", "You have no move to take back.")


def _undo(table: Table, offer: Offer) -> Table:
    kept = moves_kept_by_undo(table, offer.players[0])
    assert kept is not None
    timed_out = tuple(index for index in table.timed_out if index < kept)
    return table._replace(game=table.game.rewind(kept), timed_out=timed_out)


def _rematch(table: Table, offer: Offer) -> Table:
    def dealt_in(seat: Seat) -> Seat:
        """Someone who resigned has their seat back if they asked for the rematch too."""
        if seat.player and seat.player.id in offer.players:
            return Seat(seat.player)
        return replace(seat, player=None) if seat.resigned else seat

    first, *rest = map(dealt_in, table.seats)
    game = Game.begin(table.game.start)
    seats = Seats((*rest, first))
    again = table._replace(game_id=new_game_id(), game=game, seats=seats, timed_out=())
    host_has_gone = table.seats.held_by(table.host) and not again.seats.held_by(table.host)
    return again._replace(host=None) if host_has_gone else again
