"""The way in for every request. No Discord call happens in here, so a failed reply never causes a reroll."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.engine import elsewhere, refusals, saved_requests, saving
from bot.engine.context import Context
from bot.engine.request_types import Action, Job, Query
from bot.engine.requests import Caller, Request
from bot.engine.results import Acted, NeedsConfirmation, NeedsInput, Response, Result, Results, SecretBadThings, Waiting
from bot.engine.saved_requests import Reopen, Resume
from bot.engine.secrecy import Audience
from bot.engine.services import Services
from bot.storage import records
from bot.storage.errors import StorageError as StorageError
from u13core import moves
from u13core.errors import RuleError
from u13core.events import Accepted


class Game(Services):
    async def perform(self, caller: Caller, request: Request, answers: Mapping[str, str] | None = None) -> Response:
        """Carry out a request, with the `answers` from its form, or say why not. Raises StorageError."""
        retry = None if answers is None else Reopen.of(request, answers)
        reopening = None
        try:
            if isinstance(request, Resume):
                opener, (caller, request) = request, await saved_requests.load(self.database, caller, request)
                if isinstance(request, Reopen):
                    reopening, request = (opener, request.answers), request.form
            if answers is not None:
                request = request.filled(answers)
            if isinstance(request, Action):
                action = await request.with_file_read(self) if request.needs_attachment else request
                return await self._change(caller, action)
            return await self._read(caller, request)
        except (RuleError, NeedsInput, NeedsConfirmation) as stop:
            async with self.look(caller) as ctx:
                results = await refusals.reply(ctx, request, stop)
            if reopening:
                results = refusals.refilled(results, *reopening)
            results = await refusals.with_buttons(self.database, caller, results, retry)
            return replace(Response.of(results), audience=ctx.audience, voice=ctx.voice)

    async def _change(self, caller: Caller, action: Action) -> Response:
        # Lock. A character can move between a server's tables, so a server's writes take turns.
        async with self.database.write(caller.guild) as connection:
            # Load.
            stored = await records.load(
                connection, caller.guild, caller.channel, caller.user, caller.interaction, parent=caller.parent
            )
            if stored.repeated:
                raise RuleError("interaction-already-applied")
            await saving.require_room(connection, stored)
            ctx = Context(connection, caller, stored, self.dice)

            # Run.
            if caller.confirmed:
                await elsewhere.extend_reach(ctx)
            response = _response(ctx, await action.run(ctx))
            if ctx.reaches_elsewhere:
                response = replace(response, results=(*response.results, *elsewhere.checked(ctx, action)))
            edits, step = {**response.edits, **ctx.amended_cards()}, ctx.number if ctx.step else 0

            # Save.
            ctx.learn_from_the_caller()
            saved = await saving.save(ctx)

        ctx.table = moves.tidied(ctx.table, self.dice)  # as the next request will find it
        return replace(
            response,
            applied=True,
            step=step,
            edits=edits,
            boards=tuple((caller.guild, channel) for channel in saved.boards),
            live=ctx.live if caller.channel in saved.boards else None,
            departures=saved.departures,
        )

    async def _read(self, caller: Caller, request: Request) -> Response:
        if isinstance(request, Query):
            async with self.look(caller) as ctx:
                results = await request.run(ctx)
                assert not ctx.has_card, "A card tells of what is never saved: make the request an Action"
                return _response(ctx, results)
        assert isinstance(request, Job)
        response = replace(await request.run(self, caller), audience=Audience(caller.user))
        with suppress(StorageError):  # a job such as /help works without the database
            async with self.look(caller) as ctx:
                seen = _response(ctx, response.results)
                response = replace(response, results=seen.results, audience=seen.audience, voice=seen.voice)
        return response


def _response(ctx: Context, results: Results) -> Response:
    """A GM hears of secret Bad Things in each private reply, unless it offers to name one already."""
    response = replace(Response.of(results), audience=ctx.audience, voice=ctx.voice)
    untold = tuple(thing for thing in ctx.table.bad_things if thing.secret and not thing.owed) if ctx.is_gm else ()
    if not untold or any(map(_offers_naming, response.results)):
        return response
    return replace(response, results=(*response.results, SecretBadThings(untold)))


def _offers_naming(result: Result) -> bool:
    if isinstance(result, Acted):
        return result.private and any(isinstance(event, Accepted) for event in result.entry.events)
    return isinstance(result, Waiting) and result.private and bool(result.bad_things)
