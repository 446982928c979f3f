"""Players in the database, and their records."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, insert, select, update

from pondside._store.schema import players, results
from pondside._tables.results import Record


@dataclass(frozen=True)
class Names:
    generated: str
    chosen: str | None = None

    @property
    def among_friends(self) -> str:
        return self.chosen or self.generated


def add(connection: Connection, player: str, generated_name: str, now: float) -> None:
    row = {"id": player, "generated_name": generated_name, "created_at": now}
    connection.execute(insert(players), row)


def names(connection: Connection, player: str) -> Names | None:
    row = connection.execute(select(players).where(players.c.id == player)).first()
    return Names(row.generated_name, row.chosen_name) if row else None


def rename(connection: Connection, player: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player).values(chosen_name=name))


def records(connection: Connection, player: str) -> dict[str, Record]:
    """For each game that the player has finished. Computed, so that it can never drift."""
    counts = [func.count().filter(results.c.verdict == v) for v in ("win", "loss", "draw")]
    query = select(results.c.game, *counts, func.sum(results.c.points))
    rows = connection.execute(query.where(results.c.player == player).group_by(results.c.game))
    return {game: Record(*numbers) for game, *numbers in rows}
