import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from pondside._store.connect import existing_database, open_database, shown
from pondside._store.errors import StorageError
from pondside._store.migrate import VERSION_TABLE
from pondside._store.schema import metadata


def test_the_migrations_make_the_schema(db):
    open_database(db).dispose()
    with existing_database(db) as engine, engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_sqlite_commits_reach_the_disk(tmp_path):
    engine = open_database(str(tmp_path / "new folder" / "pond ?%.sqlite3"))
    with engine.connect() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2
    engine.dispose()
    assert (tmp_path / "new folder" / "pond ?%.sqlite3").exists()


def test_a_database_from_a_newer_release_is_refused(db):
    engine = open_database(db)
    with engine.begin() as connection:
        connection.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))
    with pytest.raises(StorageError, match="newer release"):
        open_database(db)
    with engine.begin() as connection:
        assert connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")) == "9999"
    engine.dispose()


def test_another_programs_postgresql_database_is_refused_untouched(postgres):
    url = postgres.new_database()
    postgres.execute("CREATE TABLE recipes (name TEXT)", url)
    with pytest.raises(StorageError, match="not a Pondside database"):
        open_database(url)
    with existing_database(url) as engine:
        assert inspect(engine).get_table_names() == ["recipes"]


@pytest.mark.parametrize(
    "content", [b"x", b"Dear diary", b"SQLite format 3\0" + b"\xff" * 5000, None]
)
def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path, content):
    file = tmp_path / "theirs"
    if content:
        file.write_bytes(content)
    else:
        with closing(sqlite3.connect(file)) as theirs:
            theirs.execute("CREATE TABLE recipes (name TEXT)")
    before = file.read_bytes()
    with pytest.raises(StorageError, match="cannot use the database"):
        open_database(str(file))
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


def test_a_password_is_never_shown():
    assert "secret" not in shown("postgresql://me:secret@db/pond?password=secret")
    with pytest.raises(StorageError, match="postgresql://user@host/name"):
        open_database("mysql://me:secret@127.0.0.1/pond")
