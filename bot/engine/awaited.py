"""Calling those whom a table is waiting for: whom a card pings, and when the next reminder is due."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from bot.storage.codec import Awaited, TableMeta
from u13core import awaiting
from u13core.awaiting import Due
from u13core.events import NAMINGS, Event, Noted
from u13core.house_rules import Pings
from u13core.visibility import View

HOUR = 3600
MOST_REMINDERS = 3


def noted(meta: TableMeta, view: View, gms: tuple[int, ...], now: int, played: int | None = None) -> TableMeta:
    """The table's meta, up to date. A wait begins anew once its cause is settled, or its person has `played`."""
    hours = view.rules.remind_hours
    if not hours:
        return replace(meta, awaited=(), remind_at=None) if meta.awaited or meta.remind_at else meta
    owed: dict[int, frozenset[int]] = {}
    for wait in awaiting.waits(view.public):
        for user in awaiting.players(view.public, [wait], gms):
            owed[user] = owed.get(user, frozenset()) | {wait.about}
    going_on = {
        each.user: each
        for each in meta.awaited
        if not each.about.isdisjoint(owed.get(each.user, ())) and each.user != played
    }
    awaited = tuple(
        replace(going_on[user], about=about) if user in going_on else Awaited(user, about, now)
        for user, about in sorted(owed.items())
    )
    times = filter(None, (reminder_time(each, hours) for each in awaited))
    return replace(meta, awaited=awaited, remind_at=min(times, default=None))


def reminder_time(awaited: Awaited, hours: int) -> int | None:
    """It counts from the last reminder, so that a bot that was down for days sends one rather than several."""
    return (awaited.reminded_at or awaited.since) + hours * HOUR if awaited.reminders < MOST_REMINDERS else None


def pings(
    view: View, earlier: Callable[[], View], events: Iterable[Event], me: int, gms: Sequence[int]
) -> frozenset[int]:
    """`me` has acted. Most cards ping nobody, so the `earlier` view is made only if it is needed."""
    setting = view.rules.pings
    if setting is Pings.NOBODY or (setting is Pings.DEFENSE and not (view.open_thirteens or view.attacks or view.asks)):
        return frozenset()
    before, everyone = earlier(), setting is Pings.EVERYONE
    wanted = list(Due) if everyone else [Due.THIRTEEN, Due.DEFENSE, Due.ROLL]
    other_gms = tuple(gm for gm in gms if gm != me and everyone)
    new_round = bool(view.encounter and before.encounter and view.encounter.round_id != before.encounter.round_id)

    def awaited(seen: View) -> set[tuple[int, Due, int]]:
        waits = (wait for wait in awaiting.waits(seen) if wait.due in wanted)
        return {(user, wait.due, wait.about) for wait in waits for user in awaiting.players(seen, [wait], other_gms)}

    declared = {attack.id for attack in before.attacks}  # a defense that a 13 held up is not new
    new = {
        user
        for user, due, about in awaited(view) - awaited(before)
        if about not in declared and (user != me or due in (Due.DEFENSE, Due.ROLL) or (due is Due.TURN and new_round))
    }
    if everyone:
        named = {e.who.owner for e in events if isinstance(e, Noted) and e.who and e.who.owner and e.note in NAMINGS}
        new |= named - {me, *view.absent}
    return frozenset(new)
