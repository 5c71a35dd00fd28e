"""What a campaign's file has besides its table: the roster and the story."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.engine.context import Context
from bot.engine.results import LogEntry
from bot.exchange.story import MAX_PASSAGES, Passage
from bot.features.story.actions import reading
from bot.storage import history, pictures
from u13core.chronicle import Person, Topic
from u13core.events import Said
from u13core.ids import Id
from u13core.tree import ids_in

_MOST_PICTURES = 40  # more than a file can hold


async def story(ctx: Context, *, with_pictures: bool = True) -> list[Passage]:
    """From all the campaign's tables, oldest first. What was told in a private thread is marked as the GM's secret."""
    tables = await reading.all_tables(ctx)
    everywhere = dict.fromkeys(tables, 0)
    found = [
        each
        for topic in (Topic.STORY, Topic.SESSION)
        for each in await reading.entries(ctx, everywhere, topic, MAX_PASSAGES)
    ]
    passages: list[Passage] = []
    room = _MOST_PICTURES * with_pictures
    for channel, entry in sorted(found, key=lambda each: (each[1].at, each[0], each[1].number), reverse=True):
        author, secret = Person(entry.user_name, entry.user or None), not tables[channel][1]
        for event in reversed(entry.events):
            passage = Passage.of(event, entry.at, author, secret=secret)
            if passage and room and isinstance(event, Said) and event.has_picture:
                image, room = await pictures.get(ctx.connection, channel, entry.number) or b"", room - 1
                passage = replace(passage, picture=base64.b64encode(image).decode())
            passages += [passage] if passage else []
    return passages[:MAX_PASSAGES][::-1]


async def take_story(ctx: Context, passages: Sequence[Passage]) -> int:
    """Put those that the campaign lacks into this table's log, ahead of the import's own entry. Gives how many."""
    known = {(each.at, each.moment) for each in await story(ctx, with_pictures=False)}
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
