"""Finished games in the database, and their reviews."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, select, update

from pondside._store.format import StoredGame, read_game
from pondside._store.schema import games, results
from pondside._tables.results import Verdict


@dataclass(frozen=True)
class FinishedGame:
    id: str
    game: StoredGame
    ended_at: float
    review: str | None = None
    verdict: Verdict | None = None  # for the player whose list it is in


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
