"""Reminding those whom a table has long been waiting for."""

from dataclasses import dataclass, replace

from bot.engine import awaited
from bot.engine.context import Context
from bot.engine.game import Game
from bot.engine.requests import Caller
from bot.engine.results import Result
from bot.storage import records, reminders
from u13core import awaiting
from u13core.awaiting import Wait
from u13core.visibility import View


@dataclass(frozen=True)
class Reminder(Result):
    people: frozenset[int]
    since: int
    last: bool
    view: View
    waits: list[Wait]


async def coming(game: Game) -> list[tuple[int, int, int]]:
    async with game.database.read() as connection:
        return await reminders.coming(connection)


async def take(game: Game, guild: int, channel: int, now: int) -> tuple[Reminder | None, int | None]:
    """A table's reminder if one is still due, and the time of its next. It counts as sent, so no fault repeats it."""
    async with game.database.write(guild) as connection:
        stored = await records.load(connection, guild, channel)
        ctx = Context(connection, Caller(guild, channel, 0, at=now), stored, game.dice)
        everyone, hours = awaited.noted(ctx.meta, ctx.view, ctx.campaign.gms, now).awaited, ctx.table.rules.remind_hours
        due = {
            each.user: replace(each, reminders=each.reminders + 1, reminded_at=now)
            for each in everyone
            if (at := awaited.reminder_time(each, hours)) and at <= now
        }
        ctx.meta = replace(ctx.meta, awaited=tuple(due.get(each.user, each) for each in everyone))
        meta = awaited.noted(ctx.meta, ctx.view, ctx.campaign.gms, now)
        if stored.exists:
            await records.save_table(connection, stored, stored.table, stored.state, meta, 0, 0)
    if not due:
        return None, meta.remind_at
    view, people = ctx.view.public, frozenset(due)
    waits = [wait for wait in awaiting.waits(view) if people & awaiting.players(view, [wait], ctx.campaign.gms)]
    last = all(each.reminders == awaited.MOST_REMINDERS for each in due.values())
    return Reminder(
        people, max(each.since for each in due.values()), last, view, waits, voice=ctx.voice
    ), meta.remind_at
