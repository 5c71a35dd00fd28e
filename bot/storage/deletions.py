"""The record of who and what has been deleted, so that restoring a backup does not bring it back.

It is kept twice. The database's own notes say which deletions it has had, and so do those of each backup. A file in
the backup folder outlives the loss of the database. Whatever the file has and a database lacks is still to be done.
"""

import asyncio
import hashlib
import logging
import os
import re
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeAlias

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import backups, upkeep
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.schema import notes

_log = logging.getLogger(__name__)

Deletions: TypeAlias = Mapping[str, int]
"""When each subject, such as `server 123`, was last deleted."""

NOTE = "deleted "
_SUFFIX = "-deletions.txt"
_HEADER = "# Who and what has been deleted. Keep this file with the backups: a restore deletes these again."
_LINE = re.compile(r"^(person [0-9a-f]{64}|(?:server|channel) \d+) (\d+)$", re.MULTILINE)


def person(user: int) -> str:
    """A hash is enough to recognize the id in a backup."""
    return f"person {hashlib.sha256(f'unlucky13 {user}'.encode()).hexdigest()}"


async def in_database(connection: AsyncConnection) -> dict[str, int]:
    found = await connection.execute(select(notes).where(notes.c.key.startswith(NOTE)))
    return {key.removeprefix(NOTE): int(value) for key, value in found}


async def record(database: Database, folder: Path | None, subject: str, *, found: bool = True) -> None:
    """Call this once the deletion is done. Even if nothing was `found`, a backup may hold something."""
    async with database.write(0) as connection:
        if found or not await upkeep.note(connection, NOTE + subject):
            await add(connection, subject)
    try:
        await save(database, folder)
    except StorageError as error:  # the next backup tries again, and tells the host if it cannot
        _log.warning("A deletion is recorded only in the database: %s", error)


async def add(connection: AsyncConnection, subject: str) -> None:
    """A second deletion of one subject is later than the first, whatever the clock says."""
    previous = int(await upkeep.note(connection, NOTE + subject) or 0)
    await mark_done(connection, subject, max(int(time.time()), previous + 1))


async def mark_done(connection: AsyncConnection, subject: str, at: int) -> None:
    await upkeep.set_note(connection, NOTE + subject, str(at))


def lacking(known: Deletions, done: Deletions) -> dict[str, int]:
    return {subject: at for subject, at in known.items() if at > done.get(subject, 0)}


def file_for(database: Database, folder: Path | None) -> Path:
    """Named after the database, so that one which shares the folder does not take another's deletions for its own."""
    name = database.file.stem if database.file else re.sub(r"\W", "_", database.url.database or "u13")
    return backups.folder_for(database, folder) / f"{name}{_SUFFIX}"


def files_for_restore(database: Database, folder: Path | None, backup: Path) -> list[Path]:
    """Those in the backup folder and beside the backup: the database's own or, if it had another name, any."""
    own = file_for(database, folder)
    found = [file for place in {own.parent, backup.parent} for file in place.glob(f"*{_SUFFIX}")]
    return [file for file in found if file.name == own.name] or found


def read(files: Iterable[Path]) -> dict[str, int]:
    found: dict[str, int] = {}
    for file in filter(os.path.exists, files):
        try:
            lines = _LINE.findall(file.read_text(encoding="utf-8", errors="replace"))
        except OSError as error:
            raise StorageError(f"The record of deletions, {file}, cannot be read: {error.strerror}.") from error
        for subject, at in lines:
            found[subject] = max(int(at), found.get(subject, 0))
    return found


async def save(database: Database, folder: Path | None) -> None:
    """Add the database's deletions to its file."""
    if database.is_sqlite and database.file is None:
        return
    async with database.read() as connection:
        known = await in_database(connection)
    await asyncio.to_thread(_append, file_for(database, folder), known)


def _append(file: Path, known: Deletions) -> None:
    lines = [f"{subject} {at}" for subject, at in lacking(known, read([file])).items()]
    try:
        if not file.exists():
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            file.touch(0o600)
            lines.insert(0, _HEADER)
        if lines:
            with file.open("a", encoding="utf-8") as out:
                out.write("".join(f"\n{line}" for line in lines))  # so that a line torn by a crash spoils no other
            backups.make_durable(file)
    except OSError as error:
        raise StorageError(f"{file} cannot be written: {error.strerror}. Check BACKUP_DIR.") from error
