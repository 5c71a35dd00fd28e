"""Writing down what a request changed: characters, the table, its campaign, the log and the undo step.

A change to a character who is at another table goes into that table's log and undo. Nothing is posted there, except
one line when someone leaves its fight.
"""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine import awaited, quotas, secrecy
from bot.engine.context import Changes, Context
from bot.engine.results import Result
from bot.storage import campaigns, history, records, whereabouts
from bot.storage.codec import Journey, UndoSnapshot
from bot.storage.errors import Unreadable
from u13core import moves
from u13core.combatant import Combatant
from u13core.errors import RuleError
from u13core.events import Event, Note, Noted, SheetChanged
from u13core.ids import Id
from u13core.moves import seating, sheets, travel
from u13core.moves.giving import Giving, Stage
from u13core.names import fold
from u13core.pending import Who
from u13core.tree import ids_in

_log = logging.getLogger(__name__)

_LISTS = [stat.name for stat in fields(Combatant) if stat.default == ()]


@dataclass(frozen=True)
class LeftTheFight(Result):
    """All that a fight is told of those who go elsewhere."""

    names: tuple[str, ...]
    number: int


@dataclass
class Saved:
    """The channels whose boards are out of date, and the line for each fight that someone has left."""

    boards: list[int] = field(default_factory=list)
    departures: dict[int, Result] = field(default_factory=dict)


async def save(ctx: Context) -> Saved:
    saved, changes, journeys = Saved(), ctx.changes, ctx.journeys
    others = {ctx.elsewhere(id_) for id_ in (*changes, *ctx.leaving)}
    others |= {channel for journey in journeys.values() for channel in journey}
    for channel in sorted(filter(None, others - {ctx.caller.channel})):
        if there := await _open(ctx, channel):
            theirs = {id_: change for id_, change in changes.items() if ctx.elsewhere(id_) == channel}
            await _save_elsewhere(ctx, there, theirs, saved)
            changes = {id_: change for id_, change in changes.items() if id_ not in theirs}
        else:
            await whereabouts.move(ctx.connection, {i: None for i in ctx.leaving if ctx.elsewhere(i) == channel})
    if changes != ctx.changes and not changes and records.table_state(ctx.table) == ctx.stored.state:
        ctx.step = False  # all of it is another table's to undo
    await _save_table(ctx, changes, journeys, saved)
    return saved


async def _save_table(ctx: Context, changes: Changes, journeys: Mapping[int, Journey], saved: Saved) -> None:
    connection, stored, entry = ctx.connection, ctx.stored, ctx.entry
    written = await _save_characters(ctx, changes)
    state = records.table_state(ctx.table)
    meta = awaited.noted(ctx.meta, ctx.view, ctx.campaign.gms, ctx.caller.at, ctx.caller.user if ctx.step else None)
    undo, redo = (entry.number, ()) if ctx.step else (meta.undo, meta.redo)
    people = meta.people | ids_in(entry.events, Id.USER)  # so that /privacy finds this table
    meta = secrecy.numbered(replace(meta, undo=undo, redo=redo, people=people), entry, ctx.table)
    if not ctx.campaign.gms:
        meta = replace(meta, gm_since=meta.entries + 1)
    await records.save_table(connection, stored, ctx.table, state, meta, entry.user, ctx.caller.at)
    await _save_campaign(ctx, saved)
    if journeys:
        await _save_journeys(ctx, journeys)
    await history.append(connection, stored.channel, entry, ctx.caller.interaction or None)
    for write in ctx.once_saved:
        await write()
    if ctx.step:
        before = {id_: records.character_state(old) for id_, (old, _) in changes.items() if old}
        pairs = {id_: (before.get(id_), written.get(id_)) for id_ in changes}
        pairs |= {id_: (None, written.get(id_, made)) for id_, made in ctx.created.items() if ctx.undo_creation}
        snapshot = UndoSnapshot((stored.state, state), pairs, ctx.link, journeys, ctx.brought)
        await history.add_step(connection, stored.channel, entry, ctx.meta.undo, snapshot)

    fought = ctx.table.encounter or stored.table.encounter
    if fought and (changes or state != stored.state or meta.undo != stored.meta.undo or stored.posted.stale):
        saved.boards.append(stored.channel)


async def _open(ctx: Context, channel: int) -> Context | None:
    """Another table, for the same person to act on. A damaged one must not hold its characters captive."""
    try:
        stored = await records.load(ctx.connection, ctx.caller.guild, channel)
    except Unreadable:
        _log.warning("Table %d cannot be read, and does not log a change to its characters", channel)
        return None
    caller = replace(ctx.caller, channel=channel, parent=0, interaction=0)
    return Context(ctx.connection, caller, stored, ctx.dice) if stored.exists else None


async def _save_elsewhere(ctx: Context, there: Context, changes: Changes, saved: Saved) -> None:
    """Record at another table what was done to its characters, and who has gone from it."""
    channel = there.caller.channel
    for old, new in changes.values():
        _apply_change(there, old, new)

    leaving = [id_ for id_ in there.table.party if id_ in ctx.leaving]
    moving = [id_ for id_ in there.table.party if id_ in ctx.journeys]
    names = tuple(there.table.get(id_).name for id_ in (*leaving, *moving))
    if leaving:
        there.play_for(seating.leave, leaving)
    if moving and there.table.encounter:
        there.play_for(travel.depart, moving)
        there.places = {id_: place for id_, place in there.places.items() if id_ not in moving}
        # The move is undone where it was made. This table can undo only what followed, such as the end of a round.
        there.step = any(not (isinstance(e, Noted) and e.note is Note.LEFT) for e in there.events) or bool(leaving)

    if there.events:
        await _save_table(there, there.changes, there.journeys, saved)
    elif there.table.encounter:
        saved.boards.append(channel)  # an undo has sent someone back to it
    if names and there.table.encounter:
        saved.departures[channel] = LeftTheFight(names, there.number, voice=there.voice)


def _apply_change(there: Context, old: Combatant | None, new: Combatant | None) -> None:
    assert old is not None
    characters = (new if each.id == old.id else each for each in there.table.characters)
    table = replace(there.table, characters=tuple(filter(None, characters)))
    if new and new.retirement:
        table = replace(table, party=tuple(id_ for id_ in table.party if id_ != new.id))
    if new:
        sheets.require_free_name(table, new)
        table = sheets.known_as(table, Who.of(new))
    there.table = moves.tidied(table, there.dice)
    there.events.append(_change_told(there, old, new))
    there.step = True


def _change_told(there: Context, old: Combatant, new: Combatant | None) -> Event:
    """Only what is different on the sheet. Whatever else was typed stays where it was typed."""
    if new and old.owner != new.owner:
        player = there.me if new.owner == there.caller.user else Who(0, "", new.owner)
        return Giving(Stage.ACCEPTED, Who.of(new), player)
    return sheet_changed(Note.ELSEWHERE, old, new)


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


async def _save_characters(ctx: Context, changes: Changes) -> dict[int, str]:
    """Gives their new states."""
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
            await records.set_owner(ctx.connection, new.id, new.owner)
    return written


async def _save_journeys(ctx: Context, journeys: Mapping[int, Journey]) -> None:
    """Whoever leaves a thread for no other table is still one of its campaign's party."""
    living = {id_: journey for id_, journey in journeys.items() if id_ in ctx.table.by_id}
    destinations = {id_: to for id_, (_, to) in living.items()}
    await whereabouts.move(ctx.connection, destinations, keep_on_roster=ctx.step and bool(ctx.stored.parent))
    if retired := [id_ for id_ in living if ctx.table.get(id_).retirement]:
        await whereabouts.enroll(ctx.connection, retired, ctx.caller.channel)
    for id_, (origin, to) in living.items():
        if origin:
            await whereabouts.note_departure(ctx.connection, origin, ctx.table.get(id_))
        if to:
            await whereabouts.note_return(ctx.connection, to, ctx.table.get(id_))


async def _save_campaign(ctx: Context, saved: Saved) -> None:
    campaign, before = ctx.campaign.following(ctx.table, ctx.caller.channel), ctx.stored.campaign
    if campaign.id and campaign != before:
        await campaigns.save(ctx.connection, ctx.caller.guild, campaign)
    if campaign.id == before.id and (loans := {*campaign.loans} ^ {*before.loans}):  # boards say who plays whom
        places = await whereabouts.of(ctx.connection, [each.loan.combatant for each in loans])
        tables = {*places.values(), *(each.channel for each in loans if each.channel)}
        saved.boards += sorted(tables - {ctx.caller.channel, *saved.boards})
    if campaign.id != before.id:
        await campaigns.assign(ctx.connection, ctx.caller.channel, campaign.id)
    if ctx.link:
        await campaigns.assign(ctx.connection, ctx.link.channel, ctx.link.campaign_ids[1])


async def keep_table(ctx: Context, other: records.Stored) -> None:
    """Make sure that another table is stored, so that it can name a campaign."""
    await require_room(ctx.connection, other)
    await records.save_table(ctx.connection, other, other.table, other.state, other.meta, user=0, now=0)


async def require_room(connection: AsyncConnection, stored: records.Stored) -> None:
    if stored.guild and not stored.exists:
        quotas.require(await records.count_tables(connection, stored.guild) + 1, quotas.TABLES_A_SERVER, "tables")


def require_own_name(name: str, owned: Iterable[Combatant], *, yours: bool) -> None:
    """No player has two characters of one name."""
    for other in owned:
        if fold(other.name) == fold(name):
            raise RuleError("character-name-taken", yours=yours, name=other.name)
