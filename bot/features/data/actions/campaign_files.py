"""What a campaign's file has besides its table: the roster and the story."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.engine.context import Context
from bot.engine.results import LogEntry
from bot.exchange.limits import MAX_BYTES
from bot.exchange.story import MAX_PASSAGES, Passage
from bot.features.story.actions import reading
from bot.storage import history, pictures
from u13core import chronicle
from u13core.chronicle import Person, SessionMarked
from u13core.events import Event, Said
from u13core.ids import Id
from u13core.tree import ids_in


async def story(ctx: Context, *, with_pictures: bool = True) -> tuple[list[Passage], int]:
    """From all the campaign's tables, oldest first. What was told in a private thread is marked as the GM's secret.

    It also gives how many of the oldest pictures it leaves out, since no file could hold them.
    """
    tables = await reading.all_tables(ctx)
    passages: list[Passage] = []
    taken_back: list[Event] = []
    room, left_out = MAX_BYTES, 0
    for channel, entry in await reading.whole_story(ctx, tables, MAX_PASSAGES):
        author, secret = Person(entry.user_name, entry.user or None), not tables[channel][1]
        for event in reversed(entry.events):
            if isinstance(event, SessionMarked):
                taken_back.clear()
            elif chronicle.takes_back(event):
                taken_back.append(event)
            passage = Passage.of(event, entry.at, author, secret=secret)
            if passage and taken_back:
                moment = chronicle.still_true(passage.moment, taken_back)
                passage = replace(passage, moment=moment) if moment else None
            pictured = with_pictures and isinstance(event, Said) and event.has_picture
            if passage and pictured and (image := await pictures.get(ctx.connection, channel, entry.number)):
                if (room := room - len(image)) >= 0:
                    passage = replace(passage, picture=base64.b64encode(image).decode())
                else:
                    left_out += 1
            passages += [passage] if passage else []
    return passages[:MAX_PASSAGES][::-1], left_out


async def take_story(ctx: Context, passages: Sequence[Passage]) -> int:
    """Put those that the campaign lacks into this table's log, ahead of the import's own entry. Gives how many."""
    known = {(each.at, each.moment) for each in (await story(ctx, with_pictures=False))[0]}
    new = [each for each in passages if (each.at, each.moment) not in known]
    first, channel = ctx.number, ctx.caller.channel
    for number, passage in enumerate(new, first):
        author = passage.author
        entry = LogEntry(number, author.player or 0, author.name, passage.at, (passage.event({channel: number}),))
        ctx.once_saved.append(partial(history.append, ctx.connection, channel, entry))
        if passage.picture and author.player:
            ctx.once_saved.append(
                partial(pictures.add, ctx.connection, ctx.caller.guild, channel, entry, passage.image)
            )
    ctx.number, ctx.brought = first + len(new), len(new)
    ctx.meta = replace(ctx.meta, people=ctx.meta.people | ids_in(new, Id.USER))
    return len(new)
