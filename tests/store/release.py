"""The databases that releases wrote, kept as SQL in `releases/`. Never edit one."""

import sqlite3
from contextlib import closing
from pathlib import Path

RELEASES = Path(__file__).parent / "releases"


def load_release(version, folder):
    file = folder / f"{version}.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.executescript((RELEASES / f"{version}.sql").read_text(encoding="utf-8"))
    return file
