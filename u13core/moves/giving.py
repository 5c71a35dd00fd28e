"""A character who passes from one player to another."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from u13core.events import OpenEvent
from u13core.moves import sheets
from u13core.moves.play import Play
from u13core.table import Who


class Stage(StrEnum):
    OFFERED = "offered"
    ACCEPTED = "accepted"
    CALLED_OFF = "called off"


@dataclass(frozen=True)
class Giving(OpenEvent):
    """`to` is a player, who may be nameless. An offer is `answered` once, so that it cannot be taken up again."""

    stage: Stage
    who: Who
    to: Who
    answered: bool = False
    type: Literal["giving"] = "giving"


def offer(play: Play, character_id: int, to: Who) -> None:
    play.tell(Giving(Stage.OFFERED, Who.of(play.table.get(character_id)), to))


def accept(play: Play, character_id: int, player: Who) -> None:
    """Whatever awaits the character now awaits the new player."""
    who = Who.of(play.put(replace(play.table.get(character_id), owner=player.owner)))
    play.table = sheets.known_as(play.table, who)
    play.tell(Giving(Stage.ACCEPTED, who, player))
