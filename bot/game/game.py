"""The way in: each request is loaded, run and saved in one transaction, which is over before anyone is answered."""

from contextlib import suppress
from dataclasses import replace

from bot.game import clarifying, elsewhere, saved_requests, saving
from bot.game.actions.general import CANCEL
from bot.game.context import Context
from bot.game.request_types import Action, Job, Query, respond, untold
from bot.game.requests import Caller, Request
from bot.game.results import Choice, Clarify, Halt, NeedsConfirmation, Notice, Refused, Response
from bot.game.saved_requests import Resume
from bot.game.services import Services
from bot.storage import records
from bot.storage.errors import StorageError as StorageError
from u13core import moves
from u13core.errors import RuleError, Unclear


class Game(Services):
    async def perform(self, caller: Caller, request: Request) -> Response:
        """Carry out a request, or say why not. Raises StorageError if the database fails."""
        try:
            if isinstance(request, Resume):
                caller, request = await saved_requests.load(self.database, caller, request)
            return await self._carry_out(caller, request)
        except Halt as halt:
            reply = halt.reply
        except NeedsConfirmation as needed:
            reply = await self._ask_first(caller, request, needed)
        except Unclear as unclear:
            reply = clarifying.question(request, unclear)
        except RuleError as error:
            reply = Refused(error)
        if isinstance(reply, Clarify):
            reply = await clarifying.with_buttons(self.database, caller, reply)
        return Response.of(reply)

    async def _ask_first(self, caller: Caller, request: Request, needed: NeedsConfirmation) -> Notice:
        async with self.database.write(caller.guild) as connection:
            (resume,) = await saved_requests.save(connection, replace(caller, confirmed=True), [request], answers=True)
        return Notice(needed.question, (Choice(needed.label, resume), CANCEL))

    async def _carry_out(self, caller: Caller, request: Request) -> Response:
        if isinstance(request, Action):
            return await self._act(caller, await request.prepared(self, caller))
        if isinstance(request, Job):
            response = await request.run(self, caller)
            with suppress(StorageError):  # a job such as /help works without the database
                async with self.look(caller) as ctx:
                    response = replace(response, untold=untold(ctx))
            return response
        assert isinstance(request, Query)
        async with self.look(caller) as ctx:
            return await respond(request, ctx)

    async def _act(self, caller: Caller, action: Action) -> Response:
        kept = {}
        if action.reads():
            async with self.look(caller) as ahead:
                for read in action.reads():
                    await read(ahead)
            kept = ahead.kept
        # Characters span a server's tables, so a server's writes take turns.
        async with self.database.write(caller.guild) as connection:
            place = caller.guild, caller.channel, caller.user, caller.interaction
            stored = await records.load(connection, *place, parent=caller.parent)
            if stored.repeated:
                raise RuleError("interaction already applied")
            await saving.require_room(connection, stored)
            ctx = Context(connection, caller, stored, self.dice)
            ctx.kept = kept
            response = await _run(action, ctx)
            saved = await saving.save(ctx)
        live = None
        if caller.channel in saved.boards:
            ctx.table = moves.tidied(ctx.table, self.dice)  # as the next request will find it
            live = ctx.live
        boards = tuple((caller.guild, channel) for channel in saved.boards)
        return replace(response, applied=True, boards=boards, live=live, departures=saved.departures)


async def _run(action: Action, ctx: Context) -> Response:
    """Run an action, minding the characters who are at other tables."""
    await elsewhere.extend_reach(ctx)
    try:
        response = await respond(action, ctx)
    except RuleError as error:
        await elsewhere.offer_reach(ctx, error)
        raise
    elsewhere.require_together(ctx)
    absent = elsewhere.changed(ctx)
    if not action.needs_attachment:  # an import has asked already
        elsewhere.confirm_if_private(ctx, absent)
    return replace(response, results=(*response.results, *elsewhere.where_to_undo(ctx, absent)))
