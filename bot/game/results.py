"""What comes back from a request. Each result holds only what its audience may see, and all text in it is plain."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from bot.game.requests import Pressable
from bot.storage.codec import Posted
from bot.storage.history import LogEntry as LogEntry
from u13core.awaiting import Wait
from u13core.combatant import Combatant
from u13core.encounter import DeclaredAttack
from u13core.errors import Phrase, RuleError
from u13core.table import Ask, BadThing, Question
from u13core.visibility import Figure, View

_QUICK_EVENTS = 60

_CROWD = 24


class Result:
    @property
    def slow(self) -> bool:
        """Whether drawing it would hold up other tables, as may any that has a view of a crowd."""
        view: View | None = getattr(self, "view", None)
        return view is not None and len(view.figures) > _CROWD


Results: TypeAlias = Result | tuple[Result, ...]


class Halt(Exception):
    """Stop, change nothing, and reply with this instead."""

    def __init__(self, reply: Results) -> None:
        self.reply = reply


class NeedsConfirmation(Exception):
    """Stop, change nothing, and ask. The button runs the same request again, with `Caller.confirmed` set."""

    def __init__(self, question: Phrase, label: Phrase) -> None:
        self.question = question
        self.label = label


@dataclass(frozen=True)
class Response:
    """`boards` are the server and channel of each board that is out of date, and `departures` are for other fights."""

    results: tuple[Result, ...]
    applied: bool = False
    gm: bool = False
    boards: tuple[tuple[int, int], ...] = ()
    live: "Live | None" = None  # the caller's own, as this left it
    departures: Mapping[int, Result] = field(default_factory=dict)
    edits: Mapping[str, Result] = field(default_factory=dict)  # for earlier cards, by their keys
    step: int = 0  # the number of the undo step that this made, if any
    untold: tuple[BadThing, ...] = ()  # secret ones that the caller, a GM, has yet to name

    @classmethod
    def of(cls, reply: Results) -> "Response":
        results = reply if isinstance(reply, tuple) else (reply,)
        edits = {each.key: each.result for each in results if isinstance(each, Amendment)}
        return cls(tuple(each for each in results if not isinstance(each, Amendment)), edits=edits)


@dataclass(frozen=True)
class Amendment(Result):
    """What an earlier card should say now."""

    key: str
    result: Result


@dataclass(frozen=True)
class Choice:
    label: Phrase | str
    request: Any  # a request with a `button` or, in a Clarify, any request
    detail: Phrase | str = ""
    grave: bool = False
    about: Figure | None = None  # whose wounds to show as the detail


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True)
class Notice(Result):
    """A few private words, perhaps with buttons. `people` and the operator's `link` follow the text."""

    text: Phrase
    buttons: tuple[Choice, ...] = ()
    file: File | None = None
    people: tuple[int, ...] = ()
    link: str | None = None


@dataclass(frozen=True)
class Refused(Result):
    """Why nothing was done. With a `view`, it goes on to say who is awaited, and offers the buttons for `theirs`."""

    why: Phrase | RuleError
    buttons: tuple[Choice, ...] = ()
    view: View | None = None
    theirs: tuple[Wait, ...] = ()


@dataclass(frozen=True)
class Clarify(Refused):
    """A question about what was meant. Each button carries the action out one way, and may hold any request."""

    file: File | None = None  # the one that is asked about


@dataclass(frozen=True)
class ChooseOne(Result):
    """A private menu, good for one choice."""

    text: Phrase
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Blank:
    name: str
    label: Phrase
    default: str = ""
    example: Phrase | str = ""
    required: bool = False
    longest: int = 400
    hint: Phrase | str = ""


@dataclass(frozen=True)
class Form(Result):
    """`retyped` brings the answers of a refused form up to date, for another try."""

    title: Phrase
    request: Pressable
    blanks: tuple[Blank, ...]
    retyped: Callable[[Mapping[str, str]], Mapping[str, str]] = dict


@dataclass(frozen=True)
class Acted(Result):
    """An entry of the log, with the table after it. `sheets` show what was understood of typed stats."""

    entry: LogEntry
    view: View
    private: bool = False
    sheets: tuple[Combatant, ...] = ()
    revealed_by: str = ""
    gm: bool = True  # whether the table has one
    playable: bool = True  # whether it carries buttons for what comes next
    pings: frozenset[int] = frozenset()
    later: bool = False  # the table has moved on since, so the view does not show what came of it
    changed: frozenset[int] = frozenset()  # attacks that it declared, and that the GM has changed since

    @property
    def slow(self) -> bool:
        return len(self.entry.events) > _QUICK_EVENTS or super().slow

    @property
    def key(self) -> str:
        return f"entry {self.entry.number}"


@dataclass(frozen=True)
class AskShown(Result):
    """The one card of an Ask. `ask` is None once it has been undone."""

    id: int
    ask: Ask | None
    view: View
    pings: frozenset[int] = frozenset()
    private: bool = False

    @property
    def key(self) -> str:
        return f"ask {self.id}"


@dataclass(frozen=True)
class SecretRollNotice(Result):
    """All that the table learns of a secret roll."""

    number: int
    at: int
    user_name: str


@dataclass(frozen=True)
class Board(Result):
    """Page 0 of the public view is the live board."""

    view: View
    players: Mapping[int, str] = field(default_factory=dict)  # their names
    page: int = 0
    private: bool = False
    full: bool = False


Live: TypeAlias = tuple[Board | None, Posted]
"""A board as it should be, which is None between fights, and where it was last posted."""


@dataclass(frozen=True)
class Waiting(Result):
    """Open 13s, attacks and Bad Things from the view, with their buttons."""

    view: View
    questions: Sequence[Question] = ()
    attacks: Sequence[DeclaredAttack] = ()
    bad_things: Sequence[BadThing] = ()
    private: bool = False

    @classmethod
    def everything(cls, view: View) -> "Waiting":
        return cls(view, view.questions, view.attacks, view.bad_things)
