"""The private panels for choosing targets and weapons."""

from discord import ButtonStyle

from bot.game.actions.fighting import Aim, Aiming, MakeAttack
from bot.game.actions.foe_attacks import FoesAttack, Pair, Pairings, ShowPairings
from bot.game.requests import key
from bot.game.results import Choice
from bot.render import meters
from bot.render.drawing import draw
from bot.render.message import Button, Menu, Message, Row, menus
from bot.render.text import bold, chunks, esc
from u13core.combatant import Combatant, Weapon
from u13core.visibility import Figure, Veiled


@draw.register
def aiming(result: Aiming) -> Message:
    round_id, attacker, called = result.round_id, result.attacker, result.called_shot

    def attack(target: Figure) -> MakeAttack:
        return MakeAttack(round_id, attacker.id, target.id, key(result.weapon), called)

    weapons = [Choice(w.name, Aim(round_id, attacker.id, key(w), called), _value(w)) for w in _weapons(attacker)]
    toggle = Aim(round_id, attacker.id, key(result.weapon), not called)
    buttons = [Button("No called shot" if called else "Call a shot", toggle)]
    if result.target:
        buttons.insert(0, Button(f"Attack {result.target.name}", attack(result.target), ButtonStyle.primary))
    targets = [Choice(target.name, attack(target), _state(target)) for target in result.targets]
    shot = ", as a **called shot** (one step down on the edge)" if called else ""
    content = f"{bold(attacker.name)} will attack with {bold(result.weapon.name)}{shot}. Choosing a target rolls it."
    rows: list[Row] = [Menu("Change the weapon", weapons)] if len(weapons) > 1 else []
    return Message(content, rows=[*rows, *menus("Attack…", targets), buttons], private=True, transient=True)


@draw.register
def pairings(result: Pairings) -> Message:
    round_id, chosen = result.round_id, result.chosen
    lines = [
        f"{'▸ ' * (pair == chosen)}{bold(pair.foe.name)} → {esc(pair.target.name) if pair.target else 'nobody yet'}"
        f" ({esc(pair.weapon.name)}){'' if pair.to_come else ' · done this round'}"
        for pair in sorted(result.pairs, key=lambda pair: pair != chosen and len(result.pairs) > 15)
    ]
    shown, *rest = chunks(lines, 1800)
    foes = [Choice(pair.foe.name, ShowPairings(round_id, pair.foe.id)) for pair in result.pairs]
    rows: list[Row] = list(menus("Choose a foe to change", foes)) if len(foes) > 1 else []
    buttons = [Button("Foes attack", FoesAttack(round_id), ButtonStyle.primary)]
    if chosen:
        foe = chosen.foe
        targets = [Choice(target.name, Pair(round_id, foe.id, target.id), _state(target)) for target in result.targets]
        weapons = [Choice(w.name, Pair(round_id, foe.id, weapon=key(w)), _value(w)) for w in _weapons(foe)]
        rows += menus(f"{foe.name}'s target", targets) + menus(f"{foe.name}'s weapon", weapons)
        if chosen.to_come:
            buttons.append(Button(f"{foe.name} holds", Pair(round_id, foe.id, hold=True)))
    return Message(shown + ("\n…" if rest else ""), rows=[*rows, buttons], private=True, transient=True)


def _weapons(wielder: Combatant) -> list[Weapon]:
    return [weapon for weapon in wielder.arsenal if not weapon.dropped]


def _value(weapon: Weapon) -> str:
    return "Major damage" if weapon.major else f"WV {weapon.value}"


def _state(figure: Figure) -> str:
    return figure.look.value if isinstance(figure, Veiled) else meters.state(figure.meter)
