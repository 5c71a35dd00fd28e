"""The private panels for choosing targets and weapons."""

from dataclasses import replace

from discord import ButtonStyle

from bot.engine.requests import key
from bot.engine.results import Choice
from bot.features.fight.actions.attacks import Aim, Aiming, MakeAttack
from bot.features.fight.actions.foe_attacks import FoesAttack, LetChoose, Pair, Pairings, ShowPairings
from bot.ui import meters
from bot.ui.drawing import draw
from bot.ui.message import Button, Menu, Message, Row, menus
from bot.ui.text import chunks
from bot.ui.words import marked, plain
from u13core.combatant import Weapon
from u13core.errors import Phrase
from u13core.visibility import Figure


@draw.register
def aiming(result: Aiming) -> Message:
    round_id, attacker, called = result.round_id, result.attacker, result.called_shot
    picked = key(result.weapon) if result.picked else None

    def attack(target: Figure) -> MakeAttack:
        return MakeAttack(round_id, attacker.id, target.id, picked, called)

    weapons = [Choice(w.name, Aim(round_id, attacker.id, key(w), called), _value(w)) for w in attacker.in_hand]
    toggle = Aim(round_id, attacker.id, picked, not called)
    buttons = [Button.saying("called-shot-button", toggle, called_shot=called)]
    if result.target:
        buttons.insert(
            0, Button.saying("attack-them-button", attack(result.target), ButtonStyle.primary, who=result.target)
        )
    targets = [Choice(target.name, attack(target), meters.condition_of(target)) for target in result.targets]
    content = marked("aiming", called_shot=called, who=attacker, weapon=result.weapon)
    rows: list[Row] = [Menu(plain("weapons-menu"), weapons)] if len(weapons) > 1 else []
    return Message(content, rows=[*rows, *menus(plain("targets-menu"), targets), buttons], transient=True)


@draw.register
def pairings(result: Pairings) -> Message:
    round_id, foe, part = result.round_id, result.foe, result.part
    own = [pair for pair in result.pairs if pair.foe == foe]
    chosen = [pair for pair in own if part in (0, pair.part)]
    lines = [
        "▸ " * (pair in chosen)
        + marked(
            "pairing",
            state="due" if pair.to_come else "skipped" if pair.skipped else "done",
            foe=pair.foe,
            target=Phrase("everyone") if pair.weapon.area else pair.target,
            weapon=pair.weapon,
        )
        for pair in sorted(result.pairs, key=lambda pair: pair not in own and len(result.pairs) > 15)
    ]
    shown, *rest = chunks(lines, 1800)
    foes = list({p.foe.id: Choice(p.foe.name, ShowPairings(round_id, p.foe.id)) for p in result.pairs}.values())
    rows: list[Row] = list(menus(plain("foes-menu"), foes)) if len(foes) > 1 else []
    buttons = [Button.saying("foes-attack-button", FoesAttack(round_id), ButtonStyle.primary)] * result.due
    if foe and chosen:
        change = Pair(round_id, foe.id, part=part)
        name = chosen[0].weapon.name if part else foe.name
        if foe.routine:
            parts = [Choice(f"{p.part}. {p.weapon.name}", ShowPairings(round_id, foe.id, p.part)) for p in own]
            rows += menus(plain("routine-menu"), parts)
        if not all(pair.weapon.area for pair in chosen):
            targets = [Choice(c.name, replace(change, target=c.id), meters.condition_of(c)) for c in result.targets]
            rows += menus(plain("their-target-menu", name=name), targets)
        if part or not foe.routine:
            weapons = [Choice(w.name, replace(change, weapon=key(w)), _value(w)) for w in foe.repertoire]
            if foe.powers and not part:
                weapons.append(Choice(Phrase("let-it-choose"), LetChoose(round_id, foe.id)))
            rows += menus(plain("their-weapon-menu", in_routine=bool(part), name=name), weapons)
        if any(pair.to_come for pair in chosen):
            buttons.append(Button.saying("hold-button", replace(change, hold=True), in_routine=bool(part), name=name))
    return Message(shown + ("\n…" if rest else ""), rows=[*rows, buttons], transient=True)


def _value(weapon: Weapon) -> str:
    if weapon.power:
        return meters.power(weapon.power)
    return plain("weapon-value", major=weapon.major, value=weapon.value)
