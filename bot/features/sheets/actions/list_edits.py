"""Typed stats over a sheet that has weapons, armor, skills and powers already. None is dropped unasked."""

from collections.abc import Callable
from dataclasses import replace

from bot.engine.requests import Request
from bot.engine.results import Choice, Clarify, NeedsInput
from bot.features.sheets.actions.stats import Stats
from u13core import statlists
from u13core.combatant import Combatant
from u13core.errors import Phrase
from u13core.names import fold

_LISTS = ("weapons", "armor", "skills", "powers")


def edited(sheet: Combatant, stats: Stats, adding: bool | None, answered: Callable[[bool], Request]) -> Combatant:
    """The sheet with these stats. `adding` is whether typed lists join the sheet's own, or None if nobody has said.

    `answered` gives the request again, with that said.
    """
    given = replace(stats, attacks=None).read(sheet)
    going = []
    for name in _LISTS:
        if name in given and not statlists.is_nothing(getattr(stats, name)):
            typed = {fold(entry.name): entry for entry in given[name]}
            going += [entry for entry in getattr(sheet, name) if fold(entry.name) not in typed]
            if adding:
                given[name] = tuple(({fold(entry.name): entry for entry in getattr(sheet, name)} | typed).values())
    if going and adding is None:
        choices = (
            Choice(Phrase("add-to-lists-button"), answered(True)),
            Choice(Phrase("replace-lists-button"), answered(False), grave=True),
        )
        raise NeedsInput(Clarify(Phrase("add-or-replace", who=sheet, going=going), choices))
    after = replace(sheet, **given)
    return replace(after, attacks=_routine(after, stats))


def _routine(sheet: Combatant, stats: Stats) -> tuple[str, ...]:
    """The one that was typed, or else the old one without the weapons that have gone."""
    if stats.attacks is not None:
        return tuple(Stats(attacks=stats.attacks).read(sheet)["attacks"])
    owned = {fold(weapon.name) for weapon in sheet.arsenal} | {fold(power.name) for power in sheet.powers}
    return tuple(name for name in sheet.attacks if fold(name) in owned)
