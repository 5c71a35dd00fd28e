"""To everyone else, a secret 13 must look like any other secret roll, though it takes more steps to settle.

So those steps are left out of their log. A gap in the log's numbers would tell as much, so every secret check skips
one number, and the answer to a 13 is stored under it.
"""

from dataclasses import replace

from bot.game.results import LogEntry
from bot.storage.codec import TableMeta
from u13core import visibility
from u13core.events import Checked, FreeRoll
from u13core.table import Table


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
    waiting = {question.id for question in table.questions}
    reserved = {id_: number for id_, number in meta.answer_numbers.items() if id_ in waiting}
    for event in entry.events:
        if isinstance(event, Checked) and not event.answer and (entry.secret or event.gm_only):
            last += 1
            if event.question in waiting:
                reserved[event.question] = last
    return replace(meta, entries=last, answer_numbers=reserved)
