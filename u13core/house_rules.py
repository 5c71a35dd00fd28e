"""A campaign's settings."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from u13core.errors import within

MAX_HOURS = 336
AUTO = "auto"


class Cards(StrEnum):
    SHORT = "short"
    FULL = "full"


class Pings(StrEnum):
    DEFENSE = "defense"
    EVERYONE = "everyone"
    NOBODY = "nobody"


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A table's settings. The command's options, the settings card and the export all follow from these fields."""

    real_dice: bool = True
    doubles: bool = False
    hide_foes: bool = False
    pictures: bool = True
    cards: Cards = Cards.SHORT
    pings: Pings = Pings.DEFENSE
    remind_hours: Annotated[int, range(MAX_HOURS + 1)] = 0
    doubles_bonus: bool = False
    autopilot: bool = False
    language: str = AUTO  # a code such as `de`, or else the server's
    words_only: bool = False

    def validate(self) -> None:
        within("remind_hours", self.remind_hours, 0, MAX_HOURS)
        within("label", len(self.language), 2, 8, self.language[:8])
