"""The two things that a renderer registers for, by the type of its argument."""

from functools import singledispatch

from bot.engine.results import Result
from bot.ui.message import Message
from u13core.events import Event


@singledispatch
def draw(result: Result) -> Message | list[Message]:
    """A result as messages."""
    raise NotImplementedError(type(result))


@singledispatch
def line(event: Event) -> str:
    """An event as one line, for the log and the transcript, and for a card that has no more to say of it."""
    raise NotImplementedError(type(event))
