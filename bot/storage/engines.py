"""From a URL to an engine, set up as each database needs."""

import inspect
import os
from pathlib import Path
from typing import Any

from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError, DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.storage.errors import StorageError

_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",  # a commit survives a power cut
    "foreign_keys=ON",
    "secure_delete=ON",  # deleted data leaves the file too
    "journal_size_limit=8388608",
)


def parse(text: str) -> URL:
    """A misread URL can have part of the password where the host should be, so no error quotes any of it."""
    try:
        url = make_url(text)
        _patience(url, 0)
        if url.get_backend_name() == "sqlite" or "@" not in f"{url.host}{url.database}":
            return url
    except (ArgumentError, ValueError):
        pass
    raise StorageError("The database's URL cannot be read. In a password, write @ as %40, / as %2F and % as %25.")


def file_url(path: Path) -> str:
    return URL.create("sqlite+aiosqlite", database=str(path)).render_as_string()


def sqlite(url: URL, connections: int | None, *, read_only: bool = False) -> AsyncEngine:
    """`connections` is None for a database in memory, which has only one."""
    if read_only and connections:
        path = Path(str(url.database)).resolve()
        url = url.set(database=path.as_uri()).update_query_dict({"uri": "true", **_traceless(path)})
    engine = create_async_engine(
        url,
        # The driver's own BEGIN comes after the read, which loses updates. Transactions are begun by hand instead.
        connect_args={"isolation_level": None, "timeout": _patience(url, 3), "check_same_thread": False},
        pool_reset_on_return=None,
        hide_parameters=True,
        **({"pool_size": connections, "max_overflow": 0} if connections else {}),
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, record: Any) -> None:
        record.info["sqlite3"] = connection.run_async(lambda driver: driver.cursor()).connection  # for `quick`
        cursor = connection.cursor()
        for pragma in () if read_only else _PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


def postgres(url: URL, connections: int) -> AsyncEngine:
    try:
        import asyncpg
    except ImportError as error:
        raise StorageError('PostgreSQL needs its driver: pip install ".[postgres]" in the checkout.') from error
    if "sslmode" in url.query:  # hosts hand out libpq's spelling
        url = url.update_query_dict({"ssl": str(url.query["sslmode"])}).difference_update_query(["sslmode"])
    if unknown := url.query.keys() - {*inspect.signature(asyncpg.connect).parameters, "prepared_statement_cache_size"}:
        raise StorageError(f"The PostgreSQL driver has no option {min(unknown)}. Take it out of the URL.")
    engine = create_async_engine(
        url,
        pool_size=connections,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={"timeout": 10, "server_settings": {"lock_timeout": f"{_patience(url, 10) * 1000:.0f}"}},
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def renew_if_read_only(connection: Any, record: Any, _proxy: object) -> None:
        """A connection that was made while the database was read-only stays so, after that has been mended."""
        used, record.info["used"] = record.info.get("used"), True
        if used and getattr(connection.driver_connection.get_settings(), "default_transaction_read_only", "") == "on":
            raise DisconnectionError

    return engine


def _patience(url: URL, default: float) -> float:
    """Seconds to wait for a lock."""
    return float(str(url.query.get("timeout", default)))


def _traceless(path: Path) -> dict[str, str]:
    """How to open a file that exists so that it and its folder are left as they were."""
    if Path(f"{path}-wal").exists():
        return {"mode": "ro"}
    # A read-only connection makes a write-ahead log, and cannot remove it again.
    return {"mode": "rw"} if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK) else {"immutable": "1"}
