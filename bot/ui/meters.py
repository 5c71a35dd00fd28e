"""A meter in words and in emoji, and a sheet's stats in words."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace

from bot.ui import voice
from bot.ui.message import Color, Embed
from bot.ui.picture import picture
from bot.ui.text import Markup, capital, esc, noted
from bot.ui.words import built_in, marked, plain
from u13core import statlists
from u13core.built_in import stored_as
from u13core.combatant import FIGHTING, Armor, Combatant, Item, Retirement, Sheet, Skill, Status, Weapon
from u13core.condition import Condition
from u13core.errors import Phrase
from u13core.house_rules import HouseRules
from u13core.meter import Box, Look, Meter, Wound
from u13core.names import number_in, stem
from u13core.power import Power
from u13core.visibility import Figure, HiddenFoe

MOST_PICTURES = 4  # on one card; more meters than that are drawn as emoji
BESIDE = 5  # a row of no more boxes fits on the line of its name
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
    "powers",
)


@functools.lru_cache(maxsize=256)
def shown_boxes(meter: Meter) -> list[Box]:
    """The boxes up to the first deadly one that a blow can reach, or to the last wound."""
    last = max(meter.safe_boxes + 1, meter.guarded_to + 1, *(wound.box for wound in meter.wounds))
    return [box for box in meter.boxes if box.number <= last]


def row(meter: Meter) -> str:
    """A row of emoji or, in words, what such a row adds to a list of the wounds."""
    if voice.words_only():
        return plain("meter-in-words", has_meter=bool(meter.safe_boxes), armor=meter.armor_value, box=_out_on(meter))
    return _emoji(meter)


def key() -> list[str]:
    return [] if voice.words_only() else [marked("meter-key", gap=" · ")]


def _out_on(meter: Meter) -> int:
    return max(meter.safe_boxes, meter.guarded_to) + 1


@functools.lru_cache(maxsize=256)
def _emoji(meter: Meter) -> str:
    return "".join(
        ("🩹" if box.guarded else "❌") if box.wound else "🛡️" if box.guarded else "💀" if box.deadly else "⬜"
        for box in shown_boxes(meter)
    )


def wound(wound_: Wound) -> str:
    """The box, then the real value in brackets if the wound was pushed up."""
    return str(wound_.box) if wound_.box == wound_.value else f"{wound_.box} ({wound_.value})"


def wounds(meter: Meter) -> Markup:
    return _wounds(meter, voice.current().language)


@functools.lru_cache(maxsize=256)
def _wounds(meter: Meter, language: str) -> Markup:
    case = "no meter" if meter.wounds and not meter.safe_boxes else len(meter.wounds)
    return marked("wounds", count=case, boxes=list(map(wound, meter.wounds)))


def state(meter: Meter) -> Markup:
    case = "out" if meter.out else "no meter" if meter.safe_boxes == 0 else "standing"
    return marked("meter-state", state=case, wounds=wounds(meter), armor=meter.armor_value, box=_out_on(meter))


def embed(
    title: str,
    lines: list[str],
    color: Color,
    meter: Meter,
    rules: HouseRules,
    new: Wound | None = None,
    whose: str = "",
) -> Embed:
    """A panel that ends on a meter: in words, and as a picture or a row of emoji."""
    words = marked("whose-meter", out=meter.out, who=whose, wounds=wounds(meter)) if whose else capital(state(meter))
    if voice.words_only() and not whose:
        return Embed(title, [*lines, words], color)
    if rules.pictures and not voice.words_only():
        alt = plain("meter-picture", wounds=wounds(meter), armor=meter.armor_value, box=_out_on(meter))
        return Embed(title, [*lines, words], color, picture(meter, new), alt=alt, instead=row(meter))
    return Embed(title, [*lines, words, row(meter)], color)


def condition(condition_: Condition, *, brief: bool = False) -> Markup:
    return noted(built_in(condition_.name), [effect(condition_, brief=brief)])


def effect(condition_: Condition, *, brief: bool = False) -> str:
    step, damage, rounds = condition_.step, condition_.damage, condition_.rounds
    notes = (
        step and plain("step-briefly" if brief else "step", scope=condition_.scope, sign="+" if step > 0 else "−"),
        damage and plain("damage-each-round", ignores_armor=condition_.ignore_armor, damage=damage),
        condition_.armor and plain("armor-change", armor=condition_.armor),
        condition_.loses_turn and plain("loses-turns"),
        rounds and plain("rounds", rounds=rounds),
        condition_.secret and plain("secret-note"),
    )
    return ", ".join(note for note in notes if isinstance(note, str))


def power(power_: Power) -> str:
    """`Magic against every foe. Weapon value 3. Costs 2 Mana.`"""
    skill = built_in(power_.skill or (FIGHTING if power_.hostile else ""))
    cost, given, uses = power_.cost, power_.condition, power_.uses
    sentences = (
        plain("power-reach", targets=f"{power_.targets}{'' if skill else ' unchecked'}", skill=skill),
        power_.damages and plain("power-damage", major=power_.major, value=power_.value),
        power_.heal and plain("power-heals", amount=power_.heal),
        given and plain("power-gives", if_it_wounds=power_.damages, condition=written(given)),
        given and not given.rounds and plain("power-lasts"),
        cost and plain("power-costs", count=cost.count, item=cost),
        uses and plain("power-uses", uses=uses),
        power_.used and plain("power-uses-left", count=power_.uses_left),
    )
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


def power_line(power_: Power) -> Markup:
    return marked("power-line", power=power_, text=power(power_))


def marks(figure: Figure) -> list[str]:
    """What else there is to know at a glance."""
    words = [plain("look-name", key=figure.look)] if isinstance(figure, HiddenFoe) else []
    if figure.status is not Status.ACTIVE:
        words.append(plain("status-name", key=figure.status))
    return [*words, *(condition(each, brief=True) for each in figure.conditions)]


def fate(status: Status, *, out: bool) -> Look | Status:
    """What a foe is listed under, once it is no longer fighting. The fallen can be taken captive."""
    return Look.OUT if out and status is not Status.CAPTURED else status


def item(piece: Weapon | Armor) -> Markup:
    if piece.dropped and voice.words_only():
        return marked("dropped-gear", piece=gear(piece))
    return marked("piece-of-gear", dropped=piece.dropped, piece=gear(piece))


def gear(piece: Weapon | Armor) -> str:
    """`Fire 6 major area`, as it can be typed."""
    flags = {flag: plain("flag-name", key=flag) for flag in ("major", "area") if getattr(piece, flag, False)}
    *words, last = statlists.write([piece]).rsplit(" ", len(flags))
    return " ".join([*words[:1], *flags.values()]) if flags else last


def shape(sheet: Sheet) -> str:
    words = [plain("safe-boxes", boxes=sheet.safe_boxes)]
    words += [plain("doubled-boxes", box=sheet.doubled)] * bool(sheet.doubled)
    return ", ".join(words + [plain("regenerates")] * sheet.regenerates)


def stats(sheet: Sheet) -> list[str]:
    lines: list[str] = [
        marked("levels", fighting=sheet.fighting, agility=sheet.agility),
        marked("weapons", has_weapons=bool(sheet.weapons), weapons=list(map(item, sheet.weapons))),
        marked("armor", has_armor=bool(sheet.armor), armor=list(map(item, sheet.armor)), value=sheet.armor_value),
    ]
    if sheet.skills:
        lines.append(marked("stat", label=Phrase("stat-label", field="skills"), value=written(sheet.skills)))
    if not sheet.has_human_meter:
        lines.append(marked("meters-shape", shape=shape(sheet)))
    for stat in fields(Sheet):  # any other field that is set
        if stat.name not in _LAID_OUT and (value := getattr(sheet, stat.name)) != stat.default:
            lines.append(marked("stat", label=Phrase("stat-label", field=stat.name), value=written(value)))
    return [*lines, *map(power_line, sheet.powers)]


def condition_of(figure: Figure) -> str:
    """In plain words, for a menu."""
    if isinstance(figure, HiddenFoe):
        return plain("look-name", key=figure.look)
    return plain("out-in-a-menu", wounds=wounds(figure.meter)) if figure.out else state(figure.meter)


def stats_line(sheet: Sheet) -> Markup:
    weapons = [*map(item, sheet.carried[:3]), *["…"] * bool(sheet.carried[3:])]
    return marked(
        "stats-in-a-line",
        has_weapons=bool(weapons),
        fighting=sheet.fighting,
        agility=sheet.agility,
        weapons=weapons,
        armor=sheet.armor_value,
        shape=shape(sheet),
    )


def differences(before: Combatant, after: Combatant) -> list[str]:
    """Each field that differs, as `Fighting 1 → 2`. Of the long lists, only the entries that do."""
    changes = []
    for stat in fields(Combatant):
        old, new = getattr(before, stat.name), getattr(after, stat.name)
        if old != new and stat.name in ("items", "skills"):
            old, new = _unlike(old, new), _unlike(new, old)
        if old != new and stat.name == "powers":
            kept = {*old} & {*new}
            old, new = (tuple(each.name if each in kept else each for each in powers) for powers in (old, new))
        if old != new and written(old) != written(new):
            changes.append(f"{plain('stat-label', field=stat.name)} {written(old)} → {written(new)}")
    return changes


def _unlike(entries: Sequence[Item | Skill], others: Sequence[Item | Skill]) -> tuple[Item | Skill, ...]:
    """Those that differ. What is not on a sheet is 0."""
    names = {each.name for each in entries}
    every = {*entries, *(type(each)(each.name, 0) for each in others if each.name not in names)}
    return tuple(sorted(every - {*others}, key=lambda each: (each.name, written(each))))


def written(value: object) -> str:
    """Any field of a sheet, as plain text."""
    match value:
        case tuple():
            return ", ".join(map(written, value)) or plain("none")
        case bool():
            return plain("yes-or-no", value=value)
        case Weapon() | Armor() if value.dropped:
            return plain("dropped-gear", piece=gear(value))
        case Weapon() | Armor():
            return gear(value)
        case Skill():
            return statlists.write([replace(value, name=stored_as(value.name) or value.name)])
        case Power():
            return f"{value.name} ({power(value)})"
        case Item():
            notes = ", ".join(filter(None, (value.note, plain("secret-note") * value.secret)))
            return plain("item-on-a-sheet", noted=bool(notes), name=value, count=value.count, notes=notes)
        case Retirement():
            return plain("retirement-name", how=value)
        case Wound():
            return plain("treated-wound", box=wound(value)) if value.treated else wound(value)
        case Condition():
            return f"{built_in(value.name)} ({effect(value)})" if effect(value) else built_in(value.name)
        case Status():
            return plain("status-name", key=value)
    return plain("none") if value in (None, "") else str(value)


def names(figures: Iterable[Figure]) -> Markup:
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
    numbers = {name: ", ".join("–".join(map(str, run)) for run in runs) for name, runs in groups.items()}
    return Markup(", ".join(f"{esc(name.rstrip(chr(0)))} {runs}".rstrip() for name, runs in numbers.items()))
