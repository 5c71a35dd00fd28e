"""What happened while someone was not looking."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.engine.context import Context
from bot.engine.request_types import Query
from bot.engine.results import LogEntry, Result, Results
from bot.features.history.actions.history import read
from u13core import events as ev
from u13core.awaiting import Due, Wait
from u13core.errors import RuleError
from u13core.visibility import View

MOST_ENTRIES = 300
_NO_PLAY = (ev.AwaySet, ev.FreeRoll, ev.GmChanged, ev.Revisited, ev.RulesSet, ev.SheetChanged)


@dataclass(frozen=True)
class CaughtUp(Result):
    """`events` came after the user's last action, made at `since`. That is 0 if none is among the latest entries."""

    user: int
    since: int
    events: tuple[ev.Event, ...]
    story: tuple[ev.Said, ...]
    view: View
    owed: Sequence[Wait]
    private = True


@dataclass(frozen=True)
class CatchUp(Query):
    button = "catchup"

    async def run(self, ctx: Context) -> Results:
        if not await read(ctx, ctx.audience, 1):
            raise RuleError("no-entries")
        return await caught_up(ctx)


async def caught_up(ctx: Context) -> CaughtUp:
    user, view = ctx.caller.user, ctx.audience.sees(ctx.view)
    entries = [entry for entry in await read(ctx, ctx.audience, MOST_ENTRIES) if not entry.undone]
    missed = list(takewhile(lambda entry: entry.user != user or not _is_play(entry), entries))
    since = entries[len(missed)].at if len(missed) < len(entries) else 0
    events = _events(missed)
    story = [event for event in _events(entries) if isinstance(event, ev.Said) and event.narrated][-1:]
    story += [event for event in events if isinstance(event, ev.Said)][-1:]
    secret = [Wait(Due.THIRTEEN, thirteen.id, thirteen.who) for thirteen in view.open_thirteens if thirteen.secret]
    if ctx.is_gm:
        secret += [Wait(Due.NAMING, thing.id) for thing in view.bad_things if thing.secret]
    return CaughtUp(user, since, events, tuple(dict.fromkeys(story)), view, (*secret, *ctx.owes()))


def _is_play(entry: LogEntry) -> bool:
    """Saying that one is back, or rolling a loose die, does not count as having caught up."""
    return bool(entry.events) and not isinstance(entry.events[0], _NO_PLAY)


def _events(newest_first: list[LogEntry]) -> tuple[ev.Event, ...]:
    return tuple(event for entry in reversed(newest_first) for event in entry.events)
