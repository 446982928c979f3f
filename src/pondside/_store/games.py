"""Finished games in the database, with their results and reviews."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select, update

from pondside._store.format import StoredGame, read_game, write_game
from pondside._store.schema import games, results
from pondside._tables.results import Verdict, is_finished, results_of
from pondside._tables.table import Table

_ADD_GAME, _ADD_RESULTS = insert(games), insert(results)


@dataclass(frozen=True)
class FinishedGame:
    id: str
    game: StoredGame
    ended_at: float
    review: str | None = None
    verdict: Verdict | None = None  # for the player whose list it is in


def add(connection: Connection, table: Table) -> None:
    """Keep the table's game if it is finished, and whatever results it has."""
    if is_finished(table):
        game = {"id": table.game_id, "state": write_game(table), "ended_at": table.since}
        connection.execute(_ADD_GAME, game)
    shared = {"game_id": table.game_id, "game": table.game.name, "ended_at": table.since}
    if rows := [shared | vars(result) for result in results_of(table)]:
        connection.execute(_ADD_RESULTS, rows)


def follow(connection: Connection, old: Table, new: Table) -> None:
    if old.game_id != new.game_id:
        return  # a rematch leaves the last game as it was kept
    was_kept = (is_finished(old), results_of(old))
    if was_kept != (is_finished(new), results_of(new)):
        if any(was_kept):  # an undo takes a result back
            connection.execute(delete(games).where(games.c.id == new.game_id))
            connection.execute(delete(results).where(results.c.game_id == new.game_id))
        add(connection, new)


def load(connection: Connection, game_id: str) -> FinishedGame | None:
    row = connection.execute(select(games).where(games.c.id == game_id)).first()
    return FinishedGame(row.id, read_game(row.state), row.ended_at, row.review) if row else None


def played_by(connection: Connection, player: str, before: float, most: int) -> list[FinishedGame]:
    """Latest first."""
    query = (
        select(games.c.id, games.c.state, results.c.ended_at, results.c.verdict)
        .join_from(results, games, results.c.game_id == games.c.id)
        .where(results.c.player == player, results.c.ended_at < before)
        .order_by(results.c.ended_at.desc())
        .limit(most)
    )
    return [
        FinishedGame(row.id, read_game(row.state), row.ended_at, verdict=row.verdict)
        for row in connection.execute(query)
    ]


def save_review(connection: Connection, game: FinishedGame, review: str) -> None:
    """Unless an undo has since given the game another ending."""
    same = (games.c.id == game.id) & (games.c.ended_at == game.ended_at)
    connection.execute(update(games).where(same).values(review=review))


def remove_old(connection: Connection, before: float, most: int) -> int:
    """Remove up to `most` games that ended before `before`. Their results stay in records."""
    old = select(games.c.id).where(games.c.ended_at < before).limit(most)
    return connection.execute(delete(games).where(games.c.id.in_(old))).rowcount
