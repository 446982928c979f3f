"""`pondside backup` and `pondside restore`, and the `--db` that they share with `serve`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DEFAULT_DATABASE = str(user_data_path("pondside", appauthor=False) / "pondside.sqlite3")

DatabaseOption = Annotated[
    str,
    typer.Option(
        "--db",
        envvar="PONDSIDE_DB",
        metavar="FILE|URL",
        help="A SQLite file, or a postgresql:// URL.",
        show_default="a file in your data folder",
    ),
]


def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write. It must be new.")],
    db: DatabaseOption = DEFAULT_DATABASE,
) -> None:
    """Write a consistent copy of the database, even during play.

    \b
    Example:
      pondside backup friday.sqlite3
    """
    from pondside._store.backup import back_up

    back_up(db, file)
    print(f"Backed up to {file}", file=sys.stderr)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    db: DatabaseOption = DEFAULT_DATABASE,
) -> None:
    """Fill a new database from a backup. This is also the way to move to PostgreSQL.

    \b
    Example:
      pondside restore friday.sqlite3 --db postgresql://localhost/pondside
    """
    from pondside._store import backup, connect

    backup.restore(file, db)
    print(f"Restored into {connect.shown(db)}", file=sys.stderr)
