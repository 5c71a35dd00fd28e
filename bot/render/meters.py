"""A meter in words and in emoji, and a sheet's stats in words."""

import functools
from collections.abc import Iterable
from dataclasses import fields

from bot.render.message import Color, Panel
from bot.render.picture import picture
from bot.render.text import bold, count, esc
from bot.render.words import say
from u13core import statlists
from u13core.combatant import Armor, Combatant, Condition, Item, Scope, Sheet, Skill, Status, Weapon
from u13core.errors import Phrase
from u13core.meter import Box, Meter, Wound
from u13core.names import number_in, stem
from u13core.table import HouseRules
from u13core.visibility import Figure, Veiled

MOST_PICTURES = 4  # on one card; more meters than that are drawn as emoji
BESIDE = 5  # a row of no more boxes fits on the line of its name
KEY = "🛡️ armor · ⬜ free · ❌ wound · 🩹 wound under armor · 💀 takes you out"
_LAID_OUT = (
    "name",
    "fighting",
    "agility",
    "weapons",
    "armor",
    "skills",
    "safe_boxes",
    "doubled",
    "regenerates",
    "portrait",
)
_SCOPES = {Scope.ATTACK: "attacks", Scope.DEFENSE: "defense", Scope.ALL: "all checks"}


@functools.lru_cache(maxsize=1024)
def shown_boxes(meter: Meter) -> list[Box]:
    """The boxes up to the first deadly one that a blow can reach, or to the last wound."""
    last = max(meter.safe_boxes + 1, meter.guarded_to + 1, *(wound.box for wound in meter.wounds))
    return [box for box in meter.boxes if box.number <= last]


@functools.lru_cache(maxsize=1024)
def row(meter: Meter) -> str:
    return "".join(
        ("🩹" if box.guarded else "❌") if box.wound else "🛡️" if box.guarded else "💀" if box.deadly else "⬜"
        for box in shown_boxes(meter)
    )


def wound(wound_: Wound) -> str:
    """The box, then the real value in brackets if the wound was pushed up."""
    return str(wound_.box) if wound_.box == wound_.value else f"{wound_.box} ({wound_.value})"


@functools.lru_cache(maxsize=1024)
def wounds(meter: Meter) -> str:
    if not meter.wounds:
        return "unhurt"
    return f"wound{'s' * (len(meter.wounds) > 1)} in {', '.join(map(wound, meter.wounds))}"


def state(meter: Meter) -> str:
    if meter.out:
        return f"{wounds(meter)} · **out of action**"
    shape = "any hit drops it" if meter.safe_boxes == 0 else f"out on {max(meter.safe_boxes, meter.guarded_to) + 1}"
    return f"{wounds(meter)} · armor {meter.armor_value} · {shape}"


def panel(
    title: str,
    lines: list[str],
    color: Color,
    meter: Meter,
    rules: HouseRules,
    new: Wound | None = None,
    whose: str = "",
) -> Panel:
    """A panel that ends on a meter: in words, and as a picture or a row of emoji."""
    words = state(meter).capitalize()
    if whose:
        words = f"{bold(whose)} is **out of action**" if meter.out else f"{bold(whose)}: {wounds(meter)}"
    if rules.pictures:
        return Panel(
            title,
            [*lines, words],
            color,
            picture(meter, new),
            alt=f"{wounds(meter)}, armor {meter.armor_value}",
            instead=row(meter),
        )
    return Panel(title, [*lines, words, row(meter)], color)


def condition(condition_: Condition, *, brief: bool = False) -> str:
    notes = effect(condition_, brief=brief)
    return esc(condition_.name) + (f" ({notes})" if notes else "")


def effect(condition_: Condition, *, brief: bool = False) -> str:
    notes = []
    if condition_.step:
        notes.append(
            f"{'+1' if condition_.step > 0 else '−1'} {'' if brief else 'edge on '}{_SCOPES[condition_.scope]}"
        )
    if condition_.damage:
        notes.append(f"{condition_.damage} damage{', past armor' * condition_.ignore_armor}")
    if condition_.rounds:
        notes.append(count(condition_.rounds, "round"))
    return ", ".join(notes)


def marks(figure: Figure) -> list[str]:
    """What else there is to know at a glance."""
    words = [figure.look.value] if isinstance(figure, Veiled) else []
    if figure.status is not Status.ACTIVE:
        words.append(figure.status.value)
    return [*words, *(condition(each, brief=True) for each in figure.conditions)]


def item(piece: Weapon | Armor) -> str:
    text = esc(statlists.write([piece]))
    return f"~~{text}~~ (dropped)" if piece.dropped else text


def shape(sheet: Sheet) -> str:
    words = ["any hit drops it" if sheet.safe_boxes == 0 else count(sheet.safe_boxes, "safe box", "safe boxes")]
    if sheet.doubled:
        words.append(f"doubled up to {sheet.doubled}")
    if sheet.regenerates:
        words.append("regenerates")
    return ", ".join(words)


def stats(sheet: Sheet) -> list[str]:
    lines = [
        f"Fighting **{sheet.fighting}** · Agility **{sheet.agility}**",
        f"**Weapons:** {', '.join(map(item, sheet.weapons)) or 'none (WV 0)'}",
        f"**Armor:** {', '.join(map(item, sheet.armor)) or 'none'} (AV {sheet.armor_value})",
    ]
    if sheet.skills:
        lines.append(f"**Skills:** {esc(statlists.write(sheet.skills))}")
    if not sheet.has_human_meter:
        lines.append(f"**Meter:** {shape(sheet)}")
    for stat in fields(Sheet):  # any other field that is set
        if stat.name not in _LAID_OUT and (value := getattr(sheet, stat.name)) != stat.default:
            lines.append(f"**{say(Phrase('stat label', case=stat.name))}:** {esc(written(value))}")
    return lines


def condition_of(figure: Figure) -> str:
    """In plain words, for a menu."""
    return figure.look.value if isinstance(figure, Veiled) else state(figure.meter).replace("**", "")


def stats_line(sheet: Sheet) -> str:
    weapons = ", ".join(item(weapon) for weapon in sheet.carried[:3]) + (", …" if sheet.carried[3:] else "")
    parts = (f"Fighting {sheet.fighting}", f"Agility {sheet.agility}", weapons, f"AV {sheet.armor_value}", shape(sheet))
    return " · ".join(filter(None, parts))


def differences(before: Combatant, after: Combatant) -> list[str]:
    """Each field that differs, as `Fighting 1 → 2`. Of the long lists, only the entries that do."""
    changes = []
    for stat in fields(Combatant):
        old, new = getattr(before, stat.name), getattr(after, stat.name)
        if stat.name in ("items", "skills"):
            old, new = tuple(each for each in old if each not in new), tuple(each for each in new if each not in old)
        if old != new and written(old) != written(new):
            changes.append(f"{say(Phrase('stat label', case=stat.name))} {written(old)} → {written(new)}")
    return changes


def written(value: object) -> str:
    """Any field of a sheet, as plain text."""
    match value:
        case tuple():
            return ", ".join(map(written, value)) or "none"
        case bool():
            return "yes" if value else "no"
        case Weapon() | Armor() | Skill():
            return statlists.write([value]) + " (dropped)" * getattr(value, "dropped", False)
        case Item():
            return f"{value.name} ×{value.count:,}"
        case Wound():
            return wound(value) + " treated" * value.treated
        case Condition():
            return f"{value.name} ({effect(value)})" if effect(value) else value.name
    return str(value) or "none" if value is not None else "none"


def names(figures: Iterable[Figure]) -> str:
    """`Goblin 1–3, 5`."""
    groups: dict[str, list[list[int]]] = {}
    for figure in figures:
        if (number := number_in(figure.name)) is None:
            groups.setdefault(f"{figure.name}\0", [])
            continue
        runs = groups.setdefault(stem(figure.name), [])
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join(
        f"{esc(name.rstrip(chr(0)))} {', '.join('–'.join(map(str, run)) for run in runs)}".rstrip()
        for name, runs in groups.items()
    )
