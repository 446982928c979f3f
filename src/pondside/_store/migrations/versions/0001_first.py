"""The first tables."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("generated_name", Text, nullable=False),
        Column("chosen_name", Text),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "tables",
        Column("code", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("state", Text, nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("due", Double, index=True),
    )
    op.create_table(
        "sittings",
        Column("player", Text, primary_key=True),
        Column("code", Text, primary_key=True, index=True),
    )
    op.create_table(
        "waiting",
        Column("game", Text, primary_key=True),
        Column("code", Text, nullable=False),
        Column("lease", Double, nullable=False),
    )
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("state", Text, nullable=False),
        Column("ended_at", Double, nullable=False, index=True),
        Column("review", Text),
    )
    op.create_table(
        "results",
        Column("game_id", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("verdict", Text),
        Column("points", Integer, nullable=False),
        Column("ended_at", Double, nullable=False),
    )
    op.create_index("ix_results_player", "results", ["player", "ended_at"])
    op.create_table(
        "heartbeat",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("beat_at", Double, nullable=False),
        Column("resumed_at", Double, nullable=False),
    )
