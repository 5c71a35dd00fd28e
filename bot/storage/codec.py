"""Stored JSON: `{"v": version, "d": data}`, read through upgraders.

The data is the fields of frozen dataclasses. Defaults are left out, so a default is part of the format: to change
one, or to rename a field, append an upgrader to that codec, which raises its version.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

from pydantic import Field, TypeAdapter

from bot.storage.errors import Unreadable
from u13core.belongings import EMPTY_STASH
from u13core.combatant import Beast, Combatant, Sheet
from u13core.discovery import declared
from u13core.events import Event
from u13core.house_rules import HouseRules
from u13core.ids import CombatantId, UserId
from u13core.pending import Loan
from u13core.table import Table
from u13core.vocabulary import ENGLISH

T = TypeVar("T")
Journey: TypeAlias = tuple[int | None, int | None]
"""The channel that a character was in, and the one that they went to. None is no table."""


@dataclass(frozen=True, slots=True)
class Awaited:
    """Someone whom a table with reminders is waiting for, and the ids of what it is waiting for."""

    user: UserId
    about: frozenset[int]
    since: int
    reminders: int = 0
    reminded_at: int = 0


@dataclass(frozen=True, slots=True)
class PlacedLoan:
    """An ally's id means something only at the table in its `channel`. A character's holds everywhere."""

    loan: Loan
    channel: int = 0


@dataclass(frozen=True, slots=True)
class Campaign:
    """What a channel shares with its threads and with the channels linked to it. `id` is 0 until it has a GM."""

    id: int = 0
    gms: tuple[UserId, ...] = ()  # in the order they became GMs
    rules: HouseRules = field(default_factory=HouseRules)
    sharing: frozenset[UserId] = frozenset()  # GMs whose bestiary and plans their co-GMs may use
    stash: Sheet = EMPTY_STASH
    loans: tuple[PlacedLoan, ...] = ()

    def shared_with(self, table: Table, channel: int) -> Table:
        """The table with all that it has from the campaign, which may have changed without it being written."""
        loans = tuple(each.loan for each in self.loans if each.channel in (0, channel))
        if (table.rules, table.stash, table.loans) == (self.rules, self.stash, loans):
            return table
        return replace(table, rules=self.rules, stash=self.stash, loans=loans)

    def following(self, table: Table, channel: int) -> "Campaign":
        """The campaign with what has changed at that table."""
        others = (each for each in self.loans if each.channel not in (0, channel))
        loans = (*others, *(PlacedLoan(loan, channel if loan.combatant < 0 else 0) for loan in table.loans))
        return replace(
            self, rules=table.rules, stash=table.stash, loans=self.loans if {*loans} == {*self.loans} else loans
        )


@dataclass(frozen=True, slots=True)
class TableMeta:
    """What a table keeps that undo leaves alone. `undo` and `redo` are numbers of log entries."""

    gm_since: int = 0  # secret rolls before this entry were made with no GM, and are not for the GM's eyes
    active: Mapping[UserId, CombatantId] = field(default_factory=dict)  # each player's character here
    people: frozenset[UserId] = frozenset()
    links: frozenset[CombatantId] = frozenset()
    next_id: int = 1
    entries: int = 0
    undo: int = 0
    redo: tuple[int, ...] = ()
    awaited: tuple[Awaited, ...] = ()
    remind_at: int | None = None  # when the next reminder is due
    names: Mapping[UserId, str] = field(default_factory=dict)  # what the players are called, for the board
    answer_numbers: Mapping[int, int] = field(default_factory=dict)  # by secret 13: see `bot.engine.secrecy`
    server_language: str = ENGLISH
    open_to_all: bool = False  # it is known to be no private thread


@dataclass(frozen=True, slots=True)
class Posted:
    """Where the live board is. `phase_key` names the phase that it was posted for."""

    message: int | None = None
    phase_key: str = ""
    sent: int = 0  # how many boards have been posted here
    stale: bool = False  # drawing it failed, so it must be tried again
    gm_told: bool = False  # about missing permissions
    cards: tuple[tuple[str, int], ...] = ()  # the key and message of the last cards that may be edited
    steps: tuple[tuple[int, tuple[int, ...]], ...] = ()  # the last undo steps, each with the messages that told of it


@dataclass(frozen=True, slots=True)
class Link:
    """The campaign that a table named before and after a step."""

    channel: int
    campaign_ids: tuple[int | None, int | None]


@dataclass(frozen=True, slots=True)
class UndoSnapshot:
    """Each record that a step touched, as stored before and after it. None is a character that did not exist."""

    table: tuple[str, str]
    characters: Mapping[int, tuple[str | None, str | None]]
    link: Link | None = None
    journeys: Mapping[int, Journey] = field(default_factory=dict)  # by character
    brought: int = 0  # how many entries just before the step's own came with it, as an imported story does


class Codec(Generic[T]):
    def __init__(
        self, what: str, adapter: TypeAdapter[T], upgraders: Sequence[Callable[[Any], Any]] = (), *, sparse: bool = True
    ) -> None:
        """`upgraders[n]` turns the data of version n + 1 into that of version n + 2."""
        self._what = what
        self._adapter = adapter
        self.upgraders = upgraders
        self._sparse = sparse
        self._opening = b'{"v":%d,"d":' % (len(upgraders) + 1)

    def dump(self, value: T) -> str:
        return self.encode(value).decode()

    def encode(self, value: T) -> bytes:
        return b"%b%b}" % (self._opening, self._adapter.dump_json(value, exclude_defaults=self._sparse))

    def load(self, text: str | bytes) -> T:
        try:
            text = text if isinstance(text, bytes) else text.encode()
            if text.startswith(self._opening) and text.endswith(b"}"):
                return self._adapter.validate_json(text[len(self._opening) : -1])
            document = json.loads(text)
            version, data = document["v"], document["d"]
            if not 1 <= version <= len(self.upgraders) + 1:
                raise ValueError(f"version {version} is from a newer release")
            for upgrade in self.upgraders[version - 1 :]:
                data = upgrade(data)
            return self._adapter.validate_python(data)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise Unreadable(self._what) from error


def _allies_in_the_open(table: Any) -> Any:
    """Version 1 let a hidden ally in, which the rules do not allow."""
    for npc in table.get("npcs", ()):
        npc["hidden"] = npc.get("hidden", False) and npc.get("side") == "foes"
    return table


def _without_gms(meta: Any) -> Any:
    """Version 1 held the GMs, who are now the campaign's. What was rolled with none is not for a later GM's eyes."""
    return meta if meta.get("gms") else meta | {"gm_since": meta.get("entries", 0) + 1}


def _renamed(old: str, new: str) -> Callable[[Any], Any]:
    return lambda data: {new if key == old else key: value for key, value in data.items()}


def _thirteens_in_events(events: Any) -> Any:
    return list(map(_renamed("question", "thirteen"), events))


TABLE = Codec("table", TypeAdapter(Table), [_allies_in_the_open, _renamed("questions", "open_thirteens")])
META = Codec("table", TypeAdapter(TableMeta), [_without_gms])
CAMPAIGN = Codec("campaign", TypeAdapter(Campaign))
POSTED = Codec("board", TypeAdapter(Posted), [_renamed("moment", "phase_key")])
CHARACTER = Codec("character", TypeAdapter(Combatant))
BEAST = Codec(
    "bestiary entry", TypeAdapter(Beast), [lambda b: b | {"hidden": None} if b.get("ally") and b.get("hidden") else b]
)
SNAPSHOT = Codec("undo step", TypeAdapter(UndoSnapshot))
# Events are written in full, because their `type` is a default.
EVENT_KINDS = tuple(kind for kind in declared(Event, "u13core") if hasattr(kind, "type"))
_ANY_EVENT: Any = Annotated[reduce(or_, EVENT_KINDS), Field(discriminator="type")]
EVENTS: Codec[tuple[Event, ...]] = Codec(
    "log entry", TypeAdapter(tuple[_ANY_EVENT, ...]), [_thirteens_in_events], sparse=False
)


def read_campaign(id_: int, state: str) -> Campaign:
    return replace(CAMPAIGN.load(state), id=id_)
