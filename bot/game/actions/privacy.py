"""What is stored about one person, on every server: show it, export it, delete it."""

import io
import json
import logging
import re
import zipfile
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import exchange
from bot.game.actions.general import CANCEL
from bot.game.context import as_seen_at
from bot.game.request_types import Job
from bot.game.requests import Caller
from bot.game.results import Choice, File, Notice, Refused, Response
from bot.game.services import Services
from bot.storage import bestiaries, codec, history, personal, records
from bot.storage.errors import StorageError, Unreadable
from u13core import moves
from u13core.dice import Dice
from u13core.events import Ended, Event, Note, Noted

_log = logging.getLogger(__name__)

_ZIP_FROM = 8 * 2**20


@dataclass(frozen=True)
class ShowMyData(Job):
    async def run(self, services: Services, caller: Caller) -> Response:
        held: Counter[str] = Counter()
        async with services.database.read() as connection:
            guilds = await personal.guilds(connection, caller.user)
            for guild in guilds:
                held.update(await personal.count_owned(connection, guild, caller.user))
                for channel in await personal.channels(connection, guild, caller.user):
                    held["tables"] += 1
                    held["entries"] += await personal.count_entries(connection, channel, caller.user)
        policy = services.settings.privacy_url
        if not guilds:
            return Response.of(Notice("Nothing is stored about you.", link=policy))
        return Response.of(
            Notice(
                "Stored under your Discord id, on all servers and in DMs:\n"
                f"Characters: {held['characters']}\nBestiary entries: {held['beasts']}\n"
                f"Tables that know you, as player or GM: {held['tables']}\n"
                f"Log entries by or about you, with your display name and the time: {held['entries']}\n"
                "Those tables also keep undo images, which may hold your characters. No chat message is stored.\n"
                "/privacy export gives you a copy, and /privacy delete removes it all.",
                link=policy,
            )
        )


@dataclass(frozen=True)
class ExportMyData(Job):
    async def run(self, services: Services, caller: Caller) -> Response:
        user = caller.user
        async with services.database.read() as connection:
            servers = [await _on_server(connection, guild, user) for guild in await personal.guilds(connection, user)]
        document = {"format": "unlucky13", "version": 1, "kind": "personal", "user": str(user), "servers": servers}
        file = await services.compute(lambda: _packed(document))
        return Response.of(Notice("Everything that is stored about you.", file=file))


@dataclass(frozen=True)
class DeleteMyData(Job):
    sure: bool = False

    writes = private = True
    button = "erase sure"

    async def run(self, services: Services, caller: Caller) -> Response:
        if not self.sure:
            text = (
                "Delete your characters and bestiaries on every server, and take you out of every table and log? "
                "This cannot be undone, and those tables cannot undo past your last part in them. "
                "/privacy export saves a copy first."
            )
            return Response.of(Notice(text, (Choice("Delete everything", DeleteMyData(sure=True), grave=True), CANCEL)))
        async with services.database.read() as connection:
            guilds = await personal.guilds(connection, caller.user)
        boards: list[tuple[int, int]] = []
        try:
            for guild in guilds:
                boards += await _erase_from(services, replace(caller, guild=guild))
        except StorageError:
            _log.exception("A deletion stopped part of the way through")
            text = "The database failed before all of your data was deleted. Use /privacy delete again to finish."
            return Response((Refused(text),), boards=tuple(boards))
        await services.database.flush()
        text = "Your data is deleted. Messages already posted in Discord stay, and backups keep a copy until they go."
        return Response((Notice(text),), applied=True, boards=tuple(boards))


async def _on_server(connection: AsyncConnection, guild: int, user: int) -> dict[str, Any]:
    characters = await records.find_characters(connection, guild, owners=[user])
    channels = await personal.channels(connection, guild, user)
    return {
        "server": str(guild) if guild else None,
        "characters": json.loads(exchange.write_characters(characters)),
        "bestiary": json.loads(exchange.write_bestiary(await bestiaries.load(connection, guild, user))),
        "tables": [await _at_table(connection, guild, channel, user) for channel in channels],
    }


async def _at_table(connection: AsyncConnection, guild: int, channel: int, user: int) -> dict[str, Any]:
    table: dict[str, Any] = {"channel": str(channel), "log": []}
    meta = codec.TableMeta()
    with suppress(Unreadable):
        stored = await records.load(connection, guild, channel, user)
        meta = stored.meta
        active = stored.table.by_id.get(meta.active.get(user, 0))
        table |= {"gm": user in meta.gms, "away": bool(stored.table.absence(user))}
        table["active_character"] = active and active.name
    async for entry in personal.entries(connection, channel, user):
        seen = as_seen_at(meta, entry, user)
        events = seen.events if entry.user == user else tuple(e for e in seen.events if _mentions(e, user))
        if events or entry.user == user:
            made = {"by_you_as": entry.user_name} if entry.user == user else {}
            stored_events = json.loads(codec.EVENTS.dump(events))["d"]
            table["log"].append({"number": entry.number, "at": entry.at, **made, "events": stored_events})
    return table


def _packed(document: dict[str, Any]) -> File:
    file = File("unlucky13-personal.json", json.dumps(document, ensure_ascii=False).encode())
    if len(file.data) < _ZIP_FROM:
        return file
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(file.name, file.data)
    return File("unlucky13-personal.zip", buffer.getvalue())


async def _erase_from(services: Services, caller: Caller) -> list[tuple[int, int]]:
    """One server is one transaction. Gives the boards that may have changed."""
    async with services.database.write(caller.guild) as connection:
        channels = await personal.channels(connection, caller.guild, caller.user)
        owned = await records.find_characters(connection, caller.guild, owners=[caller.user])
        await personal.delete_owned(connection, caller.guild, caller.user)
        for channel in channels:
            await _erase(connection, replace(caller, channel=channel), [c.id for c in owned], services.dice)
    return [(caller.guild, channel) for channel in channels if caller.guild]


async def _erase(connection: AsyncConnection, caller: Caller, characters: list[int], dice: Dice) -> None:
    """Take someone out of a table whose copy of their characters is already gone."""
    guild, channel, user = caller.guild, caller.channel, caller.user
    theirs = set(characters)  # and those deleted earlier, which only the log knows to have been theirs
    async for entry in personal.entries(connection, channel, user):
        theirs |= _characters_in(codec.EVENTS.dump(entry.events), user)
        events = [_without(event, user) for event in entry.events]
        kept = tuple(event for event in events if not _mentions(event, user))
        if kept != entry.events or not kept:
            marked = kept if kept and len(kept) == len(events) else (*kept, Noted(Note.ERASED))
            await history.change(connection, channel, entry.number, events=codec.EVENTS.dump(marked))
    forgotten = await history.forget_steps(connection, channel, lambda images: _holds(images, user, theirs))
    await personal.leave_table(connection, channel, user)
    try:
        stored = await records.load(connection, guild, channel)
    except Unreadable:
        await personal.delete_table(connection, channel)  # it cannot be played, nor shown to be free of their data
        return
    table, meta = moves.tidied(stored.table, dice), stored.meta
    table = replace(
        table,
        questions=tuple(question for question in table.questions if question.who.owner != user),
        bad_things=tuple(bad_thing for bad_thing in table.bad_things if bad_thing.who.owner != user),
        away=tuple(away for away in table.away if away.user != user),
    )
    if table.encounter:
        roles = {id_: role for id_, role in table.encounter.roles.items() if id_ in table.by_id}
        table = replace(table, encounter=replace(table.encounter, roles=roles))
    meta = replace(
        meta,
        gms=tuple(gm for gm in meta.gms if gm != user),
        active={player: id_ for player, id_ in meta.active.items() if player != user},
        people=meta.people - {user},
        undo=meta.undo if meta.undo > forgotten else 0,
        redo=meta.redo if all(step > forgotten for step in meta.redo) else (),
    )
    await records.save_table(connection, stored, table, records.table_state(table), meta, 0, caller.at)


def _without(event: Event, user: int) -> Event:
    if isinstance(event, Ended):
        return replace(event, standings=tuple(standing for standing in event.standings if standing.who.owner != user))
    return event


def _mentions(event: Event, user: int) -> bool:
    return _names(codec.EVENTS.dump((event,)), user)


def _holds(images: codec.UndoSnapshot, user: int, characters: set[int]) -> bool:
    """A fight knows a character by id alone, and remembers the name of their weapon."""
    fights = (codec.TABLE.load(state).encounter for state in images.table)
    return _names(repr(images), user) or any(fight and characters & fight.roles.keys() for fight in fights)


def _characters_in(stored: str, user: int) -> set[int]:
    return {int(id_) for id_ in re.findall(rf'{{"id":(\d+),"name":"(?:[^"\\]|\\.)*","owner":{user}\b', stored)}


def _names(stored: str, user: int) -> bool:
    return re.search(rf'(?<!\\)"(?:owner|user)":{user}\b', stored) is not None
