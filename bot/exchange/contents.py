"""What a file holds, once it has been read and checked."""

from dataclasses import dataclass

from bot.exchange.story import Passage
from u13core.combatant import Beast, Combatant
from u13core.errors import Phrase
from u13core.plans import Plan
from u13core.table import Table


@dataclass(frozen=True, slots=True)
class FileContents:
    """A table, or characters, or a bestiary with its plans. `notes` say what was left out.

    A file that is not Unicode does not say which letters it means. `doubtful` has its names that may be misread.
    A table's ids mean nothing outside the file, until it is `renumbered`. Characters have no id and no owner.
    """

    table: Table | None = None
    characters: tuple[Combatant, ...] = ()
    beasts: tuple[Beast, ...] = ()
    plans: tuple[Plan, ...] = ()
    notes: tuple[Phrase, ...] = ()
    doubtful: tuple[str, ...] = ()
    roster: tuple[Combatant, ...] = ()  # a campaign's characters who are not at its table, with their owners
    story: tuple[Passage, ...] = ()
