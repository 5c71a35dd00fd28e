"""What comes back from a request. A result may hold secrets, which `secrecy` takes out as it is drawn."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from bot.engine.requests import Pressable
from bot.engine.secrecy import EVERYONE, Audience
from bot.locales import Voice
from bot.storage.codec import Posted
from bot.storage.history import LogEntry as LogEntry
from u13core.awaiting import Wait
from u13core.belongings import Find
from u13core.encounter import DeclaredAttack
from u13core.errors import Phrase, RuleError
from u13core.pending import Ask, BadThing, OpenThirteen
from u13core.visibility import Figure, View


@dataclass(frozen=True)
class Result:
    """Something to tell. A `private` one goes to the caller alone, and any other to the whole channel."""

    voice: Voice | None = field(default=None, kw_only=True)  # its table's, if that is not the caller's table

    private = False

    @property
    def shows_secrets(self) -> bool:
        """Whether the filter leaves in what only the caller may see."""
        return self.private


Results: TypeAlias = Result | tuple[Result, ...]


class NeedsInput(Exception):
    """Stop, change nothing, and ask for more with this form, menu or question."""

    def __init__(self, reply: Results) -> None:
        self.reply = reply


class Refusal(RuleError):
    """A refusal with buttons for what can be done instead."""

    def __init__(self, reason: str, /, *buttons: "Choice", **facts: object) -> None:
        super().__init__(reason, **facts)
        self.buttons = buttons


class NeedsConfirmation(Exception):
    """Stop, change nothing, and ask. The button runs the same request again, with `Caller.confirmed` set."""

    def __init__(self, question: Phrase, label: Phrase) -> None:
        self.question = question
        self.label = label


@dataclass(frozen=True)
class Response:
    """All that comes of a request: the reply, and what else must be brought up to date."""

    results: tuple[Result, ...]
    audience: Audience = EVERYONE  # the caller, for the results that are private
    voice: Voice | None = None  # of the caller's table, if that was read
    applied: bool = False  # something was saved
    step: int = 0  # the number of the undo step that this made, if any
    boards: tuple[tuple[int, int], ...] = ()  # the server and channel of each board that is out of date
    live: "Live | None" = None  # the caller's own board, as this left it
    departures: Mapping[int, Result] = field(default_factory=dict)  # by channel, for the fights that someone has left
    edits: Mapping[str, Result] = field(default_factory=dict)  # for earlier cards, by their keys
    step_edits: Mapping[int, Result] = field(default_factory=dict)  # for the cards of earlier steps, by their numbers

    @classmethod
    def of(cls, reply: Results) -> "Response":
        results = reply if isinstance(reply, tuple) else (reply,)
        amendments = {each.key: each.result for each in results if isinstance(each, Amendment)}
        return cls(
            tuple(each for each in results if not isinstance(each, Amendment)),
            edits={key: result for key, result in amendments.items() if isinstance(key, str)},
            step_edits={key: result for key, result in amendments.items() if isinstance(key, int)},
        )


@dataclass(frozen=True)
class Amendment(Result):
    """What an earlier card should say now. `key` is the card's own, or the number of the undo step that made it."""

    key: str | int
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
    """A few private words, perhaps with buttons. The host's `link` follows the text."""

    text: Phrase
    buttons: tuple[Choice, ...] = ()
    file: File | None = None
    link: str | None = None
    private = True


@dataclass(frozen=True)
class Confirm(Notice):
    """Its first button runs the request again, confirmed."""


@dataclass(frozen=True)
class Refused(Result):
    """Why nothing was done. With a `view`, it goes on to say who is awaited, and offers the buttons for `theirs`."""

    why: Phrase | RuleError
    buttons: tuple[Choice, ...] = ()
    view: View | None = None
    theirs: tuple[Wait, ...] = ()
    private = True


@dataclass(frozen=True)
class Clarify(Refused):
    """A question about what was meant. Each button carries the action out one way, and may hold any request."""

    file: File | None = None  # the one that is asked about


@dataclass(frozen=True)
class ChooseOne(Result):
    """A private menu, good for one choice."""

    text: Phrase
    buttons: tuple[Choice, ...]
    private = True


@dataclass(frozen=True)
class FormField:
    """With `options`, each a value and its label, it is a menu. Several chosen values come one to a line."""

    name: str
    label: Phrase
    default: str = ""
    example: Phrase | str = ""
    required: bool = False
    longest: int = 400
    hint: Phrase | str = ""
    options: tuple[tuple[str, Phrase | str], ...] = ()
    most_chosen: int = 1


@dataclass(frozen=True)
class Form(Result):
    """`retyped` brings the answers of a refused form up to date, for another try."""

    title: Phrase
    request: Pressable
    blanks: tuple[FormField, ...]
    retyped: Callable[[Mapping[str, str]], Mapping[str, str]] = dict
    opener: Pressable | None = None  # the button that opens it filled in as it is, if `request` would not
    private = True


@dataclass(frozen=True)
class Acted(Result):
    """An entry of the log, with the table after it. `sheets` show what was understood of typed stats."""

    entry: LogEntry
    view: View
    private: bool = False
    sheets: tuple[Figure, ...] = ()
    revealed_by: str = ""
    has_gm: bool = True
    playable: bool = True  # whether it carries buttons for what comes next
    pings: frozenset[int] = frozenset()
    later: bool = False  # the table has moved on since, so the view does not show what came of it
    changed: frozenset[int] = frozenset()  # attacks that it declared, and that the GM has changed since
    picture: bytes | None = None  # of its narration

    @property
    def key(self) -> str:
        return f"entry {self.entry.number}"


@dataclass(frozen=True)
class AskShown(Result):
    """The one card of an Ask."""

    id: int
    view: View
    pings: frozenset[int] = frozenset()
    private: bool = False

    @property
    def ask(self) -> Ask | None:
        """None once it has been undone."""
        return next((ask for ask in self.view.asks if ask.id == self.id), None)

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

    @property
    def shows_secrets(self) -> bool:
        return self.private and self.full

    @property
    def phase_key(self) -> str:
        """The board moves to the bottom of the channel whenever this changes."""
        return f"{self.view.encounter.round_id}:{self.view.phase}" if self.view.encounter else ""


Live: TypeAlias = tuple[Board | None, Posted]
"""A board as it should be, which is None between fights, and where it was last posted."""


@dataclass(frozen=True)
class Waiting(Result):
    """The open 13s, attacks and Bad Things with these ids, as far as the view has them, with their buttons."""

    view: View
    ids: Collection[int]
    private: bool = False

    @classmethod
    def everything(cls, view: View) -> "Waiting":
        return cls(
            view,
            [*(q.id for q in view.open_thirteens), *(a.id for a in view.attacks), *(b.id for b in view.bad_things)],
        )

    @property
    def open_thirteens(self) -> list[OpenThirteen]:
        return [thirteen for thirteen in self.view.open_thirteens if thirteen.id in self.ids]

    @property
    def attacks(self) -> list[DeclaredAttack]:
        return [attack for attack in self.view.attacks if attack.id in self.ids]

    @property
    def bad_things(self) -> list[BadThing]:
        return [thing for thing in (*self.view.bad_things, *self.view.drawn) if thing.id in self.ids]


@dataclass(frozen=True)
class SecretBadThings(Result):
    """A footnote to a GM's private reply, since any other message would give these away."""

    things: tuple[BadThing, ...]
    private = True


@dataclass(frozen=True)
class SecretOnASheet(Result):
    """Says where the owner of a secret finds it: to whoever gave it or, in a private thread, to all who are there."""

    private: bool = True


@dataclass(frozen=True)
class LootShown(Result):
    """The one card of a table's loot."""

    loot: tuple[Find, ...]
    private: bool = False
    key = "loot"
