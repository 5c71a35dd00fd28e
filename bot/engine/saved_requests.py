"""Buttons for requests that do not fit in a button's id, such as those with typed text. They outlive a restart."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.requests import Caller, Request
from bot.storage import saved_requests
from bot.storage.codec import Codec
from bot.storage.database import Database
from bot.storage.errors import Unreadable
from bot.storage.saved_requests import SavedRequest
from u13core.discovery import declared
from u13core.errors import RuleError
from u13core.ids import Id
from u13core.tree import ids_in


@dataclass(frozen=True)
class Resume(Request):
    """Carry out a saved request. Only the person for whom it was saved can."""

    id: int = 0
    confirmed: bool = False

    writes = True
    button = "resume id confirmed"


@dataclass(frozen=True)
class Reopen(Request):
    """Open a form that was refused, with what was typed into it."""

    kind: str
    state: str
    answers: Mapping[str, str]

    @classmethod
    def of(cls, form: Request, answers: Mapping[str, str]) -> "Reopen":
        return cls(type(form).__name__, codec_for(type(form).__name__).dump(form), answers)

    @property
    def form(self) -> Request:
        return _read(self.kind, self.state)


async def save(
    connection: AsyncConnection, caller: Caller, requests: Sequence[Request], *, answers: bool
) -> list[Resume]:
    """Of requests that are `answers` to one question, at most one is ever applied."""
    saved = [
        SavedRequest(
            kind=type(request).__name__,
            state=codec_for(type(request).__name__).dump(request),
            question_id=caller.interaction if answers else None,
            about_id=min(ids_in(request, Id.USER) - {caller.user}, default=None),
        )
        for request in requests
    ]
    ids = await saved_requests.add(connection, caller.guild, caller.user, caller.at, saved)
    return [Resume(id_, caller.confirmed) for id_ in ids]


async def load(database: Database, caller: Caller, resume: Resume) -> tuple[Caller, Request]:
    """An answer counts as the interaction that was asked about, and the database applies each of those only once."""
    async with database.read() as connection:
        saved = await saved_requests.get(connection, caller.guild, caller.user, resume.id)
    if saved is None:
        raise RuleError("button-too-old")
    request = _read(saved.kind, saved.state)
    return replace(caller, interaction=saved.question_id or caller.interaction, confirmed=resume.confirmed), request


def _read(kind: str, state: str) -> Request:
    with suppress(Unreadable):
        if kind in _kinds():
            return codec_for(kind).load(state)
    raise RuleError("button-too-old")


@cache
def codec_for(kind: str) -> Codec[Request]:
    return Codec("request", TypeAdapter(_kinds()[kind]))


@cache
def _kinds() -> dict[str, Any]:
    return {kind.__name__: kind for kind in declared(Request, "bot.features")}
