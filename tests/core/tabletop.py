"""A table to play moves on, with dice that show what the test says."""

import re
from contextlib import contextmanager
from dataclasses import replace

import pytest

from bot.ui.words import say
from u13core.combatant import Armor, Beast, Combatant, Skill, Weapon
from u13core.errors import RuleError
from u13core.meter import Wound
from u13core.moves import apply, rounds, seating, sheets, thirteens
from u13core.table import Table

HERO = Combatant("Hero", 1, 0, (Weapon("Sword", 4),), (Armor("Leather", 2), Armor("Shield", 1)), id=1, owner=101)
JALICE = Combatant(
    "Jalice",
    weapons=(Weapon("Dagger", 1),),
    armor=(Armor("Light armor", 2), Armor("Shield", 1)),
    skills=(Skill("First Aid", 1),),
    id=2,
    owner=102,
)
ORC = Beast("Orc", 0, 0, (Weapon("Axe", 4), Weapon("Knife", 1)))

# Against the orc, the hero attacks at bonus and everyone else rolls at normal.
MISS = (1, 1, 1)
DODGE = (10, 10)
THIRTEEN = (6, 7)


class Loaded:
    """Dice that show the given faces in order, and fail the test if asked for more."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, low, high):
        assert (low, high) == (1, 12)
        assert self.faces, "more dice were rolled than expected"
        return self.faces.pop(0)


def wounds(text):
    """`5:5 6:5` as wounds, written box:value."""
    return tuple(Wound(*map(int, pair.split(":"))) for pair in text.split())


def written(holder):
    return " ".join(f"{wound.box}:{wound.value}" for wound in holder.wounds)


class Tabletop:
    """Seats the characters, and starts a fight if there are any foes."""

    def __init__(self, *sheets):
        characters = tuple(sheet for sheet in sheets if isinstance(sheet, Combatant))
        self.table = Table(characters, tuple(character.id for character in characters))
        self.events = ()
        if beasts := [sheet for sheet in sheets if isinstance(sheet, Beast)]:
            self.do(rounds.start)
        for beast in beasts:
            self.do(seating.add, beast)

    def __getitem__(self, name):
        return next(combatant for combatant in self.table.by_id.values() if combatant.name == name)

    def do(self, move, *args, rolls=(), **options):
        """Make a move that must use exactly the dice in `rolls`. A combatant's name stands for its id."""
        ids = {combatant.name: combatant.id for combatant in self.table.by_id.values()}
        args = [ids.get(arg, arg) if isinstance(arg, str) else arg for arg in args]
        dice = Loaded(*rolls)
        self.table, self.events = apply(self.table, lambda play: move(play, *args, **options), dice)
        assert not dice.faces, "fewer dice were rolled than expected"
        return self

    def answer(self, accept, rolls=()):
        return self.do(thirteens.answer, self.table.open_thirteens[0], accept=accept, rolls=rolls)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def one(self, kind):
        (event,) = self.all(kind)
        return event

    @property
    def round(self):
        return self.table.fight.round


@contextmanager
def refused(words):
    """The rules must refuse, for a reason whose sentence matches."""
    with pytest.raises(RuleError) as caught:
        yield caught
    assert re.search(words, say(caught.value)), say(caught.value)


def edit(play, combatant_id, /, **stats):
    sheets.edit(play, replace(play.table.get(combatant_id), **stats))
