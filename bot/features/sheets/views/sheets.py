"""Sheets and meters, on request."""

from bot.engine.requests import key
from bot.engine.results import Choice
from bot.features.fight.views import board
from bot.features.sheets.actions.characters import Meters, Roster, SecretsShown, SheetShown, StashShown, Use
from bot.features.sheets.actions.sheets import RevealSecret
from bot.ui import meters
from bot.ui.drawing import draw, line
from bot.ui.message import Button, Color, Embed, Menu, Message, menus
from bot.ui.text import bold, esc, noted
from bot.ui.words import marked, plain, say
from u13core import statlists
from u13core.combatant import Combatant, Item
from u13core.house_rules import HouseRules
from u13core.moves.items import Counted, Gave
from u13core.moves.suits import SuitCarried, SuitsStacked
from u13core.visibility import Figure, HiddenFoe


def embed(combatant: Combatant, rules: HouseRules, *more: str) -> Embed:
    lines = meters.stats(combatant)
    if combatant.retirement:
        lines.insert(0, marked("retirement-mark", how=combatant.retirement))
    if combatant.conditions:
        lines.append(marked("conditions", conditions=list(map(meters.condition, combatant.conditions))))
    title = marked("sheet-title", hidden=combatant.hidden, who=combatant)
    drawn = meters.embed(title, [*lines, *more, *_treated(combatant)], Color.BOARD, combatant.meter, rules)
    return drawn.with_portrait(combatant.portrait, combatant)


@line.register
def _counted(event: Counted) -> str:
    case = "secret" if not event.name else "gained" if event.change > 0 else "used" if event.left else "used up"
    name = noted(event.name, [event.note])
    told = marked("counted", change=case, who=event.who, name=name, count=abs(event.change), left=event.left)
    return marked("in-secret", line=told) if event.secret else told


@line.register
def _gave(event: Gave) -> str:
    case = "secret" if not event.name else "items" if event.count else "gear"
    told = marked("gave", what=case, who=event.who, to=event.to, name=event.name, count=event.count)
    return marked("in-secret", line=told) if event.secret else told


@line.register
def _suit_carried(event: SuitCarried) -> str:
    return marked("suit-carried", who=event.who, suit=event.suit, worn=event.worn)


@line.register
def _suits_stacked(event: SuitsStacked) -> str:
    return marked("suits-stacked", who=event.who, suits=event.suits)


@draw.register
def sheet(result: SheetShown) -> Message:
    owed = [marked("bad-things-owed", count=len(result.bad_things))] if result.bad_things else []
    content = esc(say(result.text)) if result.text else in_words(result.combatant)
    rows = [list(map(Button.of, result.buttons))]
    return Message(content, [embed(result.combatant, result.rules, *owed)], rows)


@draw.register
def secrets(result: SecretsShown) -> Message:
    content = marked("secrets-of", who=result.bearer, secrets=list(map(meters.written, result.bearer.secrets)))
    return Message(content, rows=reveal_menu(result.bearer), transient=True)


def reveal_menu(bearer: Combatant) -> list[Menu]:
    choices = [Choice(each.name, RevealSecret(bearer.id, key(each), isinstance(each, Item))) for each in bearer.secrets]
    return menus(plain("reveal-a-secret-menu"), choices)


@draw.register
def stash(result: StashShown) -> Message:
    return Message(stash_line(result.stash))


def stash_line(held: Combatant) -> str:
    things = [*map(meters.written, held.items), *(statlists.write([piece]) for piece in held.gear)]
    return marked("stash-holds", any=bool(things), things=things)


@draw.register
def shown_meters(result: Meters) -> Message:
    if len(result.figures) > meters.MOST_PICTURES:
        lines = [text for block in board.blocks(result.figures) for text in block.lines]
        embeds = [Embed(marked("meters-title"), [*lines, *(f"*{key}*" for key in meters.key())], Color.BOARD)]
        return Message(marked("meters-shown", count=len(result.figures)), embeds)
    embeds = [
        meters.embed(
            esc(figure.name), [*meters.marks(figure), *_treated(figure)], Color.BOARD, figure.meter, result.rules
        )
        for figure in result.figures
        if isinstance(figure, Combatant)
    ]
    embeds += [
        Embed(esc(f.name)).with_portrait(f.portrait, f)
        for f in result.figures
        if isinstance(f, HiddenFoe) and f.portrait
    ]
    return Message("\n".join(map(in_words, result.figures)), embeds)


@draw.register
def roster(result: Roster) -> Message:
    lines = []
    for character in result.characters:
        notes = [marked("active-mark")] * (character.id == result.active)
        notes += [marked("seated-mark")] * (character.id in result.party)
        notes += [marked("retirement-mark", how=character.retirement)] if character.retirement else []
        lines.append(" · ".join([bold(character.name), meters.wounds(character.meter), *notes]))
    others = [Choice(c.name, Use(c.id)) for c in result.characters if c.id != result.active]
    content = marked("your-characters", count=len(result.characters))
    return Message(content, [Embed(lines=lines, color=Color.BOARD)], menus(plain("characters-menu"), others))


def in_words(figure: Figure) -> str:
    state = [] if isinstance(figure, HiddenFoe) else [meters.state(figure.meter)]
    return f"{bold(figure.name)}: {' · '.join([*state, *meters.marks(figure)])}"


def _treated(combatant: Combatant) -> list[str]:
    boxes = [wound.box for wound in combatant.wounds if wound.treated]
    return [marked("boxes-treated", boxes=boxes)] if boxes else []
