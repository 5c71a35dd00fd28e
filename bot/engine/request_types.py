"""The three ways in which a request is carried out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from bot.engine.context import Context
from bot.engine.requests import Caller, Request
from bot.engine.results import Choice, Notice, Response, Results
from bot.engine.services import Services
from u13core.errors import Phrase


class Action(Request, ABC):
    """It changes the caller's table in one transaction, and its reply is usually public."""

    writes = True

    async def with_file_read(self, services: Services) -> "Action":
        """For one that `needs_attachment`. Fetching and reading a file must not hold the transaction open."""
        return self

    @abstractmethod
    async def run(self, ctx: Context) -> Results: ...


class Query(Request, ABC):
    """It only looks at the caller's table."""

    @abstractmethod
    async def run(self, ctx: Context) -> Results: ...


class Job(Request, ABC):
    """It needs no table, or many, or has slow work to do after looking at one. Its results are drawn on a thread."""

    @abstractmethod
    async def run(self, services: Services, caller: Caller) -> Response: ...


@dataclass(frozen=True)
class Cancel(Job):
    button = "cancel"

    async def run(self, services: Services, caller: Caller) -> Response:
        return Response.of(Notice(Phrase("cancelled")))


CANCEL = Choice(Phrase("cancel-button"), Cancel())
