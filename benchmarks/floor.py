"""The floor: a bot whose /attack only reads a row, writes it durably through SQLAlchemy, and replies."""

import asyncio
import os

import discord
from discord import app_commands
from sqlalchemy import BigInteger, Column, MetaData, Table, bindparam, insert, select, update

from bot.settings import Settings
from bot.storage import engines

_COUNTS = Table("floor", MetaData(), Column("channel", BigInteger, primary_key=True), Column("count", BigInteger))
_READ = select(_COUNTS.c.count).where(_COUNTS.c.channel == bindparam("here"))
_WRITE = update(_COUNTS).where(_COUNTS.c.channel == bindparam("here"))


async def _run() -> None:
    url = engines.parse(Settings().database_url)
    on_sqlite = url.get_backend_name() == "sqlite"
    engine = engines.sqlite(url, 1) if on_sqlite else engines.postgres(url, 7)  # set up as the bot's own are
    writers = asyncio.Semaphore(1 if on_sqlite else 7)
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = app_commands.CommandTree(client)

    @tree.command(description="Counts")
    async def attack(interaction: discord.Interaction) -> None:
        async with writers, engine.begin() as connection:
            if on_sqlite:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            if count := await connection.scalar(_READ, {"here": interaction.channel_id}):
                await connection.execute(_WRITE, {"here": interaction.channel_id, "count": count + 1})
            else:
                await connection.execute(insert(_COUNTS), {"channel": interaction.channel_id, "count": 1})
        await interaction.response.send_message("Done")

    async with engine.begin() as connection:
        await connection.run_sync(_COUNTS.create, checkfirst=True)
    async with client:
        await client.login(os.environ["DISCORD_TOKEN"])
        await tree.sync()
        await client.connect()


def main(_arguments: list[str]) -> int:
    asyncio.run(_run())
    return 0
