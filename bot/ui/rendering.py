"""Results as messages. Nothing reaches Discord by another way, so this is where the filter for secrets is applied."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine.results import Result
from bot.engine.secrecy import EVERYONE, Audience
from bot.locales import Voice
from bot.ui import voice
from bot.ui.drawing import draw
from bot.ui.message import MAX_CONTENT, Menu, Message, packed
from bot.ui.text import size
from bot.ui.voice import without_emoji
from bot.ui.words import say


def render(results: Iterable[Result], caller: Audience = EVERYONE, table: Voice | None = None) -> list[Message]:
    """Each message is within Discord's limits. Whatever is drawn from a private result is private.

    A public result is told in its `table`'s voice, and a private one in the language of the person at hand.
    """
    messages: list[Message] = []
    own = voice.current()
    for result in results:
        theirs = result.voice or table or own
        with voice.speaking(replace(theirs, language=own.language) if result.private else theirs):
            drawn = draw((caller if result.shows_secrets else EVERYONE).sees(result))
            for message in map(_voiced, drawn if isinstance(drawn, list) else [drawn]):
                if message.footnote:
                    _add_footnote(messages, message.content)
                else:
                    messages += packed(replace(message, private=True) if result.private else message)
    return messages


def _voiced(message: Message) -> Message:
    """With its menus put into words and, where only words are wanted, without emoji and pictures."""
    if any(isinstance(row, Menu) for row in message.rows):
        message = replace(message, rows=[_said(row) if isinstance(row, Menu) else row for row in message.rows])
    if not voice.words_only():
        return message
    embeds = [
        replace(
            each,
            title=without_emoji(each.title),
            lines=list(map(without_emoji, each.lines)),
            footer=without_emoji(each.footer),
            thumbnail="",
        )
        for each in message.without_uploads().embeds
    ]
    return replace(message, content=without_emoji(message.content), embeds=[each for each in embeds if each.size])


def _said(menu: Menu) -> Menu:
    return replace(
        menu, choices=[replace(each, label=say(each.label), detail=say(each.detail)) for each in menu.choices]
    )


def _add_footnote(messages: list[Message], text: str) -> None:
    """It goes under the last private message. A reply that has none gets no footnote."""
    if places := [place for place, message in enumerate(messages) if message.private]:
        last = messages[places[-1]]
        if size(content := f"{last.content}\n{text}".strip()) > MAX_CONTENT:
            messages.append(Message(text, private=True))
        else:
            messages[places[-1]] = replace(last, content=content)
