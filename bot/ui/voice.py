"""Whose voice is being written in. Each request and each result sets it, so that no view need pass it on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bot.locales import Voice
from u13core import vocabulary

_words_only: ContextVar[bool] = ContextVar("words_only", default=False)

# The bot's own. Each is a decoration, or has words beside it at a table without them.
_EMOJI = re.compile("[↩↪⏰⏳⚔⚠⛺✅✨❌❓❗➖⬜⭐🎒🎬🎯🎲🏁💀💥💬📋📖🛡🤫🩹▸]\ufe0f? ?")


def current() -> Voice:
    return Voice(vocabulary.language.get(), _words_only.get())


def words_only() -> bool:
    return _words_only.get()


@contextmanager
def speaking(voice: Voice) -> Iterator[None]:
    language, plain = vocabulary.language.set(voice.language), _words_only.set(voice.words_only)
    try:
        yield
    finally:
        vocabulary.language.reset(language)
        _words_only.reset(plain)


def without_emoji(text: str) -> str:
    return _EMOJI.sub("", text)
