"""Results as messages. Nothing reaches Discord by another way, so this is where the filter for secrets is applied."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine.results import Result
from bot.engine.secrecy import EVERYONE, Audience
from bot.ui.drawing import draw
from bot.ui.message import MAX_CONTENT, Message, packed
from bot.ui.text import size


def render(results: Iterable[Result], caller: Audience = EVERYONE) -> list[Message]:
    """Each message is within Discord's limits. Whatever is drawn from a private result is private."""
    messages: list[Message] = []
    for result in results:
        drawn = draw((caller if result.shows_secrets else EVERYONE).sees(result))
        for message in drawn if isinstance(drawn, list) else [drawn]:
            if message.footnote:
                _add_footnote(messages, message.content)
            else:
                messages += packed(replace(message, private=True) if result.private else message)
    return messages


def _add_footnote(messages: list[Message], text: str) -> None:
    """It goes under the last private message. A reply that has none gets no footnote."""
    if places := [place for place, message in enumerate(messages) if message.private]:
        last = messages[places[-1]]
        if size(content := f"{last.content}\n{text}".strip()) > MAX_CONTENT:
            messages.append(Message(text, private=True))
        else:
            messages[places[-1]] = replace(last, content=content)
