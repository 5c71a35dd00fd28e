"""What someone asks for, as plain data. A command and its button make the same request."""

import zlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Protocol, TypeAlias

from u13core.errors import Phrase
from u13core.names import Named, fold

Ref: TypeAlias = int | str | None
"""A name as typed, an id or `key` from a button, or None where it was left out."""


def key(named: Named) -> int:
    """What a button calls a thing that has a name but no id, such as a weapon."""
    return zlib.crc32(fold(named.name).encode())


@dataclass(frozen=True, slots=True)
class Caller:
    """`guild` is 0 in a DM. A request is applied at most once for each `interaction`."""

    guild: int
    channel: int
    user: int
    name: str = ""
    interaction: int = 0
    manager: bool = False
    at: int = 0  # seconds since 1970
    parent: int = 0  # in a thread, the channel that it belongs to
    private_thread: bool = False
    server_language: str = ""  # empty where Discord has not said
    confirmed: bool = False  # they were asked first, and said to go ahead
    # Shows the progress of slow work in private. Any thread may call it.
    progress: Callable[[Phrase], None] = field(default=lambda _: None, compare=False)


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class Request:
    """Each is an Action, a Query or a Job: see `request_types`."""

    writes: ClassVar[bool] = False
    spends: ClassVar[bool] = False  # its button is of no more use afterwards
    in_turn: ClassVar[bool] = False  # a refusal of it says who is awaited
    needs_attachment: ClassVar[bool] = False  # its button takes the file from the message that it is on

    @property
    def private(self) -> bool:
        """Whether a late reply is announced in private. It must be, if what was typed may be a hidden foe's secret."""
        return not self.writes

    def filled(self, answers: Mapping[str, str]) -> "Request":
        """This request with the answers from its form."""
        return self

    def with_upload(self, upload: Upload) -> "Request":
        """This request with the file from the message that its button is on."""
        return self

    @property
    def fits_a_button(self) -> bool:
        """Whether a button's id can carry all of it. An id holds numbers and enums, and no text."""
        if not (button := getattr(self, "button", "")):
            return False
        carried, defaults = button.split()[1:], vars(type(self)())
        changed = {name: value for name, value in vars(self).items() if value != defaults[name]}
        return all(name in carried and type(value) is not str for name, value in changed.items())


class Pressable(Protocol):
    @property
    def button(self) -> str:
        """The code in the button's id, and then the fields that it carries: `"aim round_id who"`.

        A button lives as long as its message, so a code keeps its meaning for good, and fields are only appended.
        """
