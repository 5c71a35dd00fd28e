"""The JSON format. Each field of a dataclass is a key of that name, except where the tables here say otherwise.

The format is public, and keys are only ever added. A release that writes a key that the one before it would refuse
raises VERSION.
"""

from dataclasses import MISSING, dataclass, fields
from functools import cache
from types import NoneType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from bot.exchange import images, limits
from bot.exchange.limits import MAX_LISTED, MAX_NUMBER, MAX_TITLE
from bot.exchange.story import MAX_PASSAGES, Passage
from u13core.belongings import MAX_FINDS
from u13core.bounds import MAX_COMBATANTS, MAX_CONDITIONS, MAX_LABEL, MAX_LEVEL, MAX_PARTY, MAX_ROUTINE
from u13core.checks import Check, Step, Terms
from u13core.chronicle import Person
from u13core.combatant import LOCAL, Beast, Combatant, Sheet, Weapon
from u13core.dice import Roll
from u13core.encounter import DeclaredAttack, Encounter, Role, Tally
from u13core.ids import CombatantId, Id, UserId
from u13core.meter import LAST_BOX, Wound
from u13core.moves.foe_turns import MAX_ATTACKS
from u13core.moves.thirteens import MAX_BAD_THINGS, MAX_DRAWN
from u13core.pending import Ask, Away, BadThing, Loan, OpenThirteen, Who
from u13core.plans import Plan
from u13core.table import Table

FORMAT = "unlucky13"
VERSION = 3
UNNUMBERED = -1  # a serial that is not in the file


@dataclass(frozen=True)
class TableFile:
    combatants: tuple[Combatant, ...]
    table: Table
    bystanders: tuple[Combatant, ...] = ()


@dataclass(frozen=True)
class Member:
    """One of the campaign's characters who is not at the table in the file."""

    player: UserId
    character: Combatant


@dataclass(frozen=True)
class CampaignFile:
    """What a campaign's file has besides the keys of its table."""

    roster: tuple[Member, ...] = ()
    story: tuple[Passage, ...] = ()


@dataclass(frozen=True)
class CharactersFile:
    characters: tuple[Combatant, ...]


@dataclass(frozen=True)
class BestiaryFile:
    beasts: tuple[Beast, ...]
    plans: tuple[Plan, ...] = ()


@dataclass(frozen=True)
class Guest:
    name: str
    player: UserId


@dataclass(frozen=True)
class Someone:
    """A `Who` in a file: a combatant, or a player who has no character."""

    combatant: CombatantId | None = None
    guest: Guest | None = None


RENAMED: dict[type, dict[str, str]] = {
    Combatant: {"owner": "player"},
    Away: {"user": "player"},
    Loan: {"user": "player"},
    Encounter: {"numbers": "group_numbers"},
    Terms: {"chosen": "edge_chosen"},
    Roll: {"faces": "dice", "by_hand": "real_dice"},
    Table: {"open_thirteens": "thirteens", "rules": "house_rules"},
}
# These have no key of their own: their keys stand among their holder's.
SPREAD: dict[type, set[str]] = {
    TableFile: {"table"},
    OpenThirteen: {"who"},
    BadThing: {"who"},
    Check: {"terms", "roll"},
}
# These follow from the rest, or mean nothing at another table. Nor is a field written that is declared LOCAL.
LEFT_OUT: dict[type, set[str]] = {
    Table: {"characters", "party", "npcs", "closed", "next_id", "elsewhere", "visits"},
    Encounter: {"id", "round_id"},
    DeclaredAttack: {"id"},
    OpenThirteen: {"id"},
    BadThing: {"id"},
}
# A combatant has these at a table, and not in a file of characters.
SEAT = {"id", "owner", "side", "status", "hidden"}
# The least and the most of a number, or of the length of a text or a list, where no `validate` says so.
BOUNDS: dict[type, dict[str, tuple[int, int]]] = {
    TableFile: {"combatants": (0, MAX_COMBATANTS)},
    CharactersFile: {"characters": (0, limits.MAX_CHARACTERS)},
    CampaignFile: {"roster": (0, limits.MAX_ROSTER), "story": (0, MAX_PASSAGES)},
    Passage: {"at": (0, 2**32), "picture": (0, 2 * images.MAX_KEPT), "recap": (0, 25)},
    Person: {"name": (0, MAX_TITLE)},
    BestiaryFile: {"beasts": (0, limits.MAX_BEASTS)},
    Table: {
        "bad_things": (0, MAX_BAD_THINGS),
        "drawn": (0, MAX_DRAWN),
        "reserve": (0, MAX_PARTY),
        "loans": (0, MAX_COMBATANTS),
        "spoils": (0, MAX_FINDS),
        "loot": (0, MAX_FINDS),
    },
    Sheet: {"name": (1, MAX_TITLE)},
    Combatant: {"id": (1, MAX_NUMBER), "wounds": (0, 2 * LAST_BOX)},
    Weapon: {"name": (1, MAX_LABEL), "value": (0, MAX_LEVEL)},
    Wound: {"box": (1, LAST_BOX), "value": (1, LAST_BOX)},
    Encounter: {
        "name": (0, MAX_TITLE),
        "round": (1, MAX_NUMBER),
        "deaths": (0, MAX_NUMBER),
        "roles": (0, MAX_COMBATANTS + MAX_LISTED),
        "attacks": (0, MAX_ATTACKS),
        "numbers": (0, limits.MAX_GROUPS),
    },
    Role: {"weapon": (1, MAX_LABEL), "parts": (0, MAX_ROUTINE)},
    DeclaredAttack: {"part": (0, MAX_ROUTINE)},
    Ask: {"id": (1, MAX_NUMBER)},
    BadThing: {"drawn": (0, MAX_LABEL)},
    Tally: {field.name: (0, MAX_NUMBER) for field in fields(Tally)},
    OpenThirteen: {
        "damage_dice": (0, 3),
        "round": (0, MAX_NUMBER),
        "wounds": (0, 2 * LAST_BOX),
        "wounds_done": (0, 2 * LAST_BOX),
        "wounds_before": (0, 2 * LAST_BOX),
    },
    Terms: {"skill": (0, MAX_TITLE), "against": (0, MAX_TITLE), "steps": (0, 2 * MAX_CONDITIONS + 1)},
    Step: {"cause": (0, MAX_TITLE), "steps": (-1, 1)},
    Guest: {"name": (0, MAX_TITLE)},
}


@dataclass(frozen=True, slots=True)
class Shape:
    """A type, taken apart. `kind` is a class, and `parts` are the shapes of what a tuple or a mapping holds."""

    kind: Any
    parts: tuple["Shape", ...] = ()
    optional: bool = False
    id: Id | None = None


@dataclass(frozen=True, slots=True)
class Key:
    field: str
    name: str
    shape: Shape
    required: bool
    spread: bool
    left_out: bool
    seat: bool
    bounds: tuple[int, int] | None


def shape_of(hint: Any, optional: bool = False) -> Shape:
    origin, parts = get_origin(hint), get_args(hint)
    if NoneType in parts:
        (hint,) = set(parts) - {NoneType}
        return shape_of(hint, optional=True)
    if origin is Annotated:
        return Shape(int, (), optional, parts[1]) if isinstance(parts[1], Id) else shape_of(parts[0], optional)
    return Shape(origin or hint, tuple(shape_of(part) for part in parts if part is not ...), optional)


@cache
def keys_of(holder: Any) -> tuple[Key, ...]:
    holder = Someone if holder is Who else holder
    hints = get_type_hints(holder, include_extras=True)
    bounds = {name: both for base in holder.__mro__ for name, both in BOUNDS.get(base, {}).items()}
    return tuple(
        Key(
            field.name,
            RENAMED.get(holder, {}).get(field.name, field.name),
            shape_of(hints[field.name]),
            field.default is MISSING and field.default_factory is MISSING,
            field.name in SPREAD.get(holder, ()),
            field.name in LEFT_OUT.get(holder, ()) or field.metadata == LOCAL,
            holder is Combatant and field.name in SEAT,
            bounds.get(field.name),
        )
        for field in fields(holder)
    )
