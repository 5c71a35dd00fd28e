"""The one filter for secrets. Actions put the whole truth in their results, and this cuts each down for its audience.

A secret 13 must also look like any other secret roll, though it takes more steps to settle. So those steps are left
out of other people's logs. A gap in the log's numbers would tell as much, so every secret check skips one number, and
the answer to a 13 is stored under it.
"""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.storage.codec import TableMeta
from bot.storage.history import LogEntry
from u13core import tree, visibility
from u13core.combatant import Combatant
from u13core.events import Checked, Event, FreeRoll
from u13core.pending import BadThing, OpenThirteen
from u13core.table import Table
from u13core.visibility import View

T = TypeVar("T")
_MAY_HOLD_SECRETS = (View, LogEntry, Combatant, Event, OpenThirteen, BadThing)


@dataclass(frozen=True)
class Audience:
    """One person at one table or, with no `user`, everyone.

    Secret rolls before the entry `gm_since` were made when the table had no GM, and are not for a GM's eyes.
    """

    user: int | None = None
    gm: bool = False
    gm_since: int = 0

    def sees(self, value: T) -> T:
        """Any value, such as a result or a log entry, without what this audience may not know."""
        return tree.replaced(value, _MAY_HOLD_SECRETS, self._redacted)

    def in_the_log(self, entry: LogEntry) -> LogEntry | None:
        """None if their log leaves the entry out altogether."""
        seen = self._entry(entry)
        return None if not seen.events and leaves_no_trace(entry) else seen

    def _redacted(self, part: View | LogEntry | Combatant | Event | OpenThirteen | BadThing) -> object:
        if isinstance(part, LogEntry):
            return self._entry(part)
        if self.gm:
            return part
        if isinstance(part, View):
            return part.public if self.user is None else part.seen_by(self.user)
        if isinstance(part, Combatant):
            return visibility.figure(part, self.user)
        if isinstance(part, Event):
            return next(iter(visibility.public([part], self.user)), tree.DROP)
        return part if visibility.may_see(part, self.user) else tree.DROP

    def _entry(self, entry: LogEntry) -> LogEntry:
        if self.gm and (not entry.secret or entry.number >= self.gm_since):
            return entry
        if entry.secret and self.user not in (entry.user, *answers_for(entry)):
            return replace(entry, events=())
        return replace(entry, events=visibility.public(entry.events, self.user))


EVERYONE = Audience()


def answers_for(entry: LogEntry) -> list[int]:
    """The players whose 13s an entry answers."""
    return [event.who.owner or 0 for event in entry.events if isinstance(event, Checked) and event.answer]


def leaves_no_trace(entry: LogEntry) -> bool:
    """Whether those who may not read an entry are not even told of it. They are told of a secret roll itself."""
    if not entry.events:
        return False
    if entry.secret:
        return not any(isinstance(e, FreeRoll) or (isinstance(e, Checked) and not e.answer) for e in entry.events)
    return not visibility.public(entry.events)


def numbered(meta: TableMeta, entry: LogEntry, table: Table) -> TableMeta:
    """The table's counters once this entry is in the log."""
    last = max(meta.entries, entry.number)
    waiting = {thirteen.id for thirteen in table.open_thirteens}
    reserved = {id_: number for id_, number in meta.answer_numbers.items() if id_ in waiting}
    for event in entry.events:
        if isinstance(event, Checked) and not event.answer and (entry.secret or event.gm_only):
            last += 1
            if event.thirteen in waiting:
                reserved[event.thirteen] = last
    return replace(meta, entries=last, answer_numbers=reserved)
