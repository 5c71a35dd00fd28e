"""What is stored about one person, on every server: show it, export it, delete it. None of it holds up other play."""

import json
import logging
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from bot import exchange
from bot.engine.request_types import CANCEL, Job
from bot.engine.requests import Caller
from bot.engine.results import Choice, File, Notice, Refused, Response
from bot.engine.secrecy import Audience
from bot.engine.services import Services
from bot.features.data.actions import erasing
from bot.storage import bestiaries, codec, deletions, personal, records, traces
from bot.storage.errors import StorageError, Unreadable
from u13core import moves, visibility
from u13core.errors import Phrase
from u13core.ids import Id
from u13core.tree import ids_in

_log = logging.getLogger(__name__)

PART_BYTES = 6 * 2**20


@dataclass(frozen=True)
class ShowMyData(Job):
    async def run(self, services: Services, caller: Caller) -> Response:
        policy, entries = services.settings.privacy_url, 0
        if not (places := await erasing.places(services.database, caller.user)):
            return Response.of(Notice(Phrase("nothing-stored-about-you"), link=policy))
        channels = [channel for _, channel in places if channel]
        for channel in channels:
            entries += len([each.number async for each in personal.entries(services.database, channel, caller.user, 0)])
        async with services.database.read() as connection:
            owned = await personal.count_owned(connection, caller.user)
        held = Phrase(
            "stored-about-you",
            characters=owned.pop("characters"),
            beasts=owned.pop("beasts"),
            others=sum(owned.values()),
            tables=len(channels),
            entries=entries,
        )
        return Response.of(Notice(held, link=policy))


@dataclass(frozen=True)
class ExportMyData(Job):
    """A large export comes in parts. This one begins at one of the person's places, after an entry of its log."""

    place: int = 0
    after: int = 0
    button = "mydata place after"

    async def run(self, services: Services, caller: Caller) -> Response:
        user, room, rest = caller.user, PART_BYTES, None
        servers: dict[int, tuple[dict[str, Any], list[bytes]]] = {}
        for place, (guild, channel) in list(enumerate(await erasing.places(services.database, user)))[self.place :]:
            if room < 0:
                rest = rest or ExportMyData(place)
                break
            server, tables = servers.setdefault(guild, ({"server": str(guild) if guild else None}, []))
            if not channel:
                server |= await _owned(services, guild, user)
                room -= len(to_json(server))
                continue
            table, audience = await _at_table(services, guild, channel, user)
            log: list[bytes] = []
            room -= len(to_json(table))
            async for number, entry in _logged(services, channel, audience, user, self.after * (place == self.place)):
                if room < 0:
                    rest = ExportMyData(place, number - 1)
                    break
                log.append(entry)
                room -= len(entry)
            tables.append(_joined(table, "log", log))
        head = {"format": "unlucky13", "version": 1, "kind": "personal", "user": str(user)}
        data = _joined(head, "servers", [_joined(server, "tables", tables) for server, tables in servers.values()])
        file = File("unlucky13-personal.json", data)
        if rest:
            return Response.of(Notice(Phrase("part-of-your-data"), (Choice(Phrase("next-part"), rest),), file))
        text = Phrase("last-part-of-your-data") if self.place or self.after else Phrase("all-of-your-data")
        return Response.of(Notice(text, file=file))


@dataclass(frozen=True)
class DeleteMyData(Job):
    sure: bool = False

    writes = private = True
    button = "erase sure"

    async def run(self, services: Services, caller: Caller) -> Response:
        if not self.sure:
            yes = Choice(Phrase("delete-everything"), DeleteMyData(sure=True), grave=True)
            return Response.of(Notice(Phrase("confirm-deleting-your-data"), (yes, CANCEL)))
        boards: list[tuple[int, int]] = []
        try:
            found = await erasing.erase(services, caller.user, boards)
            subject = deletions.person(caller.user)
            await deletions.record(services.database, services.settings.backup_dir, subject, found=found)
        except StorageError:
            _log.exception("A deletion stopped part of the way through")
            return Response((Refused(Phrase("deletion-unfinished")),), boards=tuple(boards))
        return Response((Notice(Phrase("your-data-is-deleted")),), applied=True, boards=tuple(boards))


async def _owned(services: Services, guild: int, user: int) -> dict[str, Any]:
    """Characters, the bestiary and plans are in the form that /import reads. Anything else is as it is stored."""
    async with services.database.read() as connection:
        characters = await records.find_characters(connection, guild, owners=[user])
        beasts = await bestiaries.BEASTS.load(connection, guild, user)
        plans = await bestiaries.PLANS.load(connection, guild, user)
        rest = {
            table.name: await personal.owned_rows(connection, table, guild, user)
            for table in personal.owned_tables()
            if table.name not in ("characters", "beasts", "plans")
        }
    sheets = json.loads(await services.compute(lambda: exchange.write_characters(characters)))
    bestiary = json.loads(await services.compute(lambda: exchange.write_bestiary(beasts, plans)))
    return {"characters": sheets, "bestiary": bestiary, **rest}


async def _at_table(services: Services, guild: int, channel: int, user: int) -> tuple[dict[str, Any], Audience]:
    """What a table holds about the user, and how they may see its log."""
    table: dict[str, Any] = {"channel": str(channel)}
    with suppress(Unreadable):
        async with services.database.read() as connection:
            stored = await records.load(connection, guild, channel, user)
        active = stored.table.by_id.get(stored.meta.active.get(user, 0))
        table |= {"gm": user in stored.campaign.gms, "away": bool(stored.table.absence(user))}
        table["active_character"] = active and active.name
        view = visibility.view(moves.tidied(stored.table, services.dice), user=user)
        parts = (traces.of_person(part, user) for part in (view, stored.meta, stored.campaign))
        table["state"] = {name: value for part in parts for name, value in part.items()}
        return table, Audience(user, user in stored.campaign.gms, stored.meta.gm_since)
    return table, Audience(user)


async def _logged(
    services: Services, channel: int, audience: Audience, user: int, after: int
) -> AsyncIterator[tuple[int, bytes]]:
    async for entry in personal.entries(services.database, channel, user, after):
        mine = entry.user == user
        events = tuple(e for e in audience.sees(entry).events if mine or user in ids_in(e, Id.USER))
        if events or mine:
            made = {"number": entry.number, "at": entry.at} | ({"by_you_as": entry.user_name} if mine else {})
            yield entry.number, to_json(made | {"events": json.loads(codec.EVENTS.dump(events))["d"]})


def _joined(head: dict[str, Any], key: str, items: list[bytes]) -> bytes:
    """A JSON object that ends in a list of items that are JSON already. Writing megabytes at once would stall."""
    return b"".join([to_json(head | {key: []}).removesuffix(b"]}"), b",".join(items), b"]}"])
