"""The three ways in which a request is carried out."""

from abc import ABC, abstractmethod

from bot.game.context import Context
from bot.game.requests import Caller, Request
from bot.game.results import Response, Results
from bot.game.services import Services


class Action(Request, ABC):
    """It changes the caller's table in one transaction, and its reply is usually public."""

    writes = True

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
