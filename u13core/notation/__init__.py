"""Dice notation as people bring it from Roll20, Avrae and Dice Maiden, and the game's own words."""

from u13core.notation.limits import MAX_LENGTH
from u13core.notation.reading import read
from u13core.notation.result import FUDGE, Die, Line, Part, Rolled, fitted
from u13core.notation.roller import roll
from u13core.notation.tokens import NotationError

__all__ = ["FUDGE", "MAX_LENGTH", "Die", "Line", "NotationError", "Part", "Rolled", "fitted", "read", "roll"]
