"""Writing down what a request changed: characters, the table, the log, undo images, and word to other tables."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import Any, TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game import awaited, quotas, secret_rolls
from bot.game.context import Context, as_seen_by
from bot.game.results import LogEntry, Result
from bot.storage import campaigns, history, records, seats
from bot.storage.codec import UndoSnapshot
from bot.storage.errors import Unreadable
from u13core.combatant import Combatant, Condition
from u13core.errors import RuleError
from u13core.events import Event, Note, SheetChanged
from u13core.moves import sheets
from u13core.moves.giving import Giving, Stage
from u13core.names import fold
from u13core.table import Table, Who

_log = logging.getLogger(__name__)

MOST_SEATS = 25
"""How many tables a character may sit at, and so how many are told of one action."""

_MOST_REWRITTEN = 2**19  # bytes of other tables and of their news. A usual one takes a few thousand
_MOST_READ = 2**21  # to see that a new name is free at each
_LISTS = [stat.name for stat in fields(Combatant) if stat.default == ()]
_CONDITION_TOLD = attrgetter(*(each.name for each in fields(Condition) if each.name not in ("table", "waits")))

Changes: TypeAlias = Mapping[int, tuple[Combatant | None, Combatant | None]]


@dataclass(frozen=True)
class ChangedElsewhere(Result):
    """An entry that an action in another `channel` has made in a table's log."""

    entry: LogEntry
    channel: int


async def save(ctx: Context) -> tuple[list[int], dict[int, Result]]:
    """Gives the channels whose boards are out of date, and what other tables must be told."""
    connection, stored, entry = ctx.connection, ctx.stored, ctx.entry
    changes, written = await _save_characters(ctx)
    state = records.table_state(ctx.table)
    meta = awaited.noted(ctx)
    undo, redo = (entry.number, ()) if ctx.step else (meta.undo, meta.redo)
    meta = secret_rolls.numbered(replace(meta, undo=undo, redo=redo), entry, ctx.table)
    if not ctx.campaign.gms:
        meta = replace(meta, gm_since=meta.entries + 1)
    await records.save_table(connection, stored, ctx.table, state, meta, entry.user, ctx.caller.at)
    await _save_campaign(ctx)
    await history.append(connection, stored.channel, entry, ctx.caller.interaction or None)
    if ctx.step:
        before = {id_: records.character_state(old) for id_, (old, _) in changes.items() if old}
        pairs = {id_: (before.get(id_), written.get(id_)) for id_ in changes}
        pairs |= {id_: (None, written.get(id_, made)) for id_, made in ctx.created.items() if ctx.undo_creation}
        await history.add_step(
            connection, stored.channel, entry, ctx.meta.undo, UndoSnapshot((stored.state, state), pairs, ctx.link)
        )

    fought = ctx.table.encounter or stored.table.encounter
    moved = changes or state != stored.state or meta.undo != stored.meta.undo or stored.posted.stale
    boards, news = await _tell_other_tables(ctx, changes, _MOST_REWRITTEN - len(state.encode()))
    return [*([stored.channel] if fought and moved else []), *boards], news


async def keep_table(ctx: Context, other: records.Stored) -> None:
    """Make sure that another table is stored, so that it can name a campaign."""
    await require_room(ctx.connection, other)
    await records.save_table(ctx.connection, other, other.table, other.state, other.meta, user=0, now=0)


async def require_room(connection: AsyncConnection, stored: records.Stored) -> None:
    if stored.guild and not stored.exists:
        quotas.require(await records.count_tables(connection, stored.guild) + 1, quotas.TABLES_A_SERVER, "tables")


async def _save_campaign(ctx: Context) -> None:
    campaign, before = replace(ctx.campaign, rules=ctx.table.rules), ctx.stored.campaign
    if campaign.id and campaign != before:
        await campaigns.save(ctx.connection, ctx.caller.guild, campaign)
    if campaign.id != before.id:
        await campaigns.assign(ctx.connection, ctx.caller.channel, campaign.id)
    if ctx.link:
        await campaigns.assign(ctx.connection, ctx.link.channel, ctx.link.campaign_ids[1])


def require_own_name(name: str, owned: Iterable[Combatant], *, yours: bool) -> None:
    """No player has two characters of one name."""
    for other in owned:
        if fold(other.name) == fold(name):
            raise RuleError("character name taken", case=yours, name=other.name)


async def _save_characters(ctx: Context) -> tuple[Changes, dict[int, str]]:
    """Gives those that changed, and their new states."""
    now = {character.id: character for character in ctx.table.characters}
    changes = {
        id_: (ctx.rows.get(id_), now.get(id_))
        for id_ in ctx.rows.keys() | now.keys()
        if ctx.rows.get(id_) != now.get(id_)
    }
    written = {id_: records.character_state(new) for id_, (_, new) in changes.items() if new}
    await records.update_characters(ctx.connection, {id_: written[id_] for id_ in written if id_ in ctx.rows})
    await records.delete_characters(ctx.connection, [id_ for id_, (_, new) in changes.items() if not new])
    for old, new in changes.values():
        if new and not old:
            await records.add_character(ctx.connection, ctx.caller.guild, new)
        elif new and old and new.owner and new.owner != old.owner:
            owned = await records.find_characters(ctx.connection, ctx.caller.guild, owners=[new.owner])
            quotas.require(len(owned) + 1, quotas.CHARACTERS_EACH, "characters each")
            require_own_name(new.name, owned, yours=new.owner == ctx.caller.user)
            await seats.set_owner(ctx.connection, new.id, new.owner)
    return changes, written


async def _tell_other_tables(ctx: Context, changes: Changes, to_tell: int) -> tuple[set[int], dict[int, Result]]:
    """A table hears of every change to a character who sits there. Gives the fights among them, and the news."""
    connection, caller = ctx.connection, ctx.caller
    events = {id_: event for id_, (old, new) in changes.items() if (event := _news_of(ctx, old, new))}
    others = await seats.elsewhere(connection, caller.channel, events) if events else []
    renamed = [new for old, new in changes.values() if new and (not old or Who.of(old) != Who.of(new))]
    if len(others) > MOST_SEATS and (living := [new for new in renamed if new.id in ctx.rows]):
        raise RuleError("too many seats to rename", character=living[0], most=MOST_SEATS)
    # Other people's tables come first, so that nobody can crowd them out with tables of their own.
    others = sorted(others, key=lambda seat: caller.user in seat.gms or not seat.gms)[:MOST_SEATS]
    fights = {seat.channel for seat in others if seat.fighting}  # a board is put right even where no news goes
    news: dict[int, Result] = {}
    to_read, to_rename = _MOST_READ, _MOST_REWRITTEN
    for seat in others:
        if to_tell < 0 and not renamed:
            break
        try:
            other = await records.outline(connection, caller.guild, seat.channel)
            table, meta, state, size = other.table, other.meta, other.state, len(other.state.encode())
            if renamed:
                party, read = await records.names(connection, table.party)
                table = replace(table, characters=party)
                changed = _with_names(table, renamed) != table
                to_read, to_rename = to_read - size - read, to_rename - size * changed
                if min(to_read, to_rename) < 0:
                    raise RuleError("too much to rename", character=renamed[0])
                if changed:
                    table = _with_names(replace(records.filled_in(other), characters=party), renamed)
                    state = records.table_state(table)
        except Unreadable:
            _log.warning("Table %d cannot be read, and is not told of a change to its characters", seat.channel)
            fights.discard(seat.channel)
            continue
        if to_tell < 0 and state == other.state:
            continue
        to_tell -= size  # the database writes all of a row, however little of it changes
        if told := tuple(events[id_] for id_ in table.party if id_ in events):
            entry = LogEntry(meta.entries + 1, caller.user, caller.name, caller.at, told)
            meta = replace(meta, entries=entry.number)
            to_tell -= await history.append(connection, seat.channel, entry)
            news[seat.channel] = ChangedElsewhere(as_seen_by(entry), caller.channel)
        if told or renamed:
            # This is no play at an idle table. A fight's board changes, and must be checked after a restart.
            now = caller.at if seat.fighting else 0
            await records.save_table(connection, other, table, state, meta, caller.user, now)
    return fights, news


def _with_names(table: Table, renamed: Iterable[Combatant]) -> Table:
    for character in renamed:
        if character.id in table.party:
            sheets.require_free_name(table, character)
        table = sheets.known_as(table, Who.of(character))
    return table


def _news_of(ctx: Context, old: Combatant | None, new: Combatant | None) -> Event | None:
    if old and new and old.owner != new.owner:
        return Giving(Stage.ACCEPTED, Who.of(new), ctx.me if new.owner == ctx.caller.user else Who(0, "", new.owner))
    news = sheet_changed(Note.ELSEWHERE, old, new)
    return None if news.before and news.after and _as_told(news.before) == _as_told(news.after) else news


def _as_told(character: Combatant) -> object:
    """Which table counts a condition down, and from when, is no news."""
    return replace(character.shown(), conditions=()), list(map(_CONDITION_TOLD, character.conditions))


def sheet_changed(note: Note, before: Combatant | None, after: Combatant | None) -> SheetChanged:
    """A list that is the same on both sides is left out, and so is any if there is only one side: nothing shows it."""
    character = after or before
    assert character is not None
    untold: dict[str, Any] = {
        name: () for name in _LISTS if not (before and after) or getattr(before, name) == getattr(after, name)
    }
    return SheetChanged(
        note, Who.of(character), before and replace(before, **untold), after and replace(after, **untold)
    )
