"""What is waiting for someone, and the controls that answer it."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.engine.requests import key
from bot.engine.results import Choice, SecretBadThings, Waiting
from bot.features.cards.views import narration
from bot.features.checks.actions.asking import RollAsked
from bot.features.checks.actions.thirteens import Answer, NameBadThing, Naming, ShowBadThing, ShowWaiting
from bot.features.fight.actions.attacks import Defend, MakeAttack
from bot.features.fight.actions.encounters import End, NextRound, Nudged, ShowGmControls
from bot.features.fight.actions.foe_attacks import FoesAttack, ShowPairings
from bot.features.fight.actions.turns import ShowOtherTurns
from bot.features.loot.actions import OfferLoot
from bot.features.powers.actions.using import ShowPowers
from bot.features.sheets.actions.own_sheet import ShowOwnSheet
from bot.features.table.actions.joining import Join
from bot.ui import meters, rolls
from bot.ui.drawing import draw
from bot.ui.message import Button, Color, Embed, Menu, Message, Row, menus
from bot.ui.text import Markup, bold, esc, mention, noted
from bot.ui.words import built_in, marked, percent, plain
from u13core import awaiting, encounter, odds
from u13core.awaiting import Due, Wait
from u13core.combatant import Combatant, Side, Weapon
from u13core.damage import DamageKind
from u13core.errors import Phrase
from u13core.events import Checked
from u13core.house_rules import Cards, HouseRules
from u13core.moves.thirteens import SUGGESTED_CONDITIONS, SUGGESTED_TROUBLE
from u13core.pending import BadThing, OpenThirteen, Purpose
from u13core.visibility import Figure, View, who

_KINDS = [DamageKind.STANDARD, DamageKind.GREATER, DamageKind.MAJOR]


def join_button() -> Button:
    return Button.saying("join-button", Join(), ButtonStyle.success)


def bad_things_button() -> Button:
    return Button.saying("bad-things-button", ShowWaiting())


def sheet_button() -> Button:
    return Button.saying("sheet-button", ShowOwnSheet())


def between_fights() -> list[Button]:
    """With no board to hold them, these go under the cards."""
    return [sheet_button(), Button.saying("gm-button", ShowGmControls())]


def loot_button() -> Button:
    return Button.saying("loot-button", OfferLoot())


def offer(thirteen: OpenThirteen, view: View) -> list[str]:
    """The choice that a 13 gives and, on a defense, what taking the hit risks."""
    purpose, cards = thirteen.purpose, view.rules.cards
    lines: list[str] = (
        ["", marked("offer", purpose=purpose)] if cards is Cards.FULL else [marked("short-offer", purpose=purpose)]
    )
    defender = view.by_id.get(thirteen.who.id)
    if thirteen.purpose is Purpose.DEFENSE and isinstance(defender, Combatant) and not defender.out:
        lines += _risks(defender, thirteen.weapon, view.rules)
    return lines


def _risks(defender: Combatant, weapon: Weapon | None, rules: HouseRules) -> list[str]:
    """A hidden foe's weapon is unknown, so then every kind of damage is given."""

    def chances(kind: DamageKind) -> list[str]:
        risk = odds.hit_odds(defender.meter, kind, rules)
        return [percent(chance) for chance in (risk.unharmed, risk.wounded, risk.out)]

    if weapon and not weapon.damages:
        return []
    if weapon:
        unharmed, wounded, out = chances(weapon.against(defender.armor_value))
        return [marked("risks", cards=rules.cards, unharmed=unharmed, wounded=wounded, out=out)]
    return [marked("risks-by-kind"), *(marked("risks-of-a-kind", kind=kind, chances=chances(kind)) for kind in _KINDS)]


def answer_row(thirteen: OpenThirteen) -> list[Button]:
    return [
        Button.saying("accept-bad-thing-button", Answer(thirteen.id, accept=True), ButtonStyle.primary),
        Button.saying("refuse-button", Answer(thirteen.id, accept=False), ButtonStyle.danger, purpose=thirteen.purpose),
    ]


def naming_menu(bad_thing: BadThing, view: View) -> Menu:
    def choice(label: Phrase | str, how: Naming, which: int = 0, detail: Phrase | str = "") -> Choice:
        return Choice(label, NameBadThing(bad_thing.id, how, which), detail)

    choices, last = [], [choice(Phrase("something-else"), Naming.TEXT, detail=Phrase("in-your-own-words"))]
    if isinstance(victim := view.by_id.get(bad_thing.who.id), Combatant):
        for piece in victim.armor:
            if not piece.dropped:
                armor = Phrase("armor-left", before=victim.armor_value, after=victim.armor_value - piece.value)
                choices.append(choice(Phrase("lose-armor", piece=piece), Naming.ARMOR, key(piece), armor))
        choices += [
            choice(Phrase("drop-weapon", weapon=weapon), Naming.WEAPON, key(weapon)) for weapon in victim.carried
        ]
        for place, condition in enumerate(SUGGESTED_CONDITIONS[bad_thing.purpose]):
            choices.append(choice(built_in(condition.name), Naming.CONDITION, place, meters.effect(condition)))
        last.append(choice(Phrase("another-condition"), Naming.OWN_CONDITION))
    choices += [
        choice(Phrase("trouble", trouble=trouble), Naming.TROUBLE, place)
        for place, trouble in enumerate(SUGGESTED_TROUBLE[bad_thing.purpose])
    ]
    if not (bad_thing.owed or bad_thing.drawn):
        last.append(choice(Phrase("owe-it"), Naming.OWE, detail=Phrase("it-stays-listed")))
    last.append(choice(Phrase("let-it-go"), Naming.WAIVE))
    placeholder = plain("naming-menu", drawn=bool(bad_thing.drawn), who=bad_thing.who)
    return Menu(placeholder, [*choices[: 25 - len(last)], *last])


def defend_row(attacks: Sequence[encounter.DeclaredAttack]) -> list[Button]:
    targets = {attack.target for attack in attacks}
    request = Defend(who=targets.pop() if len(targets) == 1 else None, first=attacks[0].id, last=attacks[-1].id)
    return [Button.saying("defend-button", request, ButtonStyle.primary)]


def next_line(view: View, pings: frozenset[int] = frozenset(), waits: Sequence[Wait] = ()) -> str:
    """`Next: Tamsin, Ulla`, with the mentions at its end."""
    waits = waits or awaiting.waits(view)
    waits = [wait for wait in waits if wait.due is not Due.NAMING] or waits  # play does not wait for that
    return " ".join(
        [marked("next", anyone_awaited=bool(waits), awaited=awaited(waits, brief=True)), *map(mention, sorted(pings))]
    )


def awaited(waits: Sequence[Wait], *, brief: bool = False) -> list[Markup]:
    """In `brief`, a turn goes without saying where nothing else is awaited."""
    parts = []
    for due in dict.fromkeys(wait.due for wait in waits):
        names = [*dict.fromkeys(wait.who.name for wait in waits if wait.due is due and wait.who)]
        case = "bare" if brief and all(wait.due is Due.TURN for wait in waits) else due
        names = [", ".join(names)] if case == "bare" and len(names) in (3, 4, 5) else names
        parts.append(marked("awaited", due=case, names=names))
    return parts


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
            return [Button.saying("answer-13-button", ShowWaiting(), ButtonStyle.primary)]
        case Due.DEFENSE:
            return [Button.saying("defend-button", Defend(round_id), ButtonStyle.primary)]
        case Due.ROLL:
            return [Button.saying("roll-button", RollAsked(wait.about), ButtonStyle.primary)]
        case Due.TURN:
            waiting = (each for each in view.side(Side.PARTY) if each.id in view.yet_to_attack)
            gifted = any(isinstance(each, Combatant) and each.powers for each in waiting)
            return [
                Button.saying("attack-button", MakeAttack(round_id), ButtonStyle.primary),
                *[Button.saying("powers-button", ShowPowers(round_id), ButtonStyle.primary)] * gifted,
                Button.saying("other-button", ShowOtherTurns(round_id)),
            ]
        case Due.FOES:
            return [
                Button.saying("foes-attack-button", FoesAttack(round_id)),
                Button.saying("pairings-button", ShowPairings(round_id)),
            ]
        case Due.NAMING:
            return [bad_things_button()]
        case Due.ENDING:
            return [Button.saying("short-end-button", End(view.encounter.id if view.encounter else 0))]
        case Due.JOINING | Due.RETURNING:
            return [join_button()]
        case Due.NEXT_ROUND:
            return [Button.saying("next-round-button", NextRound(round_id))]
        case Due.ADDING:
            return []


@draw.register
def nudge(result: Nudged) -> Message:
    view = result.view
    waits = [wait for wait in awaiting.waits(view) if wait.who]
    if not (pings := awaiting.players(view, waits)):
        return Message(marked("nobody-to-nudge"), private=True)
    content = marked("nudge", calls=list(map(mention, sorted(pings))), awaited=awaited(waits))
    return Message(content, rows=[buttons(view, waits)], pings=pings)


@draw.register
def waiting(result: Waiting, pings: frozenset[int] = frozenset()) -> list[Message]:
    """Each open thing again, on a message of its own, so that its buttons cannot be taken for another's."""
    view, messages = result.view, []
    for thirteen in result.open_thirteens:
        other = view.by_id.get(thirteen.other or 0)
        event = Checked(thirteen.who, thirteen.purpose, thirteen.check, who(other) if other else None, thirteen.weapon)
        embed = Embed(narration.deed(event, esc), [rolls.check_line(event), *offer(thirteen, view)], Color.THIRTEEN)
        called = pings & {view.player_of(thirteen.who)}
        content = " ".join([*map(mention, called), marked("thirteen-to-answer", who=thirteen.who)])
        messages.append(Message(content, [embed], [answer_row(thirteen)], pings=called))
    if attacks := result.attacks:
        called = pings & {view.player_of(view.by_id[attack.target]) for attack in attacks}
        messages.append(
            Message("\n".join(attack_lines(attacks, view, called)), rows=[defend_row(attacks)], pings=called)
        )
    if things := result.bad_things:
        names = [*dict.fromkeys(marked("whose-bad-thing", owed=t.owed, who=bold(t.who.name)) for t in things)]
        rows: Sequence[Row] = [naming_menu(thing, view) for thing in things[:5]]
        if len(things) > 5:
            choices = [Choice(t.who.name, ShowBadThing(t.id), Phrase("came-of", purpose=t.purpose)) for t in things]
            rows = menus(plain("bad-things-menu"), choices)
        drawn = all(thing.drawn for thing in things)
        content = marked("bad-things-waiting", all_drawn=drawn, count=len(things), names=names)
        messages.append(Message(content, rows=rows))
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
        bare = [
            foe
            for foe, each in used.items()
            if short and each in ([None], list(getattr(foe, "carried", ()))) and not each[1:]
        ]
        foes = [meters.names(bare)] * bool(bare) + [_armed(foe, each) for foe, each in used.items() if foe not in bare]
        call = f"{mention(player)} " if (player := view.player_of(target)) and player in pings else ""
        lines.append(f"⚔️ {call}{marked('must-defend', cards=view.rules.cards, who=target, foes=foes)}")
    return lines


def _armed(foe: Figure, weapons: Sequence[Weapon | None]) -> Markup:
    named = [weapon.name for weapon in weapons if weapon]
    return Markup(f"{esc(foe.name)} ×{len(weapons)}") if weapons[1:] and not named else noted(foe.name, named)


@draw.register
def _secret_bad_things(result: SecretBadThings) -> Message:
    names = [*dict.fromkeys(thing.who.name for thing in result.things)]
    return Message(marked("untold-bad-things", count=len(result.things), names=names), footnote=True)
