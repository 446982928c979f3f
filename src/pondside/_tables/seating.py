"""Who sits where: joining, leaving, starting with bots, and handing a seat on."""

from pondside._bots.difficulty import Difficulty
from pondside._tables.clock import come_back
from pondside._tables.names import share_name
from pondside._tables.offers import may_rematch_without_the_rest, rematch_without_the_rest
from pondside._tables.refusal import RefusedError
from pondside._tables.seats import Player, Seat
from pondside._tables.table import ABANDONED, Table

MAX_ASKING_WATCHERS = 12
_WATCHER_ID_LENGTH = 8


def join(table: Table, player: Player, wanted: int, now: float) -> Table:
    held, open_seats = table.seats.played_by(player.id), table.seats.open
    if len(held) == wanted or (len(held) > wanted and table.status != "waiting"):
        return come_back(table, player, now)
    if not open_seats:
        raise RefusedError("table-full", "This table is full, but you can watch.")
    table.check_status("waiting")
    if table.quick:
        raise RefusedError("forbidden", "Only Quick match can fill this seat.")
    if wanted > len(held) + len(open_seats):
        raise RefusedError("table-full", f"There are not {wanted} seats to be had at this table.")
    for number in held[wanted:]:
        table = table.with_seat(number, Seat())
    for number in open_seats[: max(0, wanted - len(held))]:
        table = table.with_seat(number, Seat(player))
    return rename(table, player)._replace(since=now)


def pair(table: Table, player: Player, now: float) -> Table:
    """Seat a stranger at a waiting quick match."""
    table.check_status("waiting")
    return table.with_seat(table.seats.open[0], Seat(player))._replace(since=now)


def call_off(table: Table, now: float) -> Table:
    """End a quick match that found nobody."""
    table.check_status("waiting")
    return table.ended(ABANDONED, now)


def leave(table: Table, player: Player, now: float) -> Table:
    if player.id != table.host:
        table.check_seated(player.id)
    if table.status == "playing" and table.seats.people == {player.id}:
        return table.ended(ABANDONED, now)
    if table.status == "playing" and player.id not in table.seats.people:
        return table._replace(host=None)  # a teacher leaves the players to it
    if table.status == "playing":
        raise RefusedError("not-in-play", "Others are playing this game: resign to leave it.")
    table.check_status("waiting")
    if table.quick:
        return call_off(table, now)
    for number in table.seats.played_by(player.id):
        table = table.with_seat(number, Seat())
    return table._replace(host=None if table.host == player.id else table.host, since=now)


def may_start(table: Table, player: str | None) -> bool:
    if table.status == "over":
        return may_rematch_without_the_rest(table, player)
    if table.status == "playing" or player is None:
        return False
    is_anyones = table.quick or table.anyone_starts
    return player == table.acting_host or (is_anyones and player in table.seats.people)


def start(table: Table, player: Player, difficulty: Difficulty, now: float) -> Table:
    if not may_start(table, player.id):
        if table.status != "over":  # a rematch is not the host's to start
            table.check_host(player.id)
        table.check_status("waiting")
    if table.status == "over":
        return rematch_without_the_rest(table, difficulty, now)
    if not table.seats.people:
        raise RefusedError("not-in-play", "Nobody has joined yet, and bots do not play alone.")
    for number in table.seats.open:
        table = table.with_bot(number, difficulty)
    if table.quick:
        # With the bot accepted there is no stranger: it is a game like any other against Hops.
        table = table._replace(quick=False, online=False, host=player.id, turn_seconds=None)
    return table._replace(since=now)


def free(table: Table, player: Player, number: int, now: float) -> Table:
    table.check_host(player.id)
    table.check_status("waiting")
    if _seat(table, number).kind == "open":
        return table
    return table.with_seat(number, Seat())._replace(since=now)


def watcher_id(watcher: Player) -> str:
    return watcher.id[:_WATCHER_ID_LENGTH]


def ask_for_seat(table: Table, player: Player, _now: float) -> Table:
    if table.quick or not table.online:
        raise RefusedError("forbidden", "Seats at this table cannot be handed on.")
    if player.id in table.seats.people or player in table.watchers:
        return table
    if table.seats.held_by(player.id):  # a second seat would wipe out the loss
        raise RefusedError("forbidden", "You have resigned from this game.")
    others = (other for other in table.watchers if other.id != player.id)
    return table._replace(watchers=(*others, player)[-MAX_ASKING_WATCHERS:])


def give(table: Table, player: Player, number: int, to: str, now: float) -> Table:
    table.check_host(player.id)
    table.check_status("playing")
    absent = _seat(table, number).person
    if absent == player.id or not _is_unattended(table, number):
        raise RefusedError(
            "not-in-play",
            "Only a bot's seat can be given, or that of a player whose time has run out."
            " A shorter clock, under More, will show who is missing.",
        )
    watcher = next((watcher for watcher in table.watchers if watcher_id(watcher) == to), None)
    if watcher is None:
        raise RefusedError("not-in-play", "That watcher is not asking for a seat.")
    # A household comes back together, as it left.
    household = [seat for seat in table.seats.played_by(absent) if table.seats[seat - 1].missed]
    for seat in {number, *household}:
        table = table.woken(seat, Seat(watcher), now)
    watchers = tuple(other for other in table.watchers if other != watcher)
    was_host = absent and absent == table.host and not table.seats.held_by(absent)
    host = watcher.id if was_host else table.host
    return rename(table._replace(watchers=watchers, host=host, offers=()), watcher)


def rename(table: Table, player: Player) -> Table:
    if table.quick:
        return table  # strangers see generated names only
    return table._replace(seats=share_name(table.seats, player))


def _is_unattended(table: Table, number: int) -> bool:
    seat = _seat(table, number)
    if seat.kind == "bot":
        return not seat.resigned
    # Within a round it is plain whether the others at the same device have gone too.
    household = table.seats.played_by(seat.person)
    return seat.missed > 1 or all(table.seats[each - 1].missed for each in household)


def _seat(table: Table, number: int) -> Seat:
    if number > len(table.seats):
        raise RefusedError("bad-request", f"This table has {len(table.seats)} seats.")
    return table.seats[number - 1]
