"""Parsed JSON made into the dataclasses that declare it, with every value checked on the way."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, is_dataclass, replace
from enum import Enum
from functools import reduce
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.exchange.layout import UNNUMBERED, VERSION, Shape, Someone, keys_of
from bot.exchange.limits import MAX_LISTED, MAX_NUMBER, MAX_TEXT, MAX_TITLE
from bot.exchange.refusals import quoted, require
from u13core.checks import Check, Terms
from u13core.combatant import Beast, Combatant, Side
from u13core.dice import SIDES, Roll
from u13core.errors import Phrase, RuleError
from u13core.ids import Id
from u13core.names import fold, tidy
from u13core.pending import Who
from u13core.table import Table

_INT, _BOOL = TypeAdapter(int), TypeAdapter(bool)
_Step = Phrase | str
_Bounds = tuple[int, int] | None


def keyword(value: object) -> object:
    """A word of the format, in any letter case."""
    return fold(value[:MAX_TITLE]) if isinstance(value, str) else value


@dataclass
class Reader:
    """`path` leads to the object being read. A refusal leaves it there, to say where the fault is."""

    version: int = VERSION
    seated: bool = False
    notes: list[Phrase] = field(default_factory=list)
    path: list[_Step] = field(default_factory=list)

    def document(self, kind: type, data: dict[str, Any]) -> Any:
        try:
            return self._whole(kind, data)
        except RuleError as error:
            if not self.path:
                raise
            place = reduce(lambda outer, inner: Phrase("path-in-a-file", outer=outer, inner=inner), self.path)
            raise RuleError("fault-in-an-export", place=place, why=error) from None

    def value(self, shape: Shape, data: Any, key: _Step, bounds: _Bounds = None) -> Any:
        if data is None and shape.optional:
            return None
        if not shape.parts and not is_dataclass(shape.kind):
            return _plain(shape, data, key, bounds)
        by_combatant = shape.kind is Mapping and shape.parts[0].id is Id.COMBATANT and is_dataclass(shape.parts[1].kind)
        if shape.kind in (tuple, frozenset) or by_combatant:
            require(isinstance(data, list), Phrase("not-a-list", key=key))
        else:
            require(isinstance(data, dict), Phrase("not-an-object", key=key))
        most = bounds[1] if bounds else MAX_LISTED
        require(len(data) <= most, Phrase("list-too-long", key=key, most=most))
        self.path.append(key)
        if by_combatant:
            made = self._by_combatant(shape.parts[1], data)
        elif shape.kind is Mapping:
            names, values = shape.parts
            made = {
                self.value(names, name, quoted(name)): self.value(values, data[name], quoted(name)) for name in data
            }
        elif shape.parts:
            parts = shape.parts * len(data) if len(shape.parts) == 1 else shape.parts
            require(len(parts) == len(data), Phrase("list-of-a-wrong-length", length=len(parts)))
            made = shape.kind(self.value(parts[at], each, _named(each, at)) for at, each in enumerate(data))
        else:
            made = self._whole(shape.kind, dict(data))
        self.path.pop()
        return made

    def _by_combatant(self, shape: Shape, entries: list[Any]) -> dict[int, Any]:
        made = {}
        for at, entry in enumerate(entries):
            require(isinstance(entry, dict), Phrase("not-an-object", key=_named(entry, at)))
            id_ = _plain(Shape(int), entry.pop("combatant", None), "combatant", (1, MAX_NUMBER))
            require(id_ not in made, Phrase("combatant-listed-twice", id=id_))
            made[id_] = self.value(shape, entry, _named(entry, at))
        return made

    def _whole(self, kind: Any, data: dict[str, Any]) -> Any:
        made = self._taken(kind, data)
        if data:
            raise RuleError("faulty-export", cause=Phrase("unknown-key", key=quoted(next(iter(data)))[1:-1]))
        return made

    def _taken(self, kind: Any, data: dict[str, Any]) -> Any:
        """Make one dataclass, and take its keys out of `data`."""
        values: dict[str, Any] = {}
        if kind is Terms:
            data.setdefault("skill", "")
        for key in keys_of(kind):
            if key.spread:
                values[key.field] = self._taken(key.shape.kind, data)
            elif key.left_out or (key.seat and not self.seated):
                if key.shape.id is Id.SERIAL:
                    values[key.field] = UNNUMBERED
            elif key.name in data:
                values[key.field] = self.value(key.shape, data.pop(key.name), key.name, key.bounds)
            elif key.required or (key.seat and key.name in ("id", "player", "side")):
                raise RuleError("faulty-export", cause=Phrase("missing-key", key=key.name))
        made = self._finished((Someone if kind is Who else kind)(**values), data)
        if hasattr(made, "validate") and kind is not Table:  # a table is whole only once its combatants are seated
            made.validate()
        return made

    def _finished(self, made: Any, data: dict[str, Any]) -> Any:
        match made:
            case Someone(combatant=id_, guest=guest):
                require(bool(id_) != bool(guest), Phrase("neither-combatant-nor-guest"))
                return Who(0, guest.name, guest.player) if guest else Who(id_ or 0, "")
            case Check(terms=terms, roll=roll):
                return replace(made, roll=terms.edge.pool.read(roll.faces, by_hand=roll.by_hand))
            case Roll(faces=faces, dropped=dropped):
                rolled = 0 < len(faces) <= 3 and all(1 <= face <= SIDES for face in faces)
                require(rolled and {*dropped} < {*range(len(faces))}, Phrase("impossible-roll"))
            case Combatant():
                given = self.value(Shape(int, optional=True), data.pop("armor_value", None), "armor_value")
                require(
                    given in (None, made.armor_value), Phrase("armor-disagrees", given=given, worn=made.armor_value)
                )
                out = self.value(Shape(bool, optional=True), data.pop("out", None), "out")
                require(out in (None, made.out), Phrase("out-disagrees"))
        match made:
            case Beast(ally=True, hidden=True) | Combatant(owner=None, side=Side.PARTY, hidden=True) if (
                self.version < 2
            ):
                self.notes.append(Phrase("ally-imported-in-the-open", name=made.name))
                return replace(made, hidden=False)
        return made


def _named(entry: object, at: int) -> _Step:
    name = entry.get("name") if isinstance(entry, dict) else None
    return quoted(name) if isinstance(name, str) and name.strip() else Phrase("number-in-a-list", number=at + 1)


def _plain(shape: Shape, data: Any, key: _Step, bounds: _Bounds) -> Any:
    if shape.id is Id.USER:
        digits = isinstance(data, str) and re.fullmatch(r"[0-9]{1,19}", data.strip())
        require(digits and 0 < int(data) < 2**63, Phrase("not-a-user-id", key=key))
        return int(data)
    if shape.kind is bool:
        with suppress(ValidationError):
            return _BOOL.validate_python(data)
        raise RuleError("faulty-export", cause=Phrase("not-true-or-false", key=key))
    if shape.kind is int:
        number = None
        with suppress(ValidationError):
            number = None if isinstance(data, bool) else _INT.validate_python(data)
        require(number is not None, Phrase("not-a-whole-number", key=key))
        low, high = bounds or (0 if shape.id else -MAX_NUMBER, MAX_NUMBER)
        require(low <= (number or 0) <= high, Phrase("not-a-number-in-range", key=key, low=low, high=high))
        return number
    if shape.kind is str:
        low, high = bounds or (0, MAX_TEXT)
        require(isinstance(data, str), Phrase("not-text", key=key))
        require(len(data) <= high, Phrase("text-too-long", key=key, most=high))
        require(not re.search("[\ud800-\udfff]", data), Phrase("broken-character", key=key))
        text = tidy(data)
        require(len(text) >= low, Phrase("blank-text", key=key))
        return text
    assert issubclass(shape.kind, Enum), f"A file cannot hold a {shape.kind}"
    words = [member.value for member in shape.kind]
    require(keyword(data) in words, Phrase("not-one-of-the-words", key=key, words=words))
    return shape.kind(keyword(data))
