"""What is waiting for someone, and the controls that answer it."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.game.actions.characters import Join
from bot.game.actions.encounters import End, Nudged
from bot.game.actions.fighting import Aim, Defend, MakeAttack
from bot.game.actions.foe_attacks import FoesAttack, ShowPairings
from bot.game.actions.thirteens import Answer, NameBadThing, Naming, ShowBadThing, ShowWaiting
from bot.game.requests import key
from bot.game.results import Choice, Waiting
from bot.render import meters, narration, rolls
from bot.render.drawing import draw
from bot.render.message import Button, Color, Menu, Message, Panel, Row, menus
from bot.render.text import bold, count, esc, listed, mention
from bot.render.words import say
from u13core import encounter, odds
from u13core.combatant import Combatant, Side, Weapon
from u13core.damage import DamageKind
from u13core.encounter import Phase
from u13core.errors import Phrase
from u13core.events import Checked
from u13core.moves.thirteens import SUGGESTED_CONDITIONS, SUGGESTED_TROUBLE
from u13core.table import BadThing, Purpose, Question, Who
from u13core.visibility import Figure, View

JOIN = Button("Join", Join(), ButtonStyle.success)
ANSWER_13 = Button("Answer 13", ShowWaiting())
BAD_THINGS = Button("Bad Things…", ShowWaiting())

_KINDS = [DamageKind.STANDARD, DamageKind.GREATER, DamageKind.MAJOR]
_GAINS = {Purpose.ATTACK: "hit", Purpose.DEFENSE: "dodge"}


def offer(question: Question, view: View) -> list[str]:
    """The choice that a 13 gives and, on a defense, what taking the hit risks."""
    loss = {Purpose.ATTACK: "miss", Purpose.DEFENSE: "be hit"}.get(question.purpose, "fail")
    lines = [
        "",
        f"**Accept a Bad Thing** and {_GAINS.get(question.purpose, 'succeed')}, or {loss}? The GM names it after.",
    ]
    defender = view.by_id.get(question.who.id)
    if question.purpose is Purpose.DEFENSE and isinstance(defender, Combatant) and not defender.out:
        lines += _risks(defender, question.weapon)
    return lines


def _risks(defender: Combatant, weapon: Weapon | None) -> list[str]:
    """A hidden foe's weapon is unknown, so then every kind of damage is given."""

    def chances(kind: DamageKind) -> list[str]:
        risk = odds.hit_odds(defender.meter, kind)
        return [odds.percent(chance) for chance in (risk.unharmed, risk.wounded, risk.out)]

    if weapon:
        unharmed, wounded, out = chances(weapon.against(defender.armor_value))
        return [f"*Taking the hit: {unharmed} no harm, {wounded} a wound, {out} out of action.*"]
    by_kind = [f"*{kind.capitalize()}: {' · '.join(chances(kind))}*" for kind in _KINDS]
    return ["*Taking the hit, by kind of damage: no harm · a wound · out of action*", *by_kind]


def answer_row(question: Question) -> Row:
    refusal = "Take the hit" if question.purpose is Purpose.DEFENSE else "Take the failure"
    return [
        Button("Accept Bad Thing", Answer(question.id, accept=True), ButtonStyle.primary),
        Button(refusal, Answer(question.id, accept=False), ButtonStyle.danger),
    ]


def naming_menu(bad_thing: BadThing, view: View) -> Menu:
    def choice(label: str, how: Naming, which: int = 0, detail: str = "") -> Choice:
        return Choice(label, NameBadThing(bad_thing.id, how, which), detail)

    choices, last = [], [choice("Something else…", Naming.TEXT, detail="In your own words")]
    if isinstance(victim := view.by_id.get(bad_thing.who.id), Combatant):
        for piece in victim.armor:
            if not piece.dropped:
                armor = f"Armor {victim.armor_value} → {victim.armor_value - piece.value}"
                choices.append(choice(f"Lose {piece.name}", Naming.ARMOR, key(piece), armor))
        choices += [choice(f"Drop {weapon.name}", Naming.WEAPON, key(weapon)) for weapon in victim.carried]
        for place, condition in enumerate(SUGGESTED_CONDITIONS[bad_thing.purpose]):
            choices.append(choice(condition.name, Naming.CONDITION, place, meters.effect(condition)))
        last.append(choice("Another condition…", Naming.OWN_CONDITION))
    choices += [
        choice(say(Phrase("trouble", case=trouble)), Naming.TROUBLE, place)
        for place, trouble in enumerate(SUGGESTED_TROUBLE[bad_thing.purpose])
    ]
    if not bad_thing.owed:
        last.append(choice("Owe it for later", Naming.OWE, detail="It stays listed until you name it"))
    last.append(choice("Let it go", Naming.WAIVE))
    return Menu(f"GM: name {bad_thing.who.name}'s Bad Thing", [*choices[: 25 - len(last)], *last])


def defend_row(attacks: Sequence[encounter.DeclaredAttack]) -> Row:
    targets = {attack.target for attack in attacks}
    request = Defend(who=targets.pop() if len(targets) == 1 else None, first=attacks[0].id, last=attacks[-1].id)
    return [Button("Defend", request, ButtonStyle.primary)]


def next_steps(view: View) -> Row:
    """The buttons for what the fight needs now, so that nobody has to scroll back to the board."""
    if view.encounter is None:
        return []
    round_id, buttons = view.encounter.round_id, []
    if view.phase is Phase.DECIDED:
        return [Button("End", End(view.encounter.id))]
    if view.attacks:
        buttons.append(defend_button(round_id))
    if attackers(view, Side.PARTY):
        buttons += attack_buttons(round_id)
    if attackers(view, Side.FOES):
        buttons += foe_buttons(round_id)
    return buttons


def attack_buttons(round_id: int) -> list[Button]:
    return [Button("Attack", MakeAttack(round_id), ButtonStyle.primary), Button("Aim…", Aim(round_id))]


def defend_button(round_id: int) -> Button:
    return Button("Defend", Defend(round_id), ButtonStyle.primary)


def foe_buttons(round_id: int) -> list[Button]:
    return [Button("Foes attack", FoesAttack(round_id)), Button("Pairings…", ShowPairings(round_id))]


def attackers(view: View, side: Side) -> list[Figure]:
    """Those of a side whose attack is due now."""
    due = (Phase.OPENING, Phase.ATTACK if side is Side.PARTY else Phase.DEFENSE)
    if view.phase not in due or not view.contested:
        return []
    blocked = {question.who.id for question in view.questions}
    return [figure for figure in view.side(side) if figure.id in view.yet_to_attack and figure.id not in blocked]


def awaited(view: View) -> dict[str, list[Who | Figure]]:
    """Who is awaited, by what they have to do."""
    blocked = {question.who.id for question in view.questions}
    targets = dict.fromkeys(attack.target for attack in view.attacks)
    waits: dict[str, list[Who | Figure]] = {
        "to answer a 13": [question.who for question in view.questions],
        "to defend": [view.by_id[id_] for id_ in targets if id_ not in blocked],
        "to attack": list(attackers(view, Side.PARTY)),
    }
    return {deed: people for deed, people in waits.items() if people}


def players(people: Iterable[Who | Figure], view: View) -> frozenset[int]:
    """Whom to ping for these: their players, unless away."""
    return frozenset(person.owner for person in people if person.owner) - {away.user for away in view.away}


@draw.register
def nudge(result: Nudged) -> Message:
    waits = awaited(result.view)
    pings = players((person for people in waits.values() for person in people), result.view)
    if not pings:
        return Message("No player is awaited: the next move is the GM's.", private=True)
    lines = [f"{listed([bold(person.name) for person in people])} {deed}." for deed, people in waits.items()]
    content = "\n".join([f"{' '.join(map(mention, sorted(pings)))} The table is waiting for:", *lines])
    return Message(content, rows=[next_steps(result.view), [ANSWER_13] if result.view.questions else []], pings=pings)


@draw.register
def waiting(result: Waiting, pings: frozenset[int] = frozenset()) -> list[Message]:
    """Each open thing again, on a message of its own, so that its buttons cannot be taken for another's."""
    view, messages = result.view, []
    for question in result.questions:
        other = view.by_id.get(question.other or 0)
        other_who = Who(other.id, other.name, other.owner, other.hidden) if other else None
        event = Checked(question.who, question.purpose, question.check, other_who, question.weapon)
        panel = Panel(narration.deed(event, esc), [rolls.check_line(event), *offer(question, view)], Color.THIRTEEN)
        called = pings & {question.who.owner}
        content = " ".join([*map(mention, called), f"{bold(question.who.name)} has an Unlucky 13 to answer."])
        messages.append(Message(content, [panel], [answer_row(question)], pings=called, private=result.private))
    if attacks := result.attacks:
        messages.append(Message("\n".join(attack_lines(attacks, view)), rows=[defend_row(attacks)]))
    if things := result.bad_things:
        names = listed([bold(thing.who.name) + (" (owed)" if thing.owed else "") for thing in things])
        rows: Sequence[Row] = [naming_menu(thing, view) for thing in things[:5]]
        if len(things) > 5:
            choices = [Choice(t.who.name, ShowBadThing(t.id), f"{t.purpose}{', owed' * t.owed}") for t in things]
            rows = menus("GM: choose a Bad Thing to name", choices)
        content = f"{count(len(things), 'Bad Thing')} for the GM to name: {names}."
        messages.append(Message(content, rows=rows, private=result.private))
    return messages


def attack_lines(
    attacks: Sequence[encounter.DeclaredAttack], view: View, pings: frozenset[int] = frozenset()
) -> list[str]:
    lines = []
    for target_id in dict.fromkeys(attack.target for attack in attacks):
        target = view.by_id[target_id]
        foes = [
            esc(view.by_id[attack.attacker].name) + (f" ({esc(attack.weapon.name)})" if attack.weapon else "")
            for attack in attacks
            if attack.target == target_id
        ]
        call = f"{mention(target.owner)} " if target.owner in pings and target.owner else ""
        lines.append(f"⚔️ {call}{bold(target.name)} must defend against {listed(foes, 6)}.")
    return lines
