"""What the storage tests share."""

import argparse
import asyncio
import sqlite3
from contextlib import closing

from benchmarks.crashes import seat
from bot.operate import stored
from bot.settings import Settings
from bot.storage import engines, migrate, rows
from bot.storage.database import Database
from tests.harness import Person

# It rebuilds two tables, which on SQLite is what endangers their children and the count of ids.
SECOND_REVISION = """
import sqlalchemy as sa
from alembic import op

revision = "9999"
down_revision = "{head}"


def upgrade():
    how = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    for name, options in (("tables", {{}}), ("characters", {{"sqlite_autoincrement": True}})):
        with op.batch_alter_table(name, recreate=how, table_kwargs=options) as table:
            table.add_column(sa.Column("motto", sa.Text()))
    {then}
"""


async def pin(world):
    """Move to a server and people whose ids are the same in every run."""
    world.guild, world.channel, *people = seat(world.env)
    world.gm, world.ann, world.bob = (Person(world, actor, world.channel) for actor in people)
    await world.env.settle()


async def command(url, *words, **settings):
    """Run one of the operator's commands. Gives its exit status."""
    parser = argparse.ArgumentParser()
    stored.add_commands(parser.add_subparsers())
    args = parser.parse_args([str(word) for word in words])
    return await asyncio.to_thread(args.handler, args, Settings(database_url=str(url), _env_file=None, **settings))


def url_of(where):
    return where if isinstance(where, str) else engines.file_url(where)


async def contents(where):
    """Every row about play, in a database or a file, in a form that compares across the two kinds."""
    async with Database(url_of(where), read_only=True) as database, database.snapshot() as connection:
        return {
            table.name: sorted(
                (dict(sorted(row.items())) for row in (await connection.execute(table.select())).mappings()), key=repr
            )
            for table in await rows.tables(connection)
            if table.name != "notes"
        }


async def revision_of(where):
    async with Database(url_of(where), read_only=True) as database, database.read() as connection:
        return await migrate.revision(connection)


def alter(file, *statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)


def scribble(file, table):
    """Overwrite the first page of a table. Gives the file as it was."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", [table]).fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    whole = file.read_bytes()
    file.write_bytes(whole[: (page - 1) * size] + b"\xff" * size + whole[page * size :])
    return whole
