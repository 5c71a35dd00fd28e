"""Since when a table has been waiting for each person, and so when the next reminder is due."""

from dataclasses import replace

from bot.engine.context import Context
from bot.storage.codec import Awaited, TableMeta
from u13core import awaiting

HOUR = 3600
MOST_REMINDERS = 3


def noted(ctx: Context) -> TableMeta:
    """The table's meta, up to date. A wait begins anew when all that it was for is settled, or its person plays."""
    hours = ctx.table.rules.remind_hours
    if not hours:
        return replace(ctx.meta, awaited=(), remind_at=None) if ctx.meta.awaited or ctx.meta.remind_at else ctx.meta
    owed: dict[int, frozenset[int]] = {}
    for wait in awaiting.waits(ctx.view.public):
        for user in awaiting.players(ctx.view.public, [wait], ctx.campaign.gms):
            owed[user] = owed.get(user, frozenset()) | {wait.about}
    going_on = {
        each.user: each
        for each in ctx.meta.awaited
        if not each.about.isdisjoint(owed.get(each.user, ())) and not (ctx.step and each.user == ctx.caller.user)
    }
    awaited = tuple(
        replace(going_on[user], about=about) if user in going_on else Awaited(user, about, ctx.caller.at)
        for user, about in sorted(owed.items())
    )
    times = filter(None, (reminder_time(each, hours) for each in awaited))
    return replace(ctx.meta, awaited=awaited, remind_at=min(times, default=None))


def reminder_time(awaited: Awaited, hours: int) -> int | None:
    """It counts from the last reminder, so that a bot that was down for days sends one rather than several."""
    return (awaited.reminded_at or awaited.since) + hours * HOUR if awaited.reminders < MOST_REMINDERS else None
