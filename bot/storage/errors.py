"""What can go wrong with stored data."""

import sqlite3

from sqlalchemy import exc

from u13core.errors import Phrase


class StorageError(Exception):
    """`why` is a phrase where a player may meet it, and else a sentence for the host. The cause is chained."""

    def __init__(self, why: Phrase | str) -> None:
        super().__init__(why)
        self.why = why


class Locked(StorageError):
    """Trying again may work."""


class Damaged(StorageError):
    """The database itself is corrupt, not just what one row says."""


class Unreadable(StorageError):
    def __init__(self, what: str) -> None:
        super().__init__(Phrase("record-unreadable", what=what))


_UNREACHABLE = Phrase("database-cannot-be-reached")
# SQLite's words, which are always English, and the starts of PostgreSQL's codes, whose words are translated.
_CAUSES: tuple[tuple[tuple[str, ...], tuple[str, ...], type[StorageError], Phrase], ...] = (
    (("disk is full",), ("53100",), StorageError, Phrase("disk-full")),
    (("is locked",), ("55P03", "40P01"), Locked, Phrase("database-locked")),
    (("readonly",), ("25006", "42501"), StorageError, Phrase("database-read-only")),
    (("malformed", "not a database", "could not decode"), ("XX001", "XX002"), Damaged, Phrase("database-damaged")),
    (("unable to open",), (), StorageError, Phrase("database-cannot-be-opened")),
    (("i/o error",), ("58",), StorageError, Phrase("disk-failing")),
    ((), ("28", "3D"), StorageError, Phrase("database-login-refused")),
    ((), ("08", "53", "57"), StorageError, _UNREACHABLE),
)


def explain(error: BaseException) -> StorageError | None:
    """The trouble behind a driver's error, or None if it looks like a bug rather than trouble with the database."""
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    said = str(cause).lower() if isinstance(cause, sqlite3.Error) else ""
    code = str(getattr(cause, "sqlstate", None) or "")
    for words, codes, kind, why in _CAUSES:
        if any(word in said for word in words) or code.startswith(codes):
            return kind(why)
    lost = isinstance(error, exc.DBAPIError) and error.connection_invalidated
    if lost or isinstance(error, OSError | exc.TimeoutError) or type(error).__module__.startswith("asyncpg"):
        return StorageError(_UNREACHABLE)
    return None
