"""The reply to a request that was stopped: why, what was meant, and buttons for the ways on. Nothing has changed."""

from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from typing import Any

from bot.engine import elsewhere, saved_requests
from bot.engine.context import Context
from bot.engine.request_types import CANCEL
from bot.engine.requests import Caller, Request
from bot.engine.results import (
    Choice,
    ChooseOne,
    Clarify,
    Confirm,
    Form,
    NeedsConfirmation,
    NeedsInput,
    Refusal,
    Refused,
    Result,
    Waiting,
)
from bot.engine.saved_requests import Reopen, Resume
from bot.storage.database import Database
from u13core.errors import Phrase, RuleError, Unclear
from u13core.names import tidy
from u13core.pending import Blocked

MOST_READINGS = 20


async def reply(ctx: Context, request: Request, stop: RuleError | NeedsInput | NeedsConfirmation) -> tuple[Result, ...]:
    if isinstance(stop, NeedsInput):
        return stop.reply if isinstance(stop.reply, tuple) else (stop.reply,)
    if isinstance(stop, RuleError) and request.writes:
        stop = await elsewhere.reach_question(ctx, stop) or stop
    if isinstance(stop, NeedsConfirmation):
        return (Confirm(stop.question, (Choice(stop.label, request), CANCEL)),)
    if isinstance(stop, Unclear):
        return (question(request, stop),)
    if isinstance(stop, Refusal):
        return (Refused(stop, stop.buttons),)
    if isinstance(stop, Blocked):
        if not ctx.may_answer(stop.thirteen):
            return (Refused(Phrase("thirteen-of-another", why=stop)),)
        return Refused(stop), Waiting(ctx.view, [stop.thirteen.id], private=True)  # its card may be far up by now
    if request.in_turn and ctx.table.encounter:
        return (Refused(stop, view=ctx.view, theirs=ctx.owes()),)
    return (Refused(stop),)


def question(request: Request, unclear: Unclear) -> Refused:
    """Offer the request again with each spelling. Text that is not in the request, as from a file, is just refused."""
    respelled = [(reading.label, _respelled(request, unclear, reading.text)) for reading in unclear.readings]
    choices = tuple(Choice(label, again) for label, again in respelled if again is not None)
    return Clarify(unclear, choices) if choices else Refused(unclear)


def refilled(results: tuple[Result, ...], opener: Resume, answers: Mapping[str, str]) -> tuple[Result, ...]:
    """A form that was refused before, with what was typed into it."""
    if not isinstance(form := results[0], Form):
        return results
    answers = form.retyped(answers)
    blanks = tuple(replace(blank, default=answers.get(blank.name, "")) for blank in form.blanks)
    return (replace(form, blanks=blanks, opener=opener),)


async def with_buttons(
    database: Database, caller: Caller, results: tuple[Result, ...], retry: Reopen | None
) -> tuple[Result, ...]:
    """Save the requests behind the first result's buttons where an id cannot hold them, or only one may be applied."""
    first, *rest = results
    if not isinstance(first, Refused | ChooseOne | Confirm):
        return results
    choices = first.buttons[:MOST_READINGS] if isinstance(first, Clarify) else first.buttons
    if retry and isinstance(first, Refused):
        choices += (Choice(Phrase("try-the-form-again"), retry),)

    def must_be_saved(choice: Choice) -> bool:
        if choice is CANCEL or choice.request.needs_attachment:
            return False
        return isinstance(first, Clarify | Confirm) or not choice.request.fits_a_button

    if requests := [choice.request for choice in choices if must_be_saved(choice)]:
        caller = replace(caller, confirmed=True) if isinstance(first, Confirm) else caller
        async with database.write(caller.guild) as connection:
            saved = iter(await saved_requests.save(connection, caller, requests, answers=True))
        choices = tuple(replace(choice, request=next(saved)) if must_be_saved(choice) else choice for choice in choices)
    return replace(first, buttons=choices), *rest


def _respelled(holder: Any, unclear: Unclear, text: str) -> Any:
    """A request, its stats or a form's answers, with `text` in place of the unclear one. None if that is not there."""
    fields = holder if isinstance(holder, Mapping) else vars(holder)
    for name in sorted(fields, key=lambda name: name != unclear.option):
        value, new = fields[name], None
        if isinstance(value, str) and tidy(value) == tidy(unclear.typed):
            new = text
        elif isinstance(value, Mapping) or (is_dataclass(value) and hasattr(value, "__dict__")):
            new = _respelled(value, unclear, text)
        if new is not None:
            return {**holder, name: new} if isinstance(holder, Mapping) else replace(holder, **{name: new})
    return None
