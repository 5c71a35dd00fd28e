"""Asking what was meant. Nothing changes, and each reading is a button that carries the action out."""

from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from typing import Any

from bot.game import saved_requests
from bot.game.requests import Caller, Request
from bot.game.results import Choice, Clarify, Refused
from bot.storage.database import Database
from u13core.errors import Unclear
from u13core.names import tidy

MOST_READINGS = 20


def question(request: Request, unclear: Unclear) -> Refused:
    """Offer the request again with each spelling. Text that is not in the request, as from a file, is just refused."""
    respelled = [(reading.label, _respelled(request, unclear, reading.text)) for reading in unclear.readings]
    choices = tuple(Choice(label, again) for label, again in respelled if again is not None)
    return Clarify(unclear, choices) if choices else Refused(unclear)


async def with_buttons(database: Database, caller: Caller, asked: Clarify) -> Clarify:
    """The same question, with its answers saved so that a button can name each."""
    choices = asked.buttons[:MOST_READINGS]
    answers = [choice.request for choice in choices if not choice.request.needs_attachment]
    if not answers:
        return asked
    async with database.write(caller.guild) as connection:
        saved = iter(await saved_requests.save(connection, caller, answers, answers=True))
    buttons = (each if each.request.needs_attachment else replace(each, request=next(saved)) for each in choices)
    return replace(asked, buttons=tuple(buttons))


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
