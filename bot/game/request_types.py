"""The three ways in which a request is carried out."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeAlias

from bot.game.context import Context
from bot.game.requests import Caller, Request
from bot.game.results import Halt, Refused, Response, Results, Waiting
from bot.game.services import Services
from u13core.errors import RuleError, Unclear
from u13core.table import BadThing, Blocked

Reads: TypeAlias = tuple[Callable[[Context], Awaitable[object]], ...]


class Action(Request, ABC):
    """It changes the caller's table in one transaction, and its reply is usually public."""

    writes = True

    def reads(self) -> Reads:
        """What fills `ctx.kept` before the transaction. It must do no harm for that to be a moment out of date."""
        return ()

    async def prepared(self, services: Services, caller: Caller) -> "Action":
        """Override this for slow work that must come before the transaction."""
        return self

    @abstractmethod
    async def run(self, ctx: Context) -> Results: ...


class Query(Request, ABC):
    """It only looks at the caller's table."""

    @abstractmethod
    async def run(self, ctx: Context) -> Results: ...


class Job(Request, ABC):
    """It needs no table, or many, or has slow work to do after looking at one."""

    @abstractmethod
    async def run(self, services: Services, caller: Caller) -> Response: ...


async def respond(request: Action | Query, ctx: Context) -> Response:
    """Run it. Where it is refused for coming out of turn, say what the table is waiting for instead."""
    try:
        response = Response.of(await request.run(ctx))
    except Blocked as blocked:
        if not ctx.may_answer(blocked.question):
            raise RuleError("thirteen of another", why=blocked) from blocked
        view = ctx.own_view  # the 13 again, which may be far up the channel by now
        again = Waiting(view, [q for q in view.questions if q.id == blocked.question.id], private=True)
        raise Halt((Refused(blocked), again)) from blocked
    except RuleError as error:
        if request.in_turn and not isinstance(error, Unclear) and ctx.loaded.encounter:
            ctx.table = ctx.loaded
            raise Halt(Refused(error, view=ctx.public_view, theirs=ctx.owes())) from error
        raise
    assert request.writes or not ctx.carded, "A card tells of what is never saved: make the request an Action"
    ctx.learn_name()
    edits = ctx.amended_asks() if request.writes else {}
    step = ctx.entry.number if request.writes and ctx.step else 0
    return replace(response, gm=ctx.is_gm, edits={**response.edits, **edits}, step=step, untold=untold(ctx))


def untold(ctx: Context) -> tuple[BadThing, ...]:
    """The Bad Things that a GM can hear of only in a private reply, since any other message would give them away."""
    return tuple(thing for thing in ctx.table.bad_things if thing.secret and not thing.owed and ctx.is_gm)
