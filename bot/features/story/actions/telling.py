"""/narrate and /say, and finding what was told."""

from dataclasses import dataclass, replace
from functools import partial

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Upload
from bot.engine.results import Acted, LogEntry, Result, Results
from bot.engine.secrecy import EVERYONE
from bot.engine.services import Services
from bot.exchange import images
from bot.features.prep.actions import bestiary
from bot.features.sheets.actions.stats import read_name
from bot.features.story.actions import reading
from bot.storage import history, pictures
from u13core import chronicle
from u13core.chronicle import Topic
from u13core.combatant import Sheet
from u13core.errors import RuleError
from u13core.events import Said
from u13core.names import fold, tidy
from u13core.pending import Who

MOST_FOUND = 10
_SEARCHED = 5_000


@dataclass(frozen=True)
class Narrate(Action):
    text: str
    upload: Upload | None = None
    picture: bytes | None = None

    needs_attachment = True

    async def with_file_read(self, services: Services) -> Action:
        if self.upload is None:
            return self
        images.require_size(self.upload.size)
        return replace(self, picture=await services.compute(partial(images.shrunk, await self.upload.read())))

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("narrate")
        _tell(ctx, Said(ctx.me, self.text, narrated=True, has_picture=bool(self.picture)))
        if self.picture:
            where = ctx.connection, ctx.caller.guild, ctx.caller.channel
            ctx.once_saved.append(partial(pictures.add, *where, ctx.entry, self.picture))
        return Acted(ctx.entry, ctx.view, picture=self.picture)


@dataclass(frozen=True)
class Say(Action):
    text: str
    speaker: str | None = None

    async def run(self, ctx: Context) -> Results:
        who, sheet = await self._speaker(ctx)
        _tell(ctx, Said(who, self.text, typed_by=ctx.me, portrait=sheet.portrait if sheet else ""))
        return ctx.acted()

    async def _speaker(self, ctx: Context) -> tuple[Who, Sheet | None]:
        """For the GM, only a whole name calls up a sheet: any other is someone new."""
        if self.speaker is None or not ctx.is_gm:
            character = lookup.character(ctx, self.speaker, "as")
            return Who.of(character), character
        name = read_name(self.speaker)
        if here := next((each for each in lookup.known(ctx) if fold(each.name) == fold(name)), None):
            return Who.of(here), here
        entry = next((each for each in await bestiary.available(ctx) if fold(each.name) == fold(name)), None)
        return Who(0, entry.name if entry else name, ctx.caller.user), entry


def _tell(ctx: Context, said: Said) -> None:
    if not (text := tidy(said.text)):
        raise RuleError("nothing-to-narrate")
    ctx.events.append(replace(said, text=text))
    ctx.step = True


@dataclass(frozen=True)
class StoryFound(Result):
    """Each entry with its channel, newest first."""

    typed: str
    found: tuple[tuple[int, LogEntry], ...]
    more: bool
    here: int
    private = True


@dataclass(frozen=True)
class SearchStory(Query):
    """At this table, and at those of the campaign's that are no private threads."""

    words: str

    async def run(self, ctx: Context) -> Results:
        wanted, found = fold(self.words).split(), []
        channels = {ctx.caller.channel: 0} | await reading.open_tables(ctx)
        for channel, stored in await reading.entries(ctx, dict.fromkeys(channels, 0), Topic.STORY, _SEARCHED):
            entry = (ctx.audience if channel == ctx.caller.channel else EVERYONE).sees(stored)
            moments = filter(None, map(chronicle.moment, entry.events))
            text = fold(" ".join(part for each in moments for part in (each.text, *(p.name for p in each.people))))
            if wanted and all(word in text for word in wanted):
                found.append((channel, entry))
        if not found:
            raise RuleError("story-not-found", typed=tidy(self.words))
        newest = tuple(reversed(found[-MOST_FOUND:]))
        return StoryFound(tidy(self.words), newest, len(found) > MOST_FOUND, ctx.caller.channel)


@dataclass(frozen=True)
class ShowPicture(Query):
    number: int = 0
    button = "picture number"

    async def run(self, ctx: Context) -> Results:
        entry = await history.get(ctx.connection, ctx.caller.channel, self.number)
        picture = await pictures.get(ctx.connection, ctx.caller.channel, self.number)
        if not (entry and picture and ctx.audience.sees(entry).events):
            raise RuleError("picture-not-kept", most=pictures.KEPT_A_SERVER)
        return Acted(entry, ctx.view, private=True, playable=False, later=True, picture=picture)
