"""/help, and the welcome."""

from dataclasses import dataclass

from bot.engine.request_types import Job
from bot.engine.requests import Caller
from bot.engine.results import Response, Result
from bot.engine.services import Services


@dataclass(frozen=True)
class HelpShown(Result):
    topic: str
    privacy_url: str | None
    private = True


@dataclass(frozen=True)
class Welcome(Result):
    pass


# A button holds a topic's place here, so new ones go at the end.
TOPICS = (
    *("start", "rules", "playing", "gm", "recovery", "dice", "data"),
    *("plans", "meter", "sheets", "foes", "story", "settings", "post", "powers"),
)


@dataclass(frozen=True)
class Help(Job):
    topic: int = 0
    button = "help topic"

    async def run(self, services: Services, caller: Caller) -> Response:
        return Response.of(HelpShown(TOPICS[self.topic % len(TOPICS)], services.settings.privacy_url))
