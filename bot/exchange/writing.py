"""Tables, characters and bestiaries written as files. The same content always gives the same bytes."""

import io
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, is_dataclass, replace
from enum import Enum
from typing import Any, cast

from bot.exchange.contents import FileContents
from bot.exchange.layout import (
    FORMAT,
    VERSION,
    BestiaryFile,
    CampaignFile,
    CharactersFile,
    Guest,
    Member,
    Shape,
    Someone,
    keys_of,
)
from bot.exchange.limits import MAX_BYTES, fits
from bot.exchange.story import Passage
from u13core import visibility
from u13core.belongings import EMPTY_STASH
from u13core.combatant import Beast, Combatant
from u13core.errors import Phrase
from u13core.ids import Id
from u13core.pending import Who
from u13core.plans import Plan
from u13core.table import Table
from u13core.tree import ids_in
from u13core.visibility import HiddenFoe, View

_VEILED = {"veiled": True, "armor_value": None, "wounds": None, "player": None}


def write_table(view: View) -> bytes:
    """The table as the view's audience may see it. Combatants are numbered in the order they are listed."""
    return _encoded("table", _table(view))


def write_campaign(view: View, roster: Sequence[Combatant], story: Sequence[Passage]) -> tuple[bytes, int, int]:
    """The file, and how many pictures and passages were left out so that it can be imported: the oldest of each."""
    members, table = tuple(Member(each.owner or 0, each) for each in roster), _table(view)
    kept = list(story)
    while not fits(data := _encoded("campaign", table | _Writer().object(CampaignFile(members, tuple(kept))))) and kept:
        excess = len(data) - MAX_BYTES
        pictured = [place for place, passage in enumerate(kept) if passage.picture]
        for place in pictured:
            if excess > 0:
                excess -= len(kept[place].picture)
                kept[place] = replace(kept[place], picture="")
        if not pictured or len(data) <= MAX_BYTES:
            del kept[: 1 + len(kept) // 10]
    pictures = sum(bool(each.picture) for each in story) - sum(bool(each.picture) for each in kept)
    return data, pictures, len(story) - len(kept)


def write_characters(characters: Sequence[Combatant]) -> bytes:
    """Sheets with their wounds and conditions, and nothing about whose they are."""
    return _encoded("characters", _Writer().object(CharactersFile(tuple(characters))))


def write_bestiary(beasts: Sequence[Beast], plans: Sequence[Plan] = ()) -> bytes:
    return _encoded("bestiary", _Writer().object(BestiaryFile(tuple(beasts), tuple(plans))))


def alike(one: Any, other: Any) -> bool:
    """Whether two characters, entries or plans would be the same in a file."""
    if one == other:
        return True
    if isinstance(one, tuple):
        return len(one) == len(other) and all(map(alike, one, other))
    keys = keys_of(cast(Any, type(one))) if is_dataclass(one) else ()
    travelling = [key.field for key in keys if not key.left_out and not key.seat]
    return bool(keys) and all(alike(getattr(one, name), getattr(other, name)) for name in travelling)


def describe(contents: FileContents) -> Iterator[Phrase | str]:
    """All that importing the file would bring in, in the format's own keys, without those that are empty or false."""
    if contents.table:
        yield Phrase("file-holds-a-table")
        for key, value in _table(visibility.view(contents.table, gm=True)).items():
            if value and (key != "stash" or contents.table.stash != EMPTY_STASH):
                yield f"{key}:"
                yield from (f"- {_outline(each)}" for each in (value if isinstance(value, list) else [value]))
    elif contents.characters:
        yield Phrase("file-holds-characters", count=len(contents.characters))
    else:
        yield Phrase("file-holds-a-bestiary", count=len(contents.beasts))
    yield from (f"- {_outline(_Writer().object(each))}" for each in (*contents.characters, *contents.beasts))
    yield from (Phrase("file-holds-a-plan", plan=_outline(_Writer().object(plan))) for plan in contents.plans)
    if contents.doubtful:
        yield Phrase("note-on-a-file", note=Phrase("names-may-be-misread", names=contents.doubtful))
    yield from (Phrase("note-on-a-file", note=note) for note in contents.notes)


def _outline(value: Any, separator: str = "; ") -> str:
    """`Scorpion: fighting 1; weapons Claw 2, Stinger 5`."""
    if isinstance(value, list):
        return ", ".join(_outline(each, " ") for each in value)
    if not isinstance(value, dict):
        return str(value)
    bare = ("value", "level") if "name" in value else ()
    words = [
        key if each is True else _outline(each) if key in bare else f"{key} {_outline(each, ' ')}"
        for key, each in value.items()
        if key != "name" and (each or (each is not False and key in (*bare, "fighting", "agility", "safe_boxes")))
    ]
    name = f"{value['name']}{':' * (separator == '; ')} " if value.get("name") else ""
    return (name + separator.join(words)).strip()


def _encoded(kind: str, body: dict[str, Any]) -> bytes:
    document = {"format": FORMAT, "version": VERSION, "kind": kind, **body}

    def written(**style: Any) -> bytes:
        # Unlike `dumps`, this writes in pieces, and so never holds up the other threads for long.
        json.dump(document, text := io.StringIO(), ensure_ascii=False, **style)
        return text.getvalue().encode()

    tight = written(separators=(",", ":"))
    return tight if len(tight) > MAX_BYTES or len(spaced := written(indent=2) + b"\n") > MAX_BYTES else spaced


def _table(view: View) -> dict[str, Any]:
    table = Table(**{each.name: getattr(view, each.name) for each in fields(Table) if hasattr(view, each.name)})
    known = view.by_id.keys()
    table = replace(table, open_thirteens=tuple(q for q in table.open_thirteens if ids_in(q, Id.COMBATANT) <= known))
    waiting = [
        *(id_ for q in table.open_thirteens for id_ in (q.who.id, q.other)),
        *(b.who.id for b in table.bad_things),
    ]
    order = [id_ for id_ in dict.fromkeys([*(f.id for f in view.figures), *waiting, *known]) if id_ and id_ in known]
    if encounter := table.encounter:
        table = replace(table, encounter=replace(encounter, roles={id_: encounter.role(id_) for id_ in order}))
    writer = _Writer({id_: number for number, id_ in enumerate((*order, *(ally.id for ally in table.reserve)), 1)})
    figures, seats = [writer.object(view.by_id[id_]) for id_ in order], len(view.figures)
    return {"combatants": figures[:seats], "bystanders": figures[seats:], **writer.object(table)}


class _Gone(Exception):
    """An id of someone who is not in the file. What holds it is written as null, or left out of its list."""


@dataclass
class _Writer:
    """`ids` are the file's numbers for a table's combatants."""

    ids: Mapping[int, int] = field(default_factory=dict)
    serials: dict[int, int] = field(default_factory=lambda: {0: 0})

    def object(self, value: Any) -> dict[str, Any]:
        if isinstance(value, Who):
            value = Someone(guest=Guest(value.name, value.owner or 0)) if not value.id else Someone(value.id)
            if value.combatant and value.combatant not in self.ids:
                raise _Gone
        written: dict[str, Any] = {}
        for key in keys_of(cast(Any, type(value))):
            if key.spread:
                written |= self.object(getattr(value, key.field))
            elif not key.left_out and (self.ids or not key.seat):
                written[key.name] = self.value(key.shape, getattr(value, key.field))
        if isinstance(value, Combatant):
            return written | {"armor_value": value.armor_value, "out": value.out}
        if isinstance(value, HiddenFoe):
            del written["owner"]
            return written | _VEILED | {"id": self.ids[value.id], "out": value.out}
        return written

    def value(self, shape: Shape, value: Any) -> Any:
        if value is None or isinstance(value, Enum):
            return value and value.value
        if shape.optional:
            with suppress(_Gone):
                return self.value(replace(shape, optional=False), value)
            return None
        if shape.id is Id.USER:
            return str(value)
        if shape.id is Id.SERIAL:
            return self.serials.setdefault(value, len(self.serials))
        if shape.id is Id.COMBATANT and value:
            if value not in self.ids:
                raise _Gone
            return self.ids[value]
        if shape.kind is Mapping:
            pairs = self._listed(Shape(tuple, shape.parts), value.items())
            if shape.parts[0].id is Id.COMBATANT and is_dataclass(shape.parts[1].kind):
                return [{"combatant": id_, **each} for id_, each in pairs]
            return dict(sorted(pairs))
        if len(shape.parts) > 1:
            return [self.value(part, each) for part, each in zip(shape.parts, value, strict=True)]
        if shape.parts:
            listed = self._listed(shape.parts[0], value)
            return sorted(listed, key=repr) if shape.kind is frozenset else listed
        return self.object(value) if is_dataclass(value) else value

    def _listed(self, shape: Shape, values: Any) -> list[Any]:
        written = []
        for value in values:
            with suppress(_Gone):
                written.append(self.value(shape, value))
        return written
