"""Taking one person out of all that is stored, while play goes on. Nothing of anyone else's is taken."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.services import Services
from bot.storage import campaigns, codec, history, personal, records, steps, traces, whereabouts
from bot.storage.codec import UndoSnapshot
from bot.storage.database import Database
from bot.storage.errors import Unreadable
from u13core import moves
from u13core.combatant import Combatant
from u13core.dice import Dice
from u13core.events import Event, Note, Noted, SheetChanged
from u13core.ids import Id
from u13core.table import Table
from u13core.tree import ids_in

_ENTRIES_AT_ONCE = 50
_PAUSE_SECONDS = 0.02  # between transactions, since another process can only poll for SQLite's lock

Notes: TypeAlias = set[tuple[int, str]]
"""GMs' notes on foes and allies, each as the id of its subject and its text."""


async def places(database: Database, user: int) -> list[tuple[int, int]]:
    """Each server with channel 0, which stands for what the user owns there, and then its tables that know them."""
    async with database.read() as connection:
        return [
            (guild, channel)
            for guild in await personal.guilds(connection, user)
            for channel in (0, *await personal.channels(connection, guild, user))
        ]


async def erase(services: Services, user: int, boards: list[tuple[int, int]]) -> bool:
    """Says whether anything was stored. The server and channel of each fight that changes are added to `boards`."""
    database = services.database
    owned: set[int] = set()
    found = await places(database, user)
    for guild, channel in found:
        if channel:
            await _erase_notes(database, guild, channel, user)
            if await _erase_at(services, guild, channel, user, set(owned)) and guild:
                boards.append((guild, channel))
        else:
            async with database.write(guild) as connection:
                owned = {c.id for c in await records.find_characters(connection, guild, owners=[user])}
                await personal.delete_owned(connection, guild, user)
                await campaigns.delete_unreadable(connection, guild, user)
    for guild in {guild for guild, _ in found}:  # last, since each table had to know whether they were its GM
        async with database.write(guild) as connection:
            await campaigns.erase_person(connection, guild, user)
    await database.flush()
    return bool(found)


async def _erase_at(services: Services, guild: int, channel: int, user: int, characters: set[int]) -> bool:
    """Take someone out of one table. Says whether it is in a fight.

    What leads to the rest goes last, so a deletion that is cut short can be run again.
    """
    database, done = services.database, 0
    while True:
        async with database.read() as connection:
            last = await history.last_number(connection, channel)
        numbers = []
        async for entry in personal.entries(database, channel, user, done, private=True):
            numbers.append(entry.number)
            characters |= traces.characters_of(entry.events, user)  # only the log knows those deleted earlier
        async with database.read() as connection:
            characters -= await personal.of_others(connection, characters, user)  # such as one who was given away
        await steps.rewrite(database, guild, channel, done, partial(_step_without, user, characters))
        await _rewrite_log(database, guild, channel, user, numbers, partial(_events_without, user))
        async with database.write(guild) as connection:
            if await history.last_number(connection, channel) == last:  # or else there is new play to go through
                return await _leave(connection, guild, channel, user, characters, services.dice)
        done = last


async def _rewrite_log(
    database: Database,
    guild: int,
    channel: int,
    author: int,
    numbers: list[int],
    change: Callable[[tuple[Event, ...]], tuple[Event, ...]],
) -> None:
    """Newest first. The entries that `author` made lose their id and name, so 0 leaves every entry its author."""
    while numbers:
        some, numbers = numbers[-_ENTRIES_AT_ONCE:], numbers[:-_ENTRIES_AT_ONCE]
        async with database.write(guild) as connection:
            await personal.rewrite_entries(connection, channel, author, some, change)
        if numbers:
            await asyncio.sleep(_PAUSE_SECONDS)


async def _leave(
    connection: AsyncConnection, guild: int, channel: int, user: int, characters: set[int], dice: Dice
) -> bool:
    await personal.delete_owned(connection, guild, user)  # again, since an undo can bring a character back
    await personal.leave_table(connection, channel, user)
    try:
        stored = await records.load(connection, guild, channel)
    except Unreadable:
        await whereabouts.vacate(connection, channel)
        await personal.delete_table(connection, channel)  # it cannot be played, nor shown to be free of them
        return False
    table = traces.without_characters(traces.without_person(moves.tidied(stored.table, dice), user), characters)
    meta = traces.without_characters(traces.without_person(stored.meta, user), characters)
    stored = replace(stored, campaign=traces.without_person(stored.campaign, user))
    if not stored.campaign.gms:
        meta = replace(meta, gm_since=meta.entries + 1)
    if stored.exists:
        await records.save_table(connection, stored, table, records.table_state(table), meta, user=0, now=0)
    return table.encounter is not None


def _events_without(user: int, events: tuple[Event, ...]) -> tuple[Event, ...]:
    kept = traces.without_person(events, user)
    return kept if kept and len(kept) == len(events) else (*kept, Noted(Note.ERASED))


def _step_without(user: int, characters: set[int], step: UndoSnapshot) -> UndoSnapshot:
    """The step as it would be if the user and their characters had never been at the table."""
    others = {
        id_: states
        for id_, states in step.characters.items()
        if id_ not in characters
        and not any(user in ids_in(codec.CHARACTER.load(state), Id.USER) for state in states if state)
    }
    step = _with_tables(step, lambda table: traces.without_characters(traces.without_person(table, user), characters))
    return replace(step, characters=others)


def _with_tables(step: UndoSnapshot, change: Callable[[Table], Table]) -> UndoSnapshot:
    old = tuple(map(records.read_table, step.table))
    before, after = new = tuple(map(change, old))
    return step if new == old else replace(step, table=(records.table_state(before), records.table_state(after)))


async def _erase_notes(database: Database, guild: int, channel: int, user: int) -> None:
    """What a GM wrote for their own eyes is not left to the next. The steps go last, since they say who wrote what."""
    notes, done = await _notes_by(database, guild, channel, user), 0

    def cleared(npc: Combatant) -> Combatant:
        return replace(npc, notes="") if (npc.id, npc.notes) in notes else npc

    def in_table(table: Table) -> Table:
        return replace(table, npcs=tuple(map(cleared, table.npcs)), reserve=tuple(map(cleared, table.reserve)))

    def in_events(events: tuple[Event, ...]) -> tuple[Event, ...]:
        return tuple(
            replace(e, before=e.before and cleared(e.before), after=e.after and cleared(e.after))
            if isinstance(e, SheetChanged)
            else e
            for e in events
        )

    while notes:
        async with database.write(guild) as connection:
            stored = await records.load(connection, guild, channel)
            if (table := in_table(stored.table)) != stored.table:
                await records.save_table(connection, stored, table, records.table_state(table), stored.meta, 0, 0)
            last = await history.last_number(connection, channel)
        if last == done:  # or else an undo may have brought some back meanwhile
            return
        numbers = [e.number async for e in _log(database, channel, done) if in_events(e.events) != e.events]
        await _rewrite_log(database, guild, channel, 0, numbers, in_events)
        await steps.rewrite(database, guild, channel, done, lambda step: _with_tables(step, in_table))
        done = last


async def _notes_by(database: Database, guild: int, channel: int, user: int) -> Notes:
    """The notes that the user wrote at a table where they are a GM.

    A note belongs to whoever's action first shows it. One that is older than the undo steps, and was never edited,
    has no known author: it is the user's only if no other GM remains.
    """
    try:
        async with database.read() as connection:
            stored = await records.load(connection, guild, channel)
    except Unreadable:
        return set()
    if user not in stored.campaign.gms:
        return set()
    notes = _notes_on((*stored.table.npcs, *stored.table.reserve))
    authors: dict[tuple[int, str], int] = {}

    def changed(author: int, before: Iterable[Combatant | None], after: Iterable[Combatant | None]) -> None:
        old, new = _notes_on(before), _notes_on(after)
        notes.update(old, new)
        for note in new - old:
            authors.setdefault(note, author)

    async for author, step in steps.with_authors(database, channel):
        with suppress(Unreadable):
            changed(author, records.read_table(step.table[0]).npcs, records.read_table(step.table[1]).npcs)
    async for entry in _log(database, channel, 0):
        for event in entry.events:
            if isinstance(event, SheetChanged):
                changed(entry.user, [event.before], [event.after])
    if_unknown = user if len(stored.campaign.gms) == 1 else None
    return {note for note in notes if (authors.get(note) or if_unknown) == user}


def _notes_on(npcs: Iterable[Combatant | None]) -> Notes:
    return {(npc.id, npc.notes) for npc in npcs if npc and npc != npc.shown()}


async def _log(database: Database, channel: int, after: int) -> AsyncIterator[history.LogEntry]:
    while True:
        async with database.read() as connection:
            entries = await history.page(connection, channel, after, _ENTRIES_AT_ONCE, older=False)
        if not entries:
            return
        after = entries[-1].number
        for entry in entries:
            yield entry
