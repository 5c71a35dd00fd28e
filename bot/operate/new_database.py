"""Saying so before the bot starts on a new database, since the usual cause is a start from the wrong folder."""

import os

import discord

from bot.settings import Settings
from bot.storage import backups, migrate
from bot.storage.database import Database


def full_name(database: Database) -> str:
    return str(database.file.resolve() if database.file else database)


async def is_new(database: Database) -> bool:
    """It creates nothing."""
    if database.is_sqlite:
        return not (database.file and os.path.exists(database.file) and os.path.getsize(database.file))  # noqa: ASYNC240
    async with database.read() as connection:
        return await migrate.revision(connection) is None


def restore_advice(database: Database, settings: Settings, *, keep: bool = False) -> str | None:
    """For a new database that has backups beside it, and so has probably been lost. `keep` spares the last of them."""
    if backup := backups.newest_daily(backups.folder_for(database, settings.backup_dir)):
        backup = backups.keep_aside(backup) if keep else backup
        return (
            f"The database {full_name(database)} is new, but there are backups of an earlier one. To get its games "
            f"back, stop the bot and run `unlucky13 restore {backup.resolve()}`."
        )
    return None


async def has_commands(token: str) -> bool:
    """Whether the application has been run before. This opens no gateway session, so it counts as no login."""
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(token)
        return bool(await discord.app_commands.CommandTree(client).fetch_commands())


def confirmed(where: str, advice: str | None) -> bool:
    print(f"This bot has run before, but not with {where}, which would be a new and empty database.")
    print(advice or "To keep its games, start it from the folder that holds its u13.db, or set DATABASE_URL.")
    try:
        return input("Start with an empty database? [y/N] ").strip().lower() in ("y", "yes")
    except (EOFError, UnicodeError):
        return False
