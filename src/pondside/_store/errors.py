"""The one error that storage raises."""

from sqlalchemy.exc import DBAPIError


class StorageError(OSError):
    """The database cannot be opened, read or written. The message is one line."""


def cause_of(error: Exception) -> str:
    """The driver's own words, without SQLAlchemy's statement and parameters."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0]
