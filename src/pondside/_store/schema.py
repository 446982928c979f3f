"""The SQL tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import Column, Double, Index, Integer, MetaData, Table, Text

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),  # the hash of the player's token
    Column("generated_name", Text, nullable=False),
    Column("chosen_name", Text),
    Column("created_at", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),  # JSON: see `format.py`
    Column("changed_at", Double, nullable=False),
    Column("due", Double, index=True),  # when the sweep should look at it
)

# Who has which unfinished table.
sittings = Table(
    "sittings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("code", Text, primary_key=True, index=True),
)

# The one quick match of each game that waits for an opponent, for as long as its lease lasts.
waiting = Table(
    "waiting",
    metadata,
    Column("game", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("lease", Double, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("state", Text, nullable=False),  # JSON: see `format.py`
    Column("ended_at", Double, nullable=False, index=True),
    Column("review", Text),
)

results = Table(
    "results",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("verdict", Text),
    Column("points", Integer, nullable=False),
    Column("ended_at", Double, nullable=False),
    Index("ix_results_player", "player", "ended_at"),
)

heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # there is one row
    Column("beat_at", Double, nullable=False),
    Column("resumed_at", Double, nullable=False),
)
