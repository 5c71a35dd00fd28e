"""A message before it meets Discord, and the packing that keeps each one inside Discord's limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import TypeAlias

from discord import ButtonStyle

from bot.engine.requests import Pressable
from bot.engine.results import Choice, File
from bot.ui.text import chunks, clip, size
from bot.ui.words import plain, say

MAX_CONTENT = 2000
MAX_DESCRIPTION = 4000
MAX_EMBEDS = 10
MAX_EMBEDDED = 6000
MAX_ROWS = 5
MAX_OPTIONS = 25


class Color(IntEnum):
    PLAIN = 0x80848E
    GOOD = 0x2DA160
    BAD = 0xD83A3F
    THIRTEEN = 0x9B59D0
    CRITICAL = 0xF0B232
    BOARD = 0x5865F2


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
class Embed:
    title: str = ""
    lines: Sequence[str] = ()
    color: Color = Color.PLAIN
    picture: File | None = None
    footer: str = ""
    alt: str = ""  # the picture in plain words, for screen readers
    instead: str = ""  # a last line that takes the picture's place where it cannot be uploaded
    thumbnail: str = ""  # an https link, which Discord fetches and the bot never does
    thumbnail_alt: str = ""

    def with_portrait(self, link: str, whose: object) -> "Embed":
        return replace(self, thumbnail=link, thumbnail_alt=plain("portrait-of", who=whose)) if link else self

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
    embeds: Sequence[Embed] = ()
    rows: Sequence[Row] = ()
    files: Sequence[File] = ()
    pings: frozenset[int] = field(default_factory=frozenset)
    private: bool = False
    transient: bool = False
    once: bool = False
    phase_key: str | None = None  # set on a board, and empty on one that is shown between fights
    key: str = ""  # names a public card, so that a later response can edit it
    footnote: bool = False  # a line for the end of another message
    silent: bool = False  # it notifies nobody, whatever their settings

    @property
    def uploading(self) -> int:
        """The bytes in its files."""
        return sum(len(file.data) for file in self.files)

    def without_uploads(self) -> "Message":
        embeds = [replace(p, picture=None, lines=[*p.lines, p.instead]) if p.picture else p for p in self.embeds]
        return replace(self, embeds=embeds, files=())


def in_rows(buttons: Sequence[Button], width: int = 5) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def menus(placeholder: str, choices: Sequence[Choice]) -> list[Menu]:
    starts = range(0, len(choices), MAX_OPTIONS)
    return [
        Menu(
            plain("one-of-the-menus", menu=placeholder, number=number, of=len(starts)),
            choices[i : i + MAX_OPTIONS],
        )
        for number, i in enumerate(starts, 1)
    ]


def packed(message: Message) -> list[Message]:
    """The message, in as many parts as it takes. Controls and pings come last, where the reader ends up."""
    if _fits(message):
        return [message if all(message.rows) else replace(message, rows=[row for row in message.rows if row])]
    groups: list[list[Embed]] = [[]]
    for embed in _split(message.embeds):
        if len(groups[-1]) == MAX_EMBEDS or sum(p.size for p in groups[-1]) + embed.size > MAX_EMBEDDED:
            groups.append([])
        groups[-1].append(embed)
    *earlier, content = chunks(message.content.split("\n"), MAX_CONTENT)
    rows = [row for row in message.rows if row]
    bare = Message(private=message.private, once=message.once)
    return [
        *(replace(bare, content=text, pings=message.pings) for text in earlier),
        *(replace(bare, embeds=group) for group in groups[:-1]),
        replace(message, content=content, embeds=groups[-1], rows=rows[:MAX_ROWS]),
        *(replace(bare, content="…", rows=rows[i : i + MAX_ROWS]) for i in range(MAX_ROWS, len(rows), MAX_ROWS)),
    ]


def _fits(message: Message) -> bool:
    embeds = message.embeds
    return (
        size(message.content) <= MAX_CONTENT
        and len(message.rows) <= MAX_ROWS
        and len(embeds) <= MAX_EMBEDS
        and sum(embed.size for embed in embeds) <= MAX_DESCRIPTION
        and all(max(size(embed.title), size(embed.footer)) <= 256 for embed in embeds)
    )


def _split(embeds: Iterable[Embed]) -> Iterable[Embed]:
    for embed in embeds:
        embed = replace(embed, title=clip(embed.title, 256), footer=clip(embed.footer, 500))
        *earlier, last = chunks(embed.lines, MAX_DESCRIPTION) or [""]
        for position, text in enumerate(earlier):
            yield Embed(embed.title if position == 0 else "", [text], embed.color)
        yield replace(embed, title="" if earlier else embed.title, lines=[last])
