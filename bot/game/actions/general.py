"""Requests that need no table."""

from dataclasses import dataclass

from bot.game.request_types import Job
from bot.game.requests import Caller
from bot.game.results import Choice, Notice, Response, Result
from bot.game.services import Services
from u13core.errors import Phrase


@dataclass(frozen=True)
class HelpShown(Result):
    topic: str
    privacy_url: str | None


class Welcome(Result):
    pass


@dataclass(frozen=True)
class Cancel(Job):
    button = "cancel"

    async def run(self, services: Services, caller: Caller) -> Response:
        return Response.of(Notice(Phrase("cancelled")))


CANCEL = Choice(Phrase("cancel button"), Cancel())

# A button holds a topic's place here, so new ones go at the end.
TOPICS = (
    *("start", "rules", "playing", "gm", "recovery", "dice", "data"),
    *("plans", "meter", "sheets", "foes", "story", "settings", "post"),
)


@dataclass(frozen=True)
class Help(Job):
    topic: int = 0
    button = "help topic"

    async def run(self, services: Services, caller: Caller) -> Response:
        return Response.of(HelpShown(TOPICS[self.topic % len(TOPICS)], services.settings.privacy_url))
