"""Telling the GM of a Bad Thing that was accepted on a secret 13."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.actions.thirteens import NameBadThing
from bot.render.message import MAX_CONTENT, Menu, Message
from bot.render.text import size
from bot.render.words import marked
from u13core.table import BadThing


def with_untold(messages: list[Message], bad_things: Sequence[BadThing]) -> list[Message]:
    """A line is added to the last private message, unless the reply has the menu for naming one already."""
    private = [place for place, message in enumerate(messages) if message.private]
    if not (bad_things and private) or any(_names_one(messages[place]) for place in private):
        return messages
    names = [*dict.fromkeys(thing.who.name for thing in bad_things)]
    line, last = marked("untold bad things", case=len(bad_things), names=names), messages[private[-1]]
    content = f"{last.content}\n{line}".strip()
    if size(content) > MAX_CONTENT:
        return [*messages, Message(line, private=True)]
    return [replace(message, content=content) if message is last else message for message in messages]


def _names_one(message: Message) -> bool:
    return any(isinstance(row, Menu) and isinstance(row.choices[0].request, NameBadThing) for row in message.rows)
