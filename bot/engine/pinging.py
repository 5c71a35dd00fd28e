"""Whom a card pings: those who have become awaited, as far as the table's setting says."""

from collections.abc import Callable, Iterable, Sequence

from u13core import awaiting
from u13core.awaiting import Due
from u13core.events import NAMINGS, Event, Noted
from u13core.house_rules import Pings
from u13core.visibility import View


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
