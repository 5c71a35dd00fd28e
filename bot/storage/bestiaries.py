"""Each GM's own foes and plans, on each server."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeAlias

from pydantic import TypeAdapter
from sqlalchemy import Table, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec, schema
from bot.storage.codec import Codec
from bot.storage.errors import Unreadable
from u13core.names import N, fold
from u13core.plans import Plan

_log = logging.getLogger(__name__)

States: TypeAlias = Mapping[str, str | None]
"""Entries as they are stored, by their folded names. None stands for no entry of that name."""


@dataclass(frozen=True)
class Store(Generic[N]):
    """Things that their owner keeps by name."""

    table: Table
    codec: Codec[N]

    async def load(self, connection: AsyncConnection, guild: int, owner: int) -> list[N]:
        states = await connection.scalars(select(self.table.c.state).filter_by(guild_id=guild, owner_id=owner))
        found = []
        for state in states:
            try:
                found.append(self.codec.load(state))
            except Unreadable:
                _log.warning("One of the %s on server %d cannot be read, and is left out", self.table.name, guild)
        return sorted(found, key=lambda entry: fold(entry.name))

    def written(self, entries: Iterable[N]) -> dict[str, str]:
        """Each as it is stored, by its key."""
        return {fold(entry.name): self.codec.dump(entry) for entry in entries}

    async def save(self, connection: AsyncConnection, guild: int, owner: int, states: States) -> States:
        """Entries replace any others of their names. Gives what was stored under those names before."""
        if not states:
            return {}
        mine = {"guild_id": guild, "owner_id": owner}
        removing = delete(self.table).filter_by(**mine).where(self.table.c.name_key.in_(list(states)))
        removed = await connection.execute(removing.returning(self.table.c.name_key, self.table.c.state))
        before = dict.fromkeys(states) | {row.name_key: row.state for row in removed}
        if rows := [{**mine, "name_key": key, "state": state} for key, state in states.items() if state]:
            await connection.execute(insert(self.table), rows)
        return before

    async def update(self, connection: AsyncConnection, guild: int, owner: int, entries: Iterable[N]) -> None:
        """Write over entries that are stored already."""
        if rows := [{"key": key, "state": state} for key, state in self.written(entries).items()]:
            theirs = update(self.table).filter_by(guild_id=guild, owner_id=owner)
            await connection.execute(theirs.where(self.table.c.name_key == bindparam("key")), rows)

    async def count(self, connection: AsyncConnection, guild: int) -> int:
        return await connection.scalar(select(func.count()).select_from(self.table).filter_by(guild_id=guild)) or 0

    async def keys(self, connection: AsyncConnection, guild: int, owner: int) -> set[str]:
        return set(await connection.scalars(select(self.table.c.name_key).filter_by(guild_id=guild, owner_id=owner)))


BEASTS = Store(schema.beasts, codec.BEAST)
PLANS = Store(schema.plans, Codec("plan", TypeAdapter(Plan)))
