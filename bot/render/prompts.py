"""What is waiting for someone, and the controls that answer it."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.game.actions.asking import RollAsked
from bot.game.actions.encounters import End, NextRound, Nudged
from bot.game.actions.fighting import Defend, MakeAttack
from bot.game.actions.foe_attacks import FoesAttack, ShowPairings
from bot.game.actions.joining import Join
from bot.game.actions.thirteens import Answer, NameBadThing, Naming, ShowBadThing, ShowWaiting
from bot.game.actions.turns import ShowOtherTurns
from bot.game.requests import key
from bot.game.results import Choice, Waiting
from bot.render import meters, narration, rolls
from bot.render.drawing import draw
from bot.render.message import Button, Color, Menu, Message, Panel, Row, menus
from bot.render.text import bold, count, esc, listed, mention
from bot.render.words import marked, say
from u13core import awaiting, encounter, odds
from u13core.awaiting import Due, Wait
from u13core.combatant import Combatant, Weapon
from u13core.damage import DamageKind
from u13core.errors import Phrase
from u13core.events import Checked
from u13core.moves.thirteens import SUGGESTED_CONDITIONS, SUGGESTED_TROUBLE
from u13core.table import BadThing, Cards, Purpose, Question, Who
from u13core.visibility import Figure, View

JOIN = Button("Join", Join(), ButtonStyle.success)
BAD_THINGS = Button("Bad Things…", ShowWaiting())

_KINDS = [DamageKind.STANDARD, DamageKind.GREATER, DamageKind.MAJOR]
_GAINS = {Purpose.ATTACK: "hit", Purpose.DEFENSE: "dodge"}


def offer(question: Question, view: View) -> list[str]:
    """The choice that a 13 gives and, on a defense, what taking the hit risks."""
    loss = {Purpose.ATTACK: "miss", Purpose.DEFENSE: "be hit"}.get(question.purpose, "fail")
    gain, full = _GAINS.get(question.purpose, "succeed"), view.rules.cards is Cards.FULL
    lines = ["", f"**Accept a Bad Thing** and {gain}, or {loss}? The GM names it after."]
    lines = lines if full else [f"Accept a Bad Thing to {gain}?"]
    defender = view.by_id.get(question.who.id)
    if question.purpose is Purpose.DEFENSE and isinstance(defender, Combatant) and not defender.out:
        lines += _risks(defender, question.weapon, full=full)
    return lines


def _risks(defender: Combatant, weapon: Weapon | None, *, full: bool) -> list[str]:
    """A hidden foe's weapon is unknown, so then every kind of damage is given."""

    def chances(kind: DamageKind) -> list[str]:
        risk = odds.hit_odds(defender.meter, kind)
        return [odds.percent(chance) for chance in (risk.unharmed, risk.wounded, risk.out)]

    if weapon:
        unharmed, wounded, out = chances(weapon.against(defender.armor_value))
        if not full:
            return [f"*A hit: {wounded} a wound, {out} out*"]
        return [f"*Taking the hit: {unharmed} no harm, {wounded} a wound, {out} out of action.*"]
    by_kind = [f"*{kind.capitalize()}: {' · '.join(chances(kind))}*" for kind in _KINDS]
    return ["*Taking the hit, by kind of damage: no harm · a wound · out of action*", *by_kind]


def answer_row(question: Question) -> list[Button]:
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
    if not (bad_thing.owed or bad_thing.drawn):
        last.append(choice("Owe it for later", Naming.OWE, detail="It stays listed until you name it"))
    last.append(choice("Let it go", Naming.WAIVE))
    return Menu(
        f"GM: {'change' if bad_thing.drawn else 'name'} {bad_thing.who.name}'s Bad Thing",
        [*choices[: 25 - len(last)], *last],
    )


def defend_row(attacks: Sequence[encounter.DeclaredAttack]) -> list[Button]:
    targets = {attack.target for attack in attacks}
    request = Defend(who=targets.pop() if len(targets) == 1 else None, first=attacks[0].id, last=attacks[-1].id)
    return [Button("Defend", request, ButtonStyle.primary)]


def next_line(view: View, pings: frozenset[int] = frozenset(), waits: Sequence[Wait] = ()) -> str:
    """`Next: Tamsin, Ulla`, with the mentions at its end."""
    waits = waits or awaiting.waits(view)
    waits = [wait for wait in waits if wait.due is not Due.NAMING] or waits  # play does not wait for that
    return " ".join([f"Next: {awaited(waits, brief=True) or 'anyone'}", *map(mention, sorted(pings))])


def awaited(waits: Sequence[Wait], *, brief: bool = False) -> str:
    """In `brief`, a turn goes without saying where nothing else is awaited."""
    parts = []
    for due in dict.fromkeys(wait.due for wait in waits):
        names = [*dict.fromkeys(wait.who.name for wait in waits if wait.due is due and wait.who)]
        names = [", ".join(names)] if brief and len(names) in (3, 4, 5) else names
        parts.append(
            marked(
                "awaited",
                case="bare" if brief and all(w.due is Due.TURN for w in waits) else due,
                names=names,
            )
        )
    return "; ".join(parts)


def buttons(view: View, waits: Sequence[Wait] | None = None) -> list[Button]:
    """The buttons that answer these waits, or all of them, so that nobody has to scroll back to the board."""
    found: dict[object, Button] = {}  # Discord refuses a message that has one id twice
    for wait in awaiting.waits(view) if waits is None else waits:
        for button in _answering(wait, view):
            found.setdefault(type(button.request), button)
    return list(found.values())[:5]


def next_steps(view: View) -> list[Button]:
    """Only those that move the fight on. A 13, an Ask and a Bad Thing have cards of their own."""
    return buttons(view, [w for w in awaiting.waits(view) if w.due not in (Due.THIRTEEN, Due.ROLL, Due.NAMING)])


def _answering(wait: Wait, view: View) -> list[Button]:
    round_id = view.encounter.round_id if view.encounter else 0
    match wait.due:
        case Due.THIRTEEN:
            return [Button("Answer 13", ShowWaiting(), ButtonStyle.primary)]
        case Due.DEFENSE:
            return [Button("Defend", Defend(round_id), ButtonStyle.primary)]
        case Due.ROLL:
            return [Button("Roll", RollAsked(wait.about), ButtonStyle.primary)]
        case Due.TURN:
            return [
                Button("Attack", MakeAttack(round_id), ButtonStyle.primary),
                Button("Other…", ShowOtherTurns(round_id)),
            ]
        case Due.FOES:
            return [Button("Foes attack", FoesAttack(round_id)), Button("Pairings…", ShowPairings(round_id))]
        case Due.NAMING:
            return [BAD_THINGS]
        case Due.ENDING:
            return [Button("End", End(view.encounter.id if view.encounter else 0))]
        case Due.JOINING | Due.RETURNING:
            return [JOIN]
        case Due.NEXT_ROUND:
            return [Button("Next round", NextRound(round_id))]
        case Due.ADDING:
            return []


def players(people: Iterable[Who | Figure], view: View) -> frozenset[int]:
    """Whom to ping for these: their players, unless away."""
    return frozenset(person.owner for person in people if person.owner) - {away.user for away in view.away}


@draw.register
def nudge(result: Nudged) -> Message:
    view = result.view
    waits = [wait for wait in awaiting.waits(view) if wait.who]
    if not (pings := awaiting.players(view, waits)):
        return Message("No player is awaited: the next move is the GM's.", private=True)
    content = f"{' '.join(map(mention, sorted(pings)))} The table is waiting for {awaited(waits)}."
    return Message(content, rows=[buttons(view, waits)], pings=pings)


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
        called = pings & {view.by_id[attack.target].owner for attack in attacks}
        messages.append(
            Message("\n".join(attack_lines(attacks, view, called)), rows=[defend_row(attacks)], pings=called)
        )
    if things := result.bad_things:
        names = listed([bold(thing.who.name) + (" (owed)" if thing.owed else "") for thing in things])
        rows: Sequence[Row] = [naming_menu(thing, view) for thing in things[:5]]
        if len(things) > 5:
            choices = [Choice(t.who.name, ShowBadThing(t.id), f"{t.purpose}{', owed' * t.owed}") for t in things]
            rows = menus("GM: choose a Bad Thing to name", choices)
        deed = "change" if all(thing.drawn for thing in things) else "name"
        content = f"{count(len(things), 'Bad Thing')} for the GM to {deed}: {names}."
        messages.append(Message(content, rows=rows, private=result.private))
    return messages


def attack_lines(
    attacks: Sequence[encounter.DeclaredAttack], view: View, pings: frozenset[int] = frozenset()
) -> list[str]:
    lines, short = [], view.rules.cards is Cards.SHORT
    for target in dict.fromkeys(view.by_id[attack.target] for attack in attacks):
        used: dict[Figure, list[Weapon | None]] = {}
        for attack in (attack for attack in attacks if attack.target == target.id):
            used.setdefault(view.by_id[attack.attacker], []).append(attack.weapon)
        # On a short card, a foe's one weapon goes without saying.
        plain = [
            foe
            for foe, each in used.items()
            if short and each in ([None], list(getattr(foe, "carried", ()))) and not each[1:]
        ]
        foes = [meters.names(plain)] * bool(plain) + [
            _armed(foe, each) for foe, each in used.items() if foe not in plain
        ]
        call = f"{mention(target.owner)} " if target.owner in pings and target.owner else ""
        told = f"faces {listed(foes, 6)}" if short else f"must defend against {listed(foes, 6)}."
        lines.append(f"⚔️ {call}{bold(target.name)} {told}")
    return lines


def _armed(foe: Figure, weapons: Sequence[Weapon | None]) -> str:
    named = [esc(weapon.name) for weapon in weapons if weapon]
    return esc(foe.name) + (f" ({', '.join(named)})" if named else f" ×{len(weapons)}" * (len(weapons) > 1))
