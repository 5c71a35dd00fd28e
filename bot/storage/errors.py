"""What can go wrong with stored data, in words that a player or an operator can act on."""

import sqlite3

from sqlalchemy import exc

from u13core.errors import Phrase

_NOTHING_CHANGED = "Nothing was changed."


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
        super().__init__(
            f"The stored {what} cannot be read. {_NOTHING_CHANGED} Other channels still work. "
            "The bot's host can find it with `unlucky13 doctor`."
        )


_UNREACHABLE = "The database cannot be reached. Check /log before you try again, and tell the bot's host if it lasts."
# SQLite's words, which are always English, and the starts of PostgreSQL's codes, whose words are translated.
_CAUSES: tuple[tuple[tuple[str, ...], tuple[str, ...], type[StorageError], str], ...] = (
    (
        ("disk is full",),
        ("53100",),
        StorageError,
        f"The bot's disk is full. {_NOTHING_CHANGED} Its host must free some space.",
    ),
    (
        ("is locked",),
        ("55P03", "40P01"),
        Locked,
        f"The database is locked by another program. {_NOTHING_CHANGED} Try again soon.",
    ),
    (
        ("readonly",),
        ("25006", "42501"),
        StorageError,
        f"The database is read-only. {_NOTHING_CHANGED} The bot's host must make it writable.",
    ),
    (
        ("malformed", "not a database", "could not decode"),
        ("XX001", "XX002"),
        Damaged,
        f"The database is damaged. {_NOTHING_CHANGED} The bot's host must restore a backup.",
    ),
    (
        ("unable to open",),
        (),
        StorageError,
        f"The database file cannot be opened. {_NOTHING_CHANGED} The bot's host must check its folder and permissions.",
    ),
    (
        ("i/o error",),
        ("58",),
        StorageError,
        "The bot's disk is full or failing. Check /log before you try again, and tell the bot's host.",
    ),
    (
        (),
        ("28", "3D"),
        StorageError,
        "The database server refused the user, the password or the database's name. "
        f"{_NOTHING_CHANGED} The bot's host must check DATABASE_URL.",
    ),
    ((), ("08", "53", "57"), StorageError, _UNREACHABLE),
)


def explain(error: BaseException) -> StorageError | None:
    """The trouble behind a driver's error, or None if it looks like a bug rather than trouble with the database."""
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    said = str(cause).lower() if isinstance(cause, sqlite3.Error) else ""
    code = str(getattr(cause, "sqlstate", None) or "")
    for words, codes, kind, message in _CAUSES:
        if any(word in said for word in words) or code.startswith(codes):
            return kind(message)
    lost = isinstance(error, exc.DBAPIError) and error.connection_invalidated
    if lost or isinstance(error, OSError | exc.TimeoutError) or type(error).__module__.startswith("asyncpg"):
        return StorageError(_UNREACHABLE)
    return None
