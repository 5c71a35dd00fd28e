"""Reading a campaign's story from the logs of its tables, without reading their dice."""

from collections.abc import Iterable, Mapping

from bot.engine.context import Context
from bot.engine.results import LogEntry
from bot.storage import campaigns, history
from u13core.chronicle import SessionMarked, Topic

_BATCH = 200


async def all_tables(ctx: Context) -> dict[int, tuple[int, bool]]:
    """For each channel of the campaign: the number of its last entry, and whether it is known to be open to all."""
    stored = await campaigns.tables_of(ctx.connection, ctx.caller.guild, ctx.campaign.id) if ctx.campaign.id else {}
    tables = {channel: (meta.entries, meta.open_to_all) for channel, meta in stored.items()}
    return tables | {ctx.caller.channel: (ctx.meta.entries, not ctx.caller.private_thread)}


async def open_tables(ctx: Context) -> dict[int, int]:
    """The number of the last entry in each channel that is no private thread."""
    return {channel: last for channel, (last, is_open) in (await all_tables(ctx)).items() if is_open}


async def entries(ctx: Context, after: Mapping[int, int], topic: Topic, most: int) -> list[tuple[int, LogEntry]]:
    """The last entries on a topic, each with its channel, oldest first. `after` has where to begin in each channel."""
    found: list[tuple[int, LogEntry]] = []
    for channel in sorted(after, reverse=True):  # newer threads have higher ids
        before = history.NEWEST
        while batch := await history.on_topic(ctx.connection, channel, topic, _BATCH, after[channel], before):
            found += [(channel, entry) for entry in batch]
            before = batch[-1].number
            if len(batch) < _BATCH or len(found) >= most:
                break
        if len(found) >= 2 * most:
            break
    return sorted(found, key=_in_order)[-most:]


async def whole_story(ctx: Context, channels: Iterable[int], most: int) -> list[tuple[int, LogEntry]]:
    """The last entries of story and the last marks of sessions, `most` of each, with their channels. Newest first."""
    after = dict.fromkeys(channels, 0)
    found = [each for topic in (Topic.STORY, Topic.SESSION) for each in await entries(ctx, after, topic, most)]
    return sorted(found, key=_in_order, reverse=True)


def _in_order(found: tuple[int, LogEntry]) -> tuple[int, int, int]:
    channel, entry = found
    return entry.at, channel, entry.number


async def last_mark(ctx: Context) -> SessionMarked | None:
    """The latest start or end of a session, wherever it was posted."""
    marks = await history.last_of_each(ctx.connection, list(await all_tables(ctx)), Topic.SESSION)
    events = (event for entry in marks for event in entry.events if isinstance(event, SessionMarked))
    # Of two starts of one session, the later has reached further in the logs.
    return max(events, key=lambda mark: (mark.number, mark.ended, sum(mark.reached.values())), default=None)
