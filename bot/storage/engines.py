"""From a URL to an engine, set up as each database needs."""

import math
import os
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError, DisconnectionError, InvalidatePoolError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.storage.errors import StorageError

_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",  # a commit survives a power cut
    "fullfsync=ON",  # on macOS too, whose plain fsync leaves it in the drive's cache
    "wal_autocheckpoint=0",  # `Database` makes the checkpoints, and says why
    "foreign_keys=ON",
    "secure_delete=ON",  # deleted data leaves the file too
    "journal_size_limit=8388608",
    "cache_size=-512",  # KiB for each connection. The system caches the file too
)

_PING_SECONDS = 5

# The options of a PostgreSQL URL. Those of the first kind are arguments of asyncpg's, the second it reads from a DSN.
_ARGUMENTS = {
    *("host", "port", "user", "password", "passfile", "database", "service", "servicefile"),
    *("ssl", "target_session_attrs", "krbsrvname", "gsslib"),
}
_FILES = {"sslrootcert", "sslcert", "sslkey", "sslcrl"}
_IN_DSN = {*_FILES, "sslmode", "sslpassword", "sslnegotiation", "application_name"}
_TIMEOUTS = {"timeout", "command_timeout", "connect_timeout"}
# Guides to PgBouncer ask for these, to turn off a cache that is always off here.
_NEEDLESS = {
    *("statement_cache_size", "prepared_statement_cache_size", "pgbouncer"),
    *("max_cached_statement_lifetime", "max_cacheable_statement_size"),
}


def parse(text: str) -> URL:
    """A misread URL can have part of the password where the host should be, so no error quotes any of it."""
    try:
        url = make_url(text)
        if url.get_backend_name() == "sqlite" or "@" not in f"{url.host}{url.database}":
            return url
    except (ArgumentError, ValueError):
        pass
    raise StorageError("The database's URL cannot be read. In a password, write @ as %40, / as %2F and % as %25.")


def file_url(path: Path) -> str:
    return URL.create("sqlite+aiosqlite", database=str(path)).render_as_string()


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a Windows share goes into the path: `file:////nas/share/u13.db`."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def sqlite(url: URL, connections: int | None, *, read_only: bool = False) -> AsyncEngine:
    """`connections` is None for a database in memory, which has only one."""
    if read_only and connections:
        path = Path(str(url.database)).resolve()
        url = url.set(database=file_uri(path)).update_query_dict({"uri": "true", **_traceless(path)})
    engine = create_async_engine(
        url,
        # The driver's own BEGIN comes after the read, which loses updates. Transactions are begun by hand instead.
        connect_args={"isolation_level": None, "timeout": lock_timeout(url), "check_same_thread": False},
        pool_reset_on_return=None,
        hide_parameters=True,
        **({"pool_size": connections, "max_overflow": 0} if connections else {}),
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, record: Any) -> None:
        record.info["sqlite3"] = connection.run_async(lambda driver: driver.cursor()).connection  # for `FastStatement`
        cursor = connection.cursor()
        for pragma in () if read_only else _PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


def postgres(url: URL, connections: int) -> AsyncEngine:
    """It keeps nothing in a session, so it works behind PgBouncer in transaction mode too."""
    try:
        import asyncpg  # noqa: F401
    except ImportError as error:
        raise StorageError('PostgreSQL needs its driver: pip install ".[postgres]" in the checkout.') from error
    if unknown := url.query.keys() - _ARGUMENTS - _IN_DSN - _TIMEOUTS - _NEEDLESS:
        raise StorageError(f"The PostgreSQL driver has no option {min(unknown)}. Take it out of the URL.")
    for option in _FILES & url.query.keys():
        if not os.path.isfile(str(url.query[option])):
            raise StorageError(f"The {option} in the database's URL names no file. Give the file's full path.")
    in_dsn = {option: value for option, value in url.query.items() if option in _IN_DSN}
    ping_timeout = min(_PING_SECONDS, command_timeout(url))
    engine = create_async_engine(
        url.difference_update_query(url.query.keys() - _ARGUMENTS),
        pool_size=connections,
        max_overflow=0,
        hide_parameters=True,
        connect_args={
            "dsn": f"postgresql://?{urlencode(in_dsn, doseq=True)}",
            "timeout": _seconds(url, "connect_timeout", 0) or 10,
            "command_timeout": command_timeout(url),
            # A named prepared statement belongs to a session, so statements are unnamed and not cached.
            "statement_cache_size": 0,
            "prepared_statement_cache_size": 0,
            "prepared_statement_name_func": lambda: "",
        },
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def renew_if_unfit(connection: Any, record: Any, _proxy: object) -> None:
        """SQLAlchemy's own `pool_pre_ping` takes a timeout for an error, where this takes it for a lost connection."""
        used, record.info["used"] = record.info.get("used"), True
        if not used:
            return
        try:
            connection.run_async(lambda driver: driver.execute("SELECT 1", timeout=ping_timeout))
        except Exception as error:
            connection.driver_connection.terminate()
            raise InvalidatePoolError from error
        # A connection that was made while the database was read-only stays so, after that has been mended.
        if getattr(connection.driver_connection.get_settings(), "default_transaction_read_only", "") == "on":
            raise DisconnectionError

    return engine


def lock_timeout(url: URL) -> float:
    """Seconds to wait for a lock."""
    return _seconds(url, "timeout", 3 if url.get_backend_name() == "sqlite" else 10)


def command_timeout(url: URL) -> float:
    """Seconds after which a silent PostgreSQL connection counts as lost. asyncpg itself would wait for ever."""
    return _seconds(url, "command_timeout", 0) or lock_timeout(url) + 20


def _seconds(url: URL, option: str, default: float) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(str(url.query.get(option, default)))) < math.inf:
            return seconds
    raise StorageError(f"The {option} in the database's URL must be a number of seconds, as in {option}=30.")


def _traceless(path: Path) -> dict[str, str]:
    """How to open a file that exists so that it and its folder are left as they were."""
    if Path(f"{path}-wal").exists():
        return {"mode": "ro"}
    # A read-only connection makes a write-ahead log, and cannot remove it again.
    return {"mode": "rw"} if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK) else {"immutable": "1"}
