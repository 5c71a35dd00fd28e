"""Backups, made while the bot runs. Each is a SQLite file, whichever kind of database it came from."""

import asyncio
import itertools
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bot.storage import engines, migrate, rows
from bot.storage.database import EVERYTHING, Database
from bot.storage.errors import Damaged, StorageError

_UNFINISHED = ".u13-unfinished-"
_DAY = 86_400


def folder_for(database: Database, chosen: Path | None) -> Path:
    return chosen or (database.file.parent if database.file else Path()) / "backups"


def new_name(folder: Path, label: str) -> Path:
    stem = f"u13-{label}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}"
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.db" for number in itertools.count(1))
    return next(path for path in names if not os.path.exists(path))


async def make(database: Database, folder: Path | None, label: str) -> Path:
    return await write(database, new_name(folder_for(database, folder), label))


async def rotate(database: Database, folder: Path | None, keep: int, now: int) -> Path | None:
    """Make today's backup unless there is one, and keep those of the newest `keep` days. Gives the new file."""
    folder = folder_for(database, folder)
    today = folder / f"u13-daily-{time.strftime('%Y%m%d', time.gmtime(now))}.db"
    made = None if await asyncio.to_thread(os.path.exists, today) else await write(database, today)
    await asyncio.to_thread(_prune, folder, today, keep)
    return made


async def write(database: Database, path: Path) -> Path:
    """The file appears whole and checked, or not at all."""
    if database.is_sqlite and database.file is None:
        raise StorageError("A database in memory cannot be backed up.")
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=path.parent) as private:
            draft = Path(private) / "draft.db"
            await (_copy_file if database.is_sqlite else _copy_rows)(database, draft)
            await asyncio.to_thread(_publish, draft, path)
    except (OSError, sqlite3.Error) as error:
        why = getattr(error, "strerror", None) or error
        raise StorageError(f"The backup cannot be written to {path.parent}: {why}. Check BACKUP_DIR.") from error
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
    if os.name == "posix":
        _sync(path.parent, os.O_RDONLY)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _prune(folder: Path, today: Path, keep: int) -> None:
    others = sorted(set(folder.glob(f"u13-daily-{'[0-9]' * 8}.db")) - {today}, reverse=True)
    for old in others[keep - 1 :]:
        old.unlink(missing_ok=True)
    for abandoned in folder.glob(f"{_UNFINISHED}*"):
        if abandoned.stat().st_mtime < time.time() - _DAY:
            shutil.rmtree(abandoned, ignore_errors=True)
