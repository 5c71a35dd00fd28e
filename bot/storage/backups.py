"""Backups, made while the bot runs. Each is a SQLite file, whichever kind of database it came from."""

import asyncio
import itertools
import os
import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.storage import engines, migrate, rows
from bot.storage.database import EVERYTHING, Database
from bot.storage.errors import Damaged, StorageError

_UNFINISHED = ".u13-unfinished-"
_DAY = 86_400
EXPIRY_DAYS = 30
_DAILY = f"u13-daily-{'[0-9]' * 8}.db"
_KEPT_ASIDE = "before-new-database"
_ONE_OFF = re.compile(r"u13-(?:before-.+|replaced|damaged)-(\d{8})-\d{6}(?:-\d+)?\.db(?:-wal|-shm|-journal)?")


def folder_for(database: Database, chosen: Path | None) -> Path:
    return chosen or (database.file.parent if database.file else Path()) / "backups"


def new_name(folder: Path, label: str) -> Path:
    stem = f"u13-{label}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}"
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.db" for number in itertools.count(1))
    return next(path for path in names if not os.path.exists(path))


async def make(database: Database, folder: Path | None, label: str) -> Path:
    return await write(database, new_name(folder_for(database, folder), label))


async def make_daily(database: Database, folder: Path | None, now: int) -> Path | None:
    """Make today's backup unless there is one. Gives the new file."""
    today = folder_for(database, folder) / f"u13-daily-{_day(now)}.db"
    return None if await asyncio.to_thread(os.path.exists, today) else await write(database, today)


def newest_daily(folder: Path) -> Path | None:
    return max(folder.glob(_DAILY), default=None)


def keep_aside(backup: Path) -> Path:
    """Rename it, so that a new database's daily backups do not push it out."""
    try:
        return backup.rename(new_name(backup.parent, _KEPT_ASIDE))
    except OSError as error:
        raise StorageError(f"The backup {backup} cannot be renamed: {error.strerror}. Check BACKUP_DIR.") from error


def kept_aside(folder: Path) -> Path | None:
    return max(folder.glob(f"u13-{_KEPT_ASIDE}-*.db"), default=None)


def expire(database: Database, folder: Path | None, keep: int, now: int) -> None:
    """Delete the daily backups beyond the newest `keep`, and the others that the bot made over 30 days ago.

    With daily backups turned off, those that are left count among the others.
    """
    folder, last_day = folder_for(database, folder), _day(now - EXPIRY_DAYS * _DAY)
    today = f"u13-daily-{_day(now)}.db"  # which stays, even if a wrong clock has left files with later dates
    dailies = sorted(folder.glob(_DAILY), key=lambda file: (file.name == today, file.name), reverse=True)
    old = dailies[keep:] if keep else [file for file in dailies if file.stem[-8:] < last_day]
    for place in {folder, database.file.parent if database.file else folder}:  # a damaged file stays where it was
        old += [file for file in place.glob("u13-*") if (m := _ONE_OFF.fullmatch(file.name)) and m[1] < last_day]
    in_use = database.file and database.file.name  # a host may have pointed DATABASE_URL at a backup
    try:
        for file in old:
            if not (in_use and file.name.startswith(in_use)):
                file.unlink(missing_ok=True)
        for abandoned in folder.glob(f"{_UNFINISHED}*"):
            with suppress(FileNotFoundError):
                if abandoned.stat().st_mtime < time.time() - _DAY:
                    shutil.rmtree(abandoned, ignore_errors=True)
    except OSError as error:
        raise StorageError(f"The old backup {error.filename} cannot be deleted: {error.strerror}.") from error


def _day(at: int) -> str:
    return time.strftime("%Y%m%d", time.gmtime(at))


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """The name for a file in a private folder, which is removed afterwards."""
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=folder) as private:
            yield Path(private) / "draft.db"
    except (OSError, sqlite3.Error) as error:
        why = getattr(error, "strerror", None) or error
        raise StorageError(f"The backup cannot be written to {folder}: {why}. Check BACKUP_DIR.") from error


async def write(database: Database, path: Path) -> Path:
    """The file appears whole and checked, or not at all."""
    if database.is_sqlite and database.file is None:
        raise StorageError("A database in memory cannot be backed up.")
    with scratch_file(path.parent) as draft:
        await (_copy_file if database.is_sqlite else _copy_rows)(database, draft)
        await asyncio.to_thread(_publish, draft, path)
    return path


async def _copy_file(database: Database, draft: Path) -> None:
    """It goes to disk a little at a time. All at once, the commits of play would wait behind it."""
    await asyncio.to_thread(draft.touch)
    async with database.read() as connection:
        copying = asyncio.ensure_future(connection.exec_driver_sql("VACUUM INTO ?", (str(draft),)))
        try:
            while not (await asyncio.wait([copying], timeout=0.02))[0]:
                await asyncio.to_thread(_sync, draft, os.O_RDWR)
        finally:
            await copying


async def _copy_rows(database: Database, draft: Path) -> None:
    async with (
        database.snapshot() as source,
        Database(engines.file_url(draft)) as file,
        file.write(EVERYTHING, foreign_keys=False) as target,
    ):
        found = await migrate.revision(source)
        if found in migrate.revisions():
            await migrate.upgrade(target, found)
        else:
            await rows.imitate(source, target)
        await rows.copy(source, target)


def _publish(draft: Path, path: Path) -> None:
    with closing(sqlite3.connect(draft)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")  # one file, which can be read where nothing can be written
        if connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise Damaged("The copy failed its check, so no backup was made. `unlucky13 doctor` checks the database.")
    draft.chmod(0o600)
    _sync(draft, os.O_RDWR)
    draft.replace(path)
    make_durable(path)


def make_durable(path: Path) -> None:
    """Have a file and its name outlast a power cut."""
    _sync(path, os.O_RDWR)
    if os.name == "posix":
        _sync(path.parent, os.O_RDONLY)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
