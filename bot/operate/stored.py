"""The operator's commands for stored data: backup, restore, erase, doctor and copy-to-postgres."""

import argparse
import asyncio
import os
import random
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from bot.settings import Settings

# Storage is imported inside each command, so that `--help` does not wait for SQLAlchemy.


def add_commands(subparsers: "argparse._SubParsersAction[Any]") -> None:
    def add(
        name: str, about: str, command: Callable[[argparse.Namespace, Settings], Coroutine[Any, Any, int]]
    ) -> argparse.ArgumentParser:
        parser: argparse.ArgumentParser = subparsers.add_parser(name, help=about, description=about)
        parser.set_defaults(handler=lambda args, settings: asyncio.run(command(args, settings)))
        return parser

    add("backup", "copy the database to a file; safe while the bot runs", _backup).add_argument(
        "to", nargs="?", type=Path, metavar="PATH", help="a new file, or a folder (default: BACKUP_DIR, or backups/)"
    )
    add("restore", "replace the database with a backup, keeping what it replaces", _restore).add_argument(
        "file", type=Path, metavar="FILE", help="a file made by `backup`"
    )
    add("erase", "delete all that is stored about a person, as their /privacy delete would", _erase).add_argument(
        "user", type=_user_id, metavar="USER_ID", help="the number that Copy User ID gives in Discord"
    )
    add("doctor", "check the settings and the database, changing nothing", _doctor)
    copy = add("copy-to-postgres", "copy a SQLite installation into an empty PostgreSQL database", _copy)
    copy.add_argument("url", nargs="?", metavar="URL", help="postgresql://user@host/name (default: DATABASE_URL)")
    copy.add_argument(
        "--from", dest="file", type=Path, metavar="FILE", help="the SQLite file (default: that of DATABASE_URL)"
    )


def _user_id(text: str) -> int:
    digits = text.strip().removeprefix("<@").removesuffix(">")
    if not (digits.isascii() and digits.isdecimal() and 0 < int(digits) < 2**63):
        raise argparse.ArgumentTypeError("must be a number. Turn on Developer Mode in Discord, then use Copy User ID")
    return int(digits)


async def _backup(args: argparse.Namespace, settings: Settings) -> int:
    from bot.storage import backups, migrate
    from bot.storage.database import Database
    from bot.storage.errors import StorageError

    async with Database(settings.database_url, read_only=True) as database:
        if database.file and not database.file.exists():
            raise StorageError(f"There is no database at {database} to back up. Check DATABASE_URL.")
        async with database.read() as connection:
            if await migrate.revision(connection) is None:
                raise StorageError(f"The bot has stored nothing in {database} to back up. Check DATABASE_URL.")
        if args.to is None or args.to.is_dir() or not (args.to.suffix or args.to.exists()):
            path = await backups.make(database, args.to or settings.backup_dir, "manual")
        elif args.to.exists():
            raise StorageError(f"{args.to} exists, and a backup never overwrites a file. Choose another name.")
        else:
            path = await backups.write(database, args.to)
        print(f"Backed up {database} to {path}")
    return 0


async def _restore(args: argparse.Namespace, settings: Settings) -> int:
    from bot.engine.services import Services
    from bot.features.data.actions import purging
    from bot.operate import new_database
    from bot.storage import deletions

    services = Services(settings, random.SystemRandom())
    async with services.database as database:
        in_the_dark = await new_database.is_new(database) and not any(
            map(os.path.exists, deletions.files_for_restore(database, settings.backup_dir, args.file))
        )
        kept, repeated = await purging.restore(services, args.file)
        print(f"Restored {database} from {args.file}")
    if in_the_dark:
        print(
            "No u13-deletions.txt was found, so whoever deleted their data since that backup is back. Tell the players."
        )
    if repeated:
        print(f"Deletions since that backup, which were carried out again: {repeated}")
    if kept:
        print(f"What it held before is in {kept}")
    return 0


async def _erase(args: argparse.Namespace, settings: Settings) -> int:
    from bot.engine.services import Services
    from bot.features.data.actions import erasing
    from bot.operate import new_database
    from bot.storage import deletions, migrate, records, upkeep
    from bot.storage.errors import StorageError

    services, boards = Services(settings, random.SystemRandom()), list[tuple[int, int]]()
    async with services.database as database:
        where = new_database.full_name(database)
        if await new_database.is_new(database):
            raise StorageError(f"The bot has stored nothing in {where}. Run this in its folder, or set DATABASE_URL.")
        async with database.read() as connection:
            if not migrate.is_current(await migrate.revision(connection)):
                raise StorageError("The database is from an older release. Start the bot once, then run this again.")
        found = await erasing.erase(services, args.user, boards)
        await deletions.record(database, settings.backup_dir, deletions.person(args.user), found=found)
        for guild, channel in boards:
            async with database.write(guild) as connection:
                await records.change_posted(connection, channel, stale=True)
        async with database.write(0) as connection:
            await upkeep.announce_change(connection)
    print(f"Deleted all about user {args.user} from {where}" if found else f"{where} has nothing on user {args.user}")
    print("Restoring a backup will not bring their data back.")
    return 0


async def _doctor(_args: argparse.Namespace, settings: Settings) -> int:
    from bot.operate import doctor, env_file

    problems = 0
    async for level, text in doctor.examine(settings):
        problems += level is env_file.Level.PROBLEM
        print(f"{level:<8} {text}", flush=True)
    print(f"Problems found: {problems}." if problems else "No problems found.")
    return 1 if problems else 0


async def _copy(args: argparse.Namespace, settings: Settings) -> int:
    from bot.storage import checks, restoring
    from bot.storage.database import Database
    from bot.storage.errors import StorageError

    scheme, _, rest = (args.url or settings.database_url).strip().partition("://")
    if scheme not in ("postgres", "postgresql", "postgresql+asyncpg"):
        raise StorageError("Say where to copy to: unlucky13 copy-to-postgres postgresql://user@host/name")
    if not (file := args.file or Database(settings.database_url).file):
        raise StorageError("DATABASE_URL is no SQLite file, so say which to copy: --from u13.db")
    async with Database(f"postgresql+asyncpg://{rest}") as database:
        await restoring.move_in(database, file)
        async with database.read() as connection:
            counts = await checks.counts(connection)
        print(f"Copied {file} to {database} ({', '.join(f'{what}: {count}' for what, count in counts.items())}).")
    print("The file is unchanged. With DATABASE_URL set to PostgreSQL, start the bot.")
    return 0
