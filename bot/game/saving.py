"""Writing down what a request changed: characters, the table, the log, undo images, and word to other tables."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

from bot.game import awaited
from bot.game.context import Context
from bot.game.results import Acted, LogEntry, Result
from bot.storage import history, records
from bot.storage.codec import UndoSnapshot
from bot.storage.errors import Unreadable
from u13core import moves, visibility
from u13core.combatant import Combatant
from u13core.events import Note, SheetChanged
from u13core.moves import sheets
from u13core.table import Who

_log = logging.getLogger(__name__)

Changes: TypeAlias = Mapping[int, tuple[Combatant | None, Combatant | None]]


async def save(ctx: Context) -> tuple[list[int], dict[int, Result]]:
    """Gives the channels whose boards are out of date, and what other tables must be told."""
    connection, stored, entry = ctx.connection, ctx.stored, ctx.entry
    changes = await _save_characters(ctx)
    state = records.table_state(ctx.table)
    meta = replace(awaited.noted(ctx), entries=entry.number)
    if meta.gms and not stored.meta.gms:
        meta = replace(meta, gm_since=entry.number)
    if ctx.step:
        meta = replace(meta, undo=entry.number, redo=())
    await records.save_table(connection, stored, ctx.table, state, meta, entry.user, ctx.caller.at)
    await history.append(connection, stored.channel, entry, ctx.caller.interaction or None)
    if ctx.step:
        pairs = {id_: (_state(before), _state(after)) for id_, (before, after) in changes.items()}
        pairs.update({id_: (None, _state(ctx.table.get(id_))) for id_ in ctx.created if ctx.undo_creation})
        await history.add_step(
            connection, stored.channel, entry, ctx.meta.undo, UndoSnapshot((stored.state, state), pairs)
        )

    fought = ctx.table.encounter or stored.table.encounter
    moved = changes or state != stored.state or meta.undo != stored.meta.undo or stored.posted.stale
    news = await _tell_other_tables(ctx, changes) if changes else {}
    return [*([stored.channel] if fought and moved else []), *news], news


async def _save_characters(ctx: Context) -> Changes:
    now = {character.id: character for character in ctx.table.characters}
    changes = {
        id_: (ctx.rows.get(id_), now.get(id_))
        for id_ in ctx.rows.keys() | now.keys()
        if ctx.rows.get(id_) != now.get(id_)
    }
    await records.update_characters(ctx.connection, [new for old, new in changes.values() if old and new])
    await records.delete_characters(ctx.connection, [id_ for id_, (_, new) in changes.items() if not new])
    for old, new in changes.values():
        if new and not old:
            await records.add_character(ctx.connection, ctx.caller.guild, new)
    return changes


async def _tell_other_tables(ctx: Context, changes: Changes) -> dict[int, Result]:
    """A GM sees every change to a character who is in their fight, wherever it was made."""
    connection, caller = ctx.connection, ctx.caller
    renamed = [new for old, new in changes.values() if new and (not old or old.name != new.name)]
    news: dict[int, Result] = {}
    for channel, fighting in (await records.other_tables(connection, caller.channel, changes)).items():
        if not fighting and not renamed:
            continue
        try:
            other = await records.load(connection, caller.guild, channel)
        except Unreadable:
            _log.warning("Table %d cannot be read, and is not told of a change to its characters", channel)
            continue
        for character in renamed:
            if character.id in other.table.party:
                sheets.require_free_name(other.table, character)
        events = tuple(sheet_changed(Note.ELSEWHERE, *changes[id_]) for id_ in other.table.party if id_ in changes)
        if fighting and events:
            table = moves.tidied(other.table, ctx.dice)
            entry = LogEntry(other.meta.entries + 1, caller.user, caller.name, caller.at, events)
            meta = replace(other.meta, entries=entry.number)
            await records.save_table(connection, other, other.table, other.state, meta, caller.user, caller.at)
            await history.append(connection, channel, entry)
            news[channel] = Acted(entry, visibility.view(table), playable=False)
    return news


def sheet_changed(note: Note, before: Combatant | None, after: Combatant | None) -> SheetChanged:
    character = after or before
    assert character is not None
    return SheetChanged(note, Who.of(character), before, after)


def _state(character: Combatant | None) -> str | None:
    return records.character_state(character) if character else None
