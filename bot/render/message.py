"""A message before it meets Discord, and the packing that keeps each one inside Discord's limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import TypeAlias

from discord import ButtonStyle

from bot.game.requests import Pressable
from bot.game.results import Choice, File
from bot.render.text import chunks, clip, size
from bot.render.words import plain, say

MAX_CONTENT = 2000
MAX_DESCRIPTION = 4000
MAX_EMBEDS = 10
MAX_EMBEDDED = 6000
MAX_ROWS = 5
MAX_OPTIONS = 25

BOARD_MARK = "📋"
"""A board's text starts with this, and no other message's does."""


class Color(IntEnum):
    PLAIN = 0x80848E
    GOOD = 0x2DA160
    BAD = 0xD83A3F
    THIRTEEN = 0x9B59D0
    CRITICAL = 0xF0B232
    BOARD = 0x5865F2
    TYPED = 0x4E5058  # marks the copy of a refused form, so nothing else may use it


@dataclass(frozen=True)
class Button:
    label: str
    request: Pressable
    style: ButtonStyle = ButtonStyle.secondary

    @classmethod
    def of(cls, choice: Choice) -> "Button":
        return cls(say(choice.label), choice.request, ButtonStyle.danger if choice.grave else ButtonStyle.secondary)

    @classmethod
    def saying(
        cls, key: str, request: Pressable, style: ButtonStyle = ButtonStyle.secondary, /, **facts: object
    ) -> "Button":
        return cls(plain(key, **facts), request, style)


@dataclass(frozen=True)
class Menu:
    placeholder: str
    choices: Sequence[Choice]


Row: TypeAlias = Sequence[Button] | Menu


@dataclass(frozen=True)
class Panel:
    """An embed."""

    title: str = ""
    lines: Sequence[str] = ()
    color: Color = Color.PLAIN
    picture: File | None = None
    footer: str = ""
    alt: str = ""  # the picture in plain words, for screen readers
    instead: str = ""  # a last line that takes the picture's place where it cannot be uploaded
    thumbnail: str = ""  # an https link, which Discord fetches and the bot never does

    @property
    def description(self) -> str:
        return "\n".join(self.lines).rstrip()

    @property
    def size(self) -> int:
        return size(f"{self.title}{self.description}{self.footer}{self.instead}")


@dataclass(frozen=True)
class Message:
    """A `transient` one, such as a menu, gives way to whatever comes of it. `once` controls work a single time."""

    content: str = ""
    panels: Sequence[Panel] = ()
    rows: Sequence[Row] = ()
    files: Sequence[File] = ()
    pings: frozenset[int] = field(default_factory=frozenset)
    private: bool = False
    transient: bool = False
    once: bool = False
    moment: str | None = None  # set on the live board
    key: str = ""  # names a public card, so that a later response can edit it
    silent: bool = False  # it notifies nobody, whatever their settings

    @property
    def uploading(self) -> int:
        """The bytes in its files."""
        return sum(len(file.data) for file in self.files)

    def without_uploads(self) -> "Message":
        panels = [replace(p, picture=None, lines=[*p.lines, p.instead]) if p.picture else p for p in self.panels]
        return replace(self, panels=panels, files=())


def menus(placeholder: str, choices: Sequence[Choice]) -> list[Menu]:
    starts = range(0, len(choices), MAX_OPTIONS)
    return [
        Menu(
            plain("one of the menus", case=len(starts), menu=placeholder, number=number, of=len(starts)),
            choices[i : i + MAX_OPTIONS],
        )
        for number, i in enumerate(starts, 1)
    ]


def packed(message: Message) -> list[Message]:
    """The message, in as many parts as it takes. Controls and pings come last, where the reader ends up."""
    if _fits(message):
        return [message if all(message.rows) else replace(message, rows=[row for row in message.rows if row])]
    groups: list[list[Panel]] = [[]]
    for panel in _split(message.panels):
        if len(groups[-1]) == MAX_EMBEDS or sum(p.size for p in groups[-1]) + panel.size > MAX_EMBEDDED:
            groups.append([])
        groups[-1].append(panel)
    *earlier, content = chunks(message.content.split("\n"), MAX_CONTENT)
    rows = [row for row in message.rows if row]
    bare = Message(private=message.private, once=message.once)
    return [
        *(replace(bare, content=text, pings=message.pings) for text in earlier),
        *(replace(bare, panels=group) for group in groups[:-1]),
        replace(message, content=content, panels=groups[-1], rows=rows[:MAX_ROWS]),
        *(replace(bare, content="…", rows=rows[i : i + MAX_ROWS]) for i in range(MAX_ROWS, len(rows), MAX_ROWS)),
    ]


def _fits(message: Message) -> bool:
    panels = message.panels
    return (
        size(message.content) <= MAX_CONTENT
        and len(message.rows) <= MAX_ROWS
        and len(panels) <= MAX_EMBEDS
        and sum(panel.size for panel in panels) <= MAX_DESCRIPTION
        and all(max(size(panel.title), size(panel.footer)) <= 256 for panel in panels)
    )


def _split(panels: Iterable[Panel]) -> Iterable[Panel]:
    for panel in panels:
        panel = replace(panel, title=clip(panel.title, 256), footer=clip(panel.footer, 500))
        *earlier, last = chunks(panel.lines, MAX_DESCRIPTION) or [""]
        for position, text in enumerate(earlier):
            yield Panel(panel.title if position == 0 else "", [text], panel.color)
        yield replace(panel, title="" if earlier else panel.title, lines=[last])
